import type { Dialect } from './dialect.js';

const KEYWORDS =
  'abstract assert boolean break byte case catch char class const continue default do double else enum extends false ' +
  'final finally float for goto if implements import instanceof int interface long native new null package private ' +
  'protected public return short static strictfp super switch synchronized this throw throws transient true try void ' +
  'volatile while yield _';
const OBJECT_METHODS = 'clone equals finalize getClass hashCode notify notifyAll toString wait';
const RESERVED = new Set(`${KEYWORDS} ${OBJECT_METHODS}`.split(' '));

/** Comments and literals. */
export const NOT_CODE =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n]){0,5000}"?|'(?:\\.|[^'\\\n]){1,6}'/g;

export function memberName(name: string): string {
  const legal = name.replace(/[^\p{L}\p{N}_]/gu, '_').replace(/^\d/, '_$&');
  return RESERVED.has(legal) ? `${legal}_` : legal;
}

const EXCEPTION_HINTS: readonly (readonly [RegExp, string])[] = [
  [
    /^NullPointerException/,
    'Something on that line is null. Look for a field that was never given a value, or a key that is not in its map.',
  ],
  [/^\w*IndexOutOfBounds/, 'Indexes run from 0 to one less than the length. Did you step off the edge of the board?'],
  [
    /^ConcurrentModification/,
    'A collection was changed while a for loop was going through it. Loop over a copy, or use removeIf().',
  ],
  [
    /^UnsupportedOperationException$/,
    'List.of(), Arrays.asList() and toList() make lists that cannot grow. Copy yours first: new ArrayList<>(list).',
  ],
  [/^ClassCastException/, 'The value is of another kind than the cast says. Test it with instanceof first.'],
  [/^NoSuchElementException/, 'Something was taken from a collection that is empty. Ask isEmpty() first.'],
  [/^ArithmeticException.*zero/, 'The number after a / or % on that line is 0.'],
  [/^NumberFormatException/, 'That text is not a number. Print it to see what it holds.'],
  [/^IllegalArgumentException: bound must be positive/, 'nextInt() was given 0. Is the list that you pick from empty?'],
];

export const javaDialect: Dialect = {
  spell: memberName,
  hint(problem, detail) {
    if (problem === 'missing-function')
      return `Add a method called ${detail} to your player's class. The starter shows what it takes and returns.`;
    if (problem === 'asleep') return 'Look for Thread.sleep(), or a wait() or join() that nothing ends.';
    return EXCEPTION_HINTS.find(([pattern]) => pattern.test(detail))?.[1];
  },
};
