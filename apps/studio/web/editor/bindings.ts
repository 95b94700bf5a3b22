// Finds the places where a name is given a type or a value. Code that is being typed seldom parses, so this goes by patterns.
import type { Language } from '../../src/project.js';
import { chainBefore, NAME } from './chains.js';

export interface Binding {
  /** `text` begins with a type, with the name's value, or with a collection that it is an item of. */
  readonly kind: 'type' | 'value' | 'item';
  readonly text: string;
  readonly at: number;
}

const JAVA_TYPE = '\\b[A-Z]\\w*(?:<[\\w<>,. ]*>)?(?:\\[\\])*';
const TAKES_ITEMS = 'forEach|map|flatMap|filter|find|findIndex|some|every|sort|removeIf|anyMatch|allMatch|noneMatch';

/** `code` is `source` with its strings and comments blanked. The name may begin with `self.` or `this.`. */
export function bindingsOf(name: string, language: Language, code: string, source: string): Binding[] {
  const bare = name.replace(/^(self|this)\./, '').replaceAll('$', '\\$');
  const word = (text: string): string => `(?<![\\p{L}\\p{N}_$.])${text}(?![\\p{L}\\p{N}_$])`;
  const own = word(name.includes('.') ? `(?:self\\.|this\\.)${language === 'python' ? '' : '?'}${bare}` : bare);
  const find = (kind: Binding['kind'], pattern: string, text = code): Binding[] =>
    [...text.matchAll(new RegExp(pattern, 'gu'))].map((match) => {
      const at = match.index + match[0].length;
      return { kind, at, text: match[1] ?? code.slice(at, at + 500) };
    });

  const values = find('value', `${language === 'java' ? word(`(?:this\\.)?${bare}`) : own} *:?=(?![=>])`);
  if (language === 'python')
    return [
      ...find('type', `(?<=(?:^|[\\n(,]) *)${own} *:(?!=) *`),
      ...find('item', `\\bfor +${own} +in +`),
      ...find('item', `\\bfor +\\(?${NAME} *, *${own}\\)? +in +enumerate\\(`),
      ...values,
    ];
  const inCallbacks = [
    ...code.matchAll(new RegExp(`\\.(?:${TAKES_ITEMS})\\(\\s*\\(?${own}(?=[\\w, ]*\\)? *[-=]>)`, 'gu')),
  ].map((match): Binding => ({
    kind: 'item',
    at: match.index + match[0].length,
    text: chainBefore(code, match.index),
  }));
  if (language === 'java')
    return [
      ...find('type', `(${JAVA_TYPE})\\s+${own}(?! *\\()`),
      ...find('item', `\\bvar +${own} *: *`),
      ...inCallbacks,
      ...values,
    ];
  const toEnd = '(?:[^*]|\\*(?!/))*\\*/';
  return [
    ...find('type', `${own}[?!]? *: *`),
    ...find('type', `@param +\\{([^{}]*)\\} +${own}${toEnd}[^(]*\\(`, source),
    ...find('type', `@type +\\{([^{}]*)\\}${toEnd}\\s*(?:(?:export|let|const|var) +)*${own}`, source),
    ...find('item', `${own} +of +`),
    ...inCallbacks,
    ...values,
  ];
}

/** Text that begins with the type that a function of the student's is declared to return. */
export function returnTypeOf(name: string, language: Language, code: string): string | undefined {
  const own = name.replaceAll('$', '\\$');
  const pattern =
    language === 'java' ? `(${JAVA_TYPE})\\s+${own} *\\(` : `(?:def|function) +${own} *\\([^()]*\\) *(?:->|:) *(.*)`;
  return new RegExp(pattern, 'u').exec(code)?.[1];
}
