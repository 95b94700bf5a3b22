import { fieldsOf, writeSnapshot } from './snapshot-text.js';
import type { Snapshot, Variable } from './types.js';

const MOST_SHOWN = 5;
const NAME = String.raw`[\p{L}_$#][\p{L}\p{N}_$]*`;
/** Names joined by dots. After another dot, they are the members of something that has no name. */
const PATH = new RegExp(String.raw`(?<![\p{L}\p{N}_$#]|(?<!\.\.)\.\s*)${NAME}(?:[?!]?\.${NAME})*`, 'gu');
const QUOTED = String.raw`"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?`;
const PYTHON_PROSE = new RegExp(String.raw`(?:\b[rRbBfF]{1,2})?(?:${QUOTED})|#.*`, 'g');
const OTHER_PROSE = new RegExp(String.raw`${QUOTED}|\x60(?:\\.|[^\x60\\])*\x60?|//.*|/\*.*?(?:\*/|$)`, 'g');

/**
 * The variables and dotted paths that a line of source mentions, in its order, with their values as `language` writes
 * them. `notate` is given an object's fields as plain data, and gives the game's notation if it knows the object.
 */
export function variablesOn(
  source: string,
  locals: readonly Variable[],
  language: string,
  notate?: (fields: Readonly<Record<string, unknown>>) => string | undefined,
): { name: string; value: string }[] {
  const code = withoutProse(source, language);
  const found = new Map<string, Snapshot>();
  for (const { 0: path, index } of code.matchAll(PATH)) {
    const [before, after] = [code.slice(0, index), code.slice(index + path.length)];
    if (isLabel(before, after, language)) continue;
    const names = path.split(/[?!]?\./);
    const isCalled = /^\s*\(/.test(after);
    const variable = resolve(names, isCalled, locals, language);
    if (variable && !found.has(variable.name)) found.set(variable.name, variable.value);
  }
  return [...found]
    .slice(0, MOST_SHOWN)
    .map(([name, value]) => ({ name, value: writeSnapshot(value, language, notate) }));
}

/** The line without its comments and strings, but for the code inside f-strings and templates. */
function withoutProse(source: string, language: string): string {
  return source.replace(language === 'python' ? PYTHON_PROSE : OTHER_PROSE, (prose) => {
    const holes = prose.startsWith('`') ? /\$\{([^{}]*)\}/g : /^r?f/i.test(prose) ? /(?<!\{)\{([^{}:!]*)/g : undefined;
    const inside = holes ? [...prose.matchAll(holes)].map(([, code = '']) => withoutProse(code, language)) : [];
    return `""${inside.map((code) => `+${code}`).join('')}+""`;
  });
}

/** Whether the name between these is that of a keyword argument or of a field in a literal, and so not a variable. */
function isLabel(before: string, after: string, language: string): boolean {
  if (language !== 'python') return /(^|[{,])\s*$/.test(before) && /^:(?!:)/.test(after);
  return before.split('(').length > before.split(')').length && /^\s*=(?!=)/.test(after);
}

/** As much of the path as is known, which for `queue.pop()` is `queue`. */
function resolve(
  names: readonly string[],
  isCalled: boolean,
  locals: readonly Variable[],
  language: string,
): Variable | undefined {
  const local = (name: string): Snapshot | undefined => locals.find((variable) => variable.name === name)?.value;
  const field = (owner: Snapshot | undefined, name: string): Snapshot | undefined =>
    fieldsOf(owner, language).find(([spelt]) => spelt === name)?.[1];
  const [first = '', ...rest] = names;
  // In Java a method and a variable may share a name.
  if (language === 'java' && isCalled && rest.length === 0) return undefined;
  let value = local(first);
  if (value === undefined && language === 'java') value = field(local('this'), first);
  if (value === undefined) return undefined;
  let name = first;
  for (const member of rest) {
    const next: Snapshot | undefined = field(value, member);
    if (next === undefined || isFunction(next)) break;
    [name, value] = [`${name}.${member}`, next];
  }
  const isOwnMethod = isCalled && rest.length === 1 && (name === 'self' || name === 'this');
  return isFunction(value) || isOwnMethod ? undefined : { name, value };
}

function isFunction(value: Snapshot): boolean {
  return typeof value === 'object' && value?.kind === 'function';
}
