// What a name is, shown when the pointer rests on it.
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { chainBefore } from './chains.js';
import { Inference, itemOf } from './inference.js';
import type { Term, Vocabulary } from './vocabulary.js';

export function hoverHelp(vocabulary: Vocabulary): Extension {
  return hoverTooltip(({ state }, pos) => {
    const word = state.wordAt(pos);
    const term = word && termAt(state, word.from, word.to, vocabulary);
    return word && term
      ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: helpElement(term) }) }
      : null;
  });
}

export function termAt(state: EditorState, from: number, to: number, vocabulary: Vocabulary): Term | undefined {
  const inference = new Inference(state, vocabulary);
  const { code } = inference;
  const name = code.slice(from, to);
  if (name !== state.sliceDoc(from, to)) return undefined;
  const owner = code[from - 1] === '.' ? inference.typeOf(chainBefore(code, from - 1), from) : undefined;
  if (owner) return vocabulary.membersOf(owner).find((member) => member.name === name);
  const named = vocabulary.types.find((type) => type.name === name);
  if (named) return named;
  if (code[to] === '(') {
    const question = vocabulary.question(name);
    return question && vocabulary.functionTerm(question);
  }
  // Where the name is being given a value, that value counts.
  const type = inference.typeOf(
    chainBefore(code, to),
    to + (/^ *=(?!=)/.exec(code.slice(to, to + 20))?.[0].length ?? 0),
  );
  if (!type) return undefined;
  const written = vocabulary.write(itemOf(type) ?? type);
  const description = vocabulary.types.find((term) => term.name === written)?.description ?? '';
  return { name, signature: vocabulary.declare(name, type), description };
}

export function helpElement({ signature, description }: Term): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className: 'editor-help' });
  element.append(Object.assign(document.createElement('code'), { textContent: signature }), description);
  return element;
}
