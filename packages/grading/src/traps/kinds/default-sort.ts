import { itemAt } from '../facts/collections.js';
import { resultsOf } from '../facts/control.js';
import { isNumber } from '../facts/type.js';
import { elementTypeOf, typeOf } from '../facts/type-of.js';
import { aliasesOf, readsOf, writerOf } from '../facts/values.js';
import type { Finder } from '../inquiry.js';
import type { Node, Of } from '../tree/node.js';
import { callOn, compact, isBefore, isStatement, languageOf } from '../tree/walk.js';

const cause = 'default-sort';

/** The expressions that stand for the list once it is sorted. */
function sortedBy(call: Of<'call'>): Node[] {
  const later = call.name === 'sort' ? readsOf(call.on?.variable).filter((read) => isBefore(call, read)) : [];
  const lists = aliasesOf([...(isStatement(call) ? [] : [call]), ...later]);
  const turned = lists.flatMap((list) => callOn(list) ?? []).filter(({ name }) => /^(reverse|toReversed)$/.test(name));
  return [...lists, ...aliasesOf(turned)];
}

function isPickedFrom(list: Node): boolean {
  const { parent } = list;
  if (parent?.kind === 'assign' && parent.target.kind === 'collection') return true;
  const item = itemAt(list);
  const isEnd = !!item && !writerOf(item.at) && /^-?[01]$|length/.test(compact(item.key));
  return isEnd || /^(pop|shift)$/.test(callOn(list)?.name ?? '');
}

function isCut(list: Node): boolean {
  const call = callOn(list);
  return !!call && /^(slice|splice)$/.test(call.name) && call.args.length > 0;
}

function becomesText(list: Node): boolean {
  const call = callOn(list);
  if (call?.name === 'map') return becomesText(call);
  return (
    /^(join|toString)$/.test(call?.name ?? '') || (list.parent?.kind === 'call' && list.parent.name === 'stringify')
  );
}

export const defaultSort: Finder = (node, inquiry) => {
  if (
    node.kind !== 'call' ||
    !/^(sort|toSorted)$/.test(node.name) ||
    node.candidates ||
    languageOf(node) !== 'javascript'
  )
    return undefined;
  const [comparator] = node.args;
  if (comparator) {
    const fn = comparator.kind === 'function' ? comparator : comparator.variable?.definition;
    const results = resultsOf(fn);
    if (!fn || results.length === 0) return undefined;
    const mend = 'Give it two parameters and subtract, as in `(a, b) => a - b`.';
    if (fn.parameters.length === 1 && fn.parameters[0]?.operator === '=')
      return {
        cause,
        at: node,
        fit: inquiry.misleads(),
        message: `\`${node.name}\` gives your function two items to compare, but it looks at only one. So the order comes out wrong. ${mend}`,
      };
    if (!results.every((result) => typeOf(result)?.name === 'boolean')) return undefined;
    const message = `\`${node.name}\` needs a number from your function: below 0 if the first item belongs in front. Yours gives true or false, so the order comes out wrong. Subtract instead, as in \`(a, b) => a - b\`.`;
    return { cause, at: node, fit: inquiry.misleads(), message };
  }

  const uses = sortedBy(node);
  const [picked, cut] = [uses.some(isPickedFrom), uses.some(isCut)];
  // Any fixed order will do for making a key.
  const makesKey = uses.some(becomesText);
  const type = elementTypeOf(node.on);
  const start = `With no comparator, \`${node.name}()\``;
  if (isNumber(type) && (picked || cut || !makesKey))
    return {
      cause,
      at: node,
      // Numbers of one digit come out right, and only a choice of the first or last shows that these are ratings.
      fit: inquiry.misleads(picked || cut),
      message: `${start} compares numbers as text, so 10 comes before 9, and -1 before -2. Write \`${node.name}((a, b) => a - b)\` to put the smallest first.`,
    };
  if (type?.name === 'string') {
    const message = `${start} puts text in alphabetical order. So when you cut the list short, it is the alphabet that decides what you keep. Say what should come first: \`${node.name}((a, b) => b.length - a.length)\` puts the longest first.`;
    return cut ? { cause, at: node, fit: inquiry.misleads(inquiry.kind === 'weak-play'), message } : undefined;
  }
  if (!picked && !cut) return undefined;
  const isSure = type?.name === 'object' || (type?.name === 'list' && !makesKey);
  const message = `${start} turns each item into text, and puts that in alphabetical order. It does not go by size or score. Say what to compare, as in \`${node.name}((a, b) => a.score - b.score)\`.`;
  return { cause, at: node, fit: inquiry.misleads(isSure), message };
};
