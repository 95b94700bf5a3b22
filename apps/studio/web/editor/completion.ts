// Completion from the game's types. Python's and JavaScript's own packages add local names and built-in ones.
import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { TypeRef } from '@ludus/core/codegen';
import type { Language } from '../../src/project.js';
import { chainBefore, NAME } from './chains.js';
import { helpElement } from './help.js';
import { Inference, itemOf, NOT_CODE } from './inference.js';
import type { Term, Vocabulary } from './vocabulary.js';

const WORD = /^[\p{L}\p{N}_$]*$/u;
const SCRIPT_LIST = 'length push pop shift includes indexOf slice map filter find some every sort reverse at';
const LIST_MEMBERS: Readonly<Record<Language, string>> = {
  python: 'append extend insert pop remove index count copy sort reverse',
  java: 'size get set add addAll remove contains indexOf isEmpty stream',
  ts: SCRIPT_LIST,
  js: SCRIPT_LIST,
};
const SCRIPT_KEYWORDS = 'else null true false undefined';
/** Those that the language's package does not offer. Without them, Enter would turn `pass` into a longer name. */
const KEYWORDS: Readonly<Record<Language, string>> = {
  python:
    'and as assert break continue del elif else except finally global in is lambda not or pass raise return self with yield',
  java:
    'boolean break case catch char class continue default double else false final for if import instanceof int long new ' +
    'null private public record return static switch this throw true try var void while ' +
    'ArrayDeque ArrayList Collections Deque HashMap HashSet Integer List Map Math Queue Set String System',
  ts: SCRIPT_KEYWORDS,
  js: SCRIPT_KEYWORDS,
};

export function gameCompletion(vocabulary: Vocabulary): CompletionSource {
  const { language } = vocabulary;
  const plain = (words: Iterable<string>, type: string): Completion[] => [...words].map((label) => ({ label, type }));

  function memberOption(term: Term, index: number): Completion {
    return {
      ...{ label: term.name, type: term.params ? 'method' : 'property', info: () => helpElement(term) },
      detail: term.type && vocabulary.write(term.type),
      apply: term.params?.length === 0 ? `${term.name}()` : undefined,
      boost: 50 - Math.min(index, 49),
    };
  }

  function membersOf(type: TypeRef): Completion[] {
    return itemOf(type)
      ? plain(LIST_MEMBERS[language].split(' '), 'method')
      : vocabulary.membersOf(type).map(memberOption);
  }

  return ({ state, pos, explicit }) => {
    if (NOT_CODE.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;
    const line = state.doc.lineAt(pos);
    const typed =
      /[\p{L}\p{N}_$]*$/u.exec(line.text.slice(Math.max(0, pos - line.from - 100), pos - line.from))?.[0] ?? '';
    const from = pos - typed.length;
    const isMember = /(?<!\.)\.$/.test(state.sliceDoc(Math.max(0, from - 2), from));
    if (/^\d/.test(typed) || (typed === '' && !isMember && !explicit)) return null;
    const inference = new Inference(state, vocabulary);
    const wordsAfter = (before: string): Set<string> =>
      new Set(
        [...inference.code.matchAll(new RegExp(`${before}${NAME}`, 'gu'))].flatMap((match) =>
          match.index === from ? [] : [match[0]],
        ),
      );

    if (isMember) {
      const owner = chainBefore(inference.code, from - 1).replace(/[?!]$/, '');
      if (/^[\d.]*$/.test(owner)) return null;
      const type = inference.typeOf(owner, from);
      const known = type ? membersOf(type) : [];
      const isSelf = /^(self|this)$/.test(owner);
      const seen = typed !== '' || explicit || isSelf ? wordsAfter(isSelf ? `(?<=\\b${owner}\\.)` : '(?<=\\.)') : [];
      const options = known.length > 0 ? known : plain(seen, 'property');
      return options.length > 0 ? { from, options, validFor: WORD } : null;
    }

    const types = vocabulary.types.map((term) => ({ label: term.name, type: 'class', info: () => helpElement(term) }));
    const keywords = KEYWORDS[language].split(' ');
    const isOffered = (word: string): boolean => keywords.includes(word) || types.some(({ label }) => label === word);
    const locals =
      language === 'java' ? [...wordsAfter('(?<![\\p{L}\\p{N}_$.])')].filter((word) => !isOffered(word)) : [];
    return { from, options: [...types, ...plain(keywords, 'keyword'), ...plain(locals, 'variable')], validFor: WORD };
  };
}
