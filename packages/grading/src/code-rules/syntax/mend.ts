// Lezer's grammars refuse some valid code. Each mend rewrites one such construct into one that they take, and that names
// and calls the same things. A mend may also hit a comment or a string, so it keeps every line and every lone quote.
// Every repetition has a bound, since a file may hold anything.

export type Mend = readonly [pattern: RegExp, replace: (found: string, ...groups: string[]) => string];

/** Makes a keyword into a name. Whoever reads the text of a node takes it out again. */
export const NAME_MARK = '\u02b9';

export const PYTHON_MENDS: readonly Mend[] = [
  [/\byield(?=[ \t]{0,80}(?:[)#;]|$))/gm, () => 'yield None'],
  [/(?<![\w.])\d[\d_]{0,30}\.(?=[eE][-+]?\d|[^\w.]|$)/g, (number) => `${number}0`],
  [/^([ \t]{0,80}match )([^\n#]{1,200}):(?=[ \t]{0,80}(?:#|$))/gm, (_, start, subject) => `${start}(${subject}):`],
  [/\bcase \{\}/g, () => 'case _'],
  [/(?<=\bfor [\w, ]{1,80} in )\*[^\n#]{1,200}(?=:$)/gm, (items) => `(${items},)`],
];

/** The grammar takes the end of `List<List<Cell>>` for a shift. */
function partAngles(run: string): string {
  let open = 0;
  return run.replace(/<+|>+/g, (angles) => {
    if (angles === '<') open++;
    if (angles.startsWith('<') || angles.length > open) return angles;
    open -= angles.length;
    return [...angles].join(' ');
  });
}

/** `Point(int x, int y)` becomes three plain type patterns. */
function typeTests(pattern: string): string {
  const parts = pattern.match(/(?:<[^()]*?>|[^(),])+/g) ?? [];
  const typed = parts.filter((part) => /[a-z]/i.test(part));
  return typed.map((part) => `instanceof ${part}`).join(' && null ');
}

const TYPE = String.raw`[A-Z][\w.]{0,80}(?:<[\w ,.?<>]{0,80}>)?(?:\[\]){0,3}`;
const COMPONENTS = String.raw`\((?:[\w ,.?<>[\]]|\([\w ,.?<>[\]]{0,200}\)){0,200}\)`;

/** Java always needs it: unmended, `List<List<Cell>> rows = x` parses without error as a shift, and declares nothing. */
export const NESTED_TYPES_MEND: Mend = [/<[\w\s$,.?<>[\]]{1,400}/g, partAngles];

export const JAVA_MENDS: readonly Mend[] = [
  [/\b(?:exports|opens|provides|requires|to|transitive|uses|with)\b/g, (word) => word + NAME_MARK],
  [/\bcase null, ?default\b/g, () => 'default'],
  [new RegExp(String.raw`\binstanceof (${TYPE} ?${COMPONENTS})`, 'g'), (_, pattern) => typeTests(pattern)],
  [
    new RegExp(String.raw`\bcase (${TYPE}(?: \w{1,80}| ?${COMPONENTS}))(?: when ([^\n]{1,200}?))?(?= ?(?:->|:))`, 'g'),
    (_, pattern, guard = 'true') => `case (null ${typeTests(pattern)} && ${guard})`,
  ],
];

const UPDATE = String.raw` {0,4}(?:[-+*/%^|&]|\*\*|<<|>>>?|&&|\|\||\?\?)=`;

export const JAVASCRIPT_MENDS: readonly Mend[] = [
  // The swap, `[xs[i], xs[j]] = [xs[j], xs[i]]`.
  [/(?<=(?:^|[;{)]|else|=>)[ \t]{0,80})\[[^\n=]{1,200}\](?= {0,4}=[^=>])/gm, (targets) => `${targets}.$`],
  [new RegExp(String.raw`(?<=[\w\])])!(?=${UPDATE}| =[^=]|:)`, 'g'), () => ''],
  [new RegExp(String.raw`\)(?=${UPDATE})`, 'g'), () => ').$'],
  [/\bexport type \*(?: as \w{1,80})?/g, () => 'import type * as $'],
  [/\bexport \{[\w\s,$]{1,2000}\}/g, (group) => group.replace(/\btype \w+(?: as \w+)?,?/g, '')],
  [/(?<=\b(?:from|import) ?['"][^'"\n]{1,200}['"]) (?:with|assert) ?\{[^}\n]{0,80}\}/g, () => ''],
  [/\bimport(?= \w{1,80} ?= ?require\()/g, () => 'const'],
  [/(?<=\bcatch ?\(\w{1,80}) ?: ?\w{1,80}/g, () => ''],
  [/(?<=\): ?)\w{1,80} is /g, () => ''],
  [/\bexport default class(?= ?\{| extends\b)/g, (start) => `${start} $`],
  [/\basync (?=<)/g, () => ''],
];

export function mend(text: string, mends: readonly Mend[]): string {
  return mends.reduce((mended, [pattern, replace]) => mended.replace(pattern, replace), text);
}
