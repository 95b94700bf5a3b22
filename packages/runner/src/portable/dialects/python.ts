import type { Dialect } from './dialect.js';

const KEYWORDS = new Set(
  (
    'False None True and as assert async await break class continue def del elif else except finally for from global ' +
    'if import in is lambda nonlocal not or pass raise return try while with yield'
  ).split(' '),
);

export function className(name: string): string {
  const plain = name.replace(/\W/g, '_').replace(/^(?=\d)/, '_');
  return KEYWORDS.has(plain) ? `${plain}_` : plain;
}

/** `shortestPath` is `shortest_path`, and `from` is `from_`. */
export function snakeCase(name: string): string {
  return className(name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase());
}

const EXCEPTION_HINTS: readonly (readonly [RegExp, string])[] = [
  [
    /^UnboundLocalError/,
    'To give a new value to a variable from outside the function, name it in a `global` line at the top of the function. If the name is a function of yours, check that its `def` is not indented inside this one.',
  ],
  [/^NameError/, 'Check the spelling, and that the name is imported or given a value before this line runs.'],
  [/^FrozenInstanceError/, "The game's values cannot be changed. Make a new one instead."],
  [
    /'NoneType' object/,
    'Something on that line is None. Look for a function with no return, or a variable that init() never set.',
  ],
  [
    /^TypeError: '[A-Z]\w*' object is not subscriptable|unpack non-iterable [A-Z]/,
    'That is an object, not a dict or a tuple. Read its fields with a dot, as in setup.seat.',
  ],
  [
    /^AttributeError.*attribute '[a-z]+[A-Z]/,
    "In Python the game's names are written with underscores: like_this, not likeThis.",
  ],
  [
    /^TypeError: unhashable type/,
    'A list cannot be in a set or be the key of a dict, and nor can a value that holds one. Use tuple(...).',
  ],
  [
    /^IndexError/,
    'A list of n items has the indexes 0 to n - 1. Print the index and the length just before that line.',
  ],
  [
    /^TypeError: \S+\(\) (takes \d+ positional|missing \d+ required)/,
    'Compare the parameters with the call, or with the starter if Ludus calls it. A method has self first.',
  ],
  [
    /^ImportError: cannot import name/,
    'Check the spelling. If two of your files import each other, move what the second one needs out of the first.',
  ],
  [
    /^ModuleNotFoundError/,
    "If that is a file of your own, check its spelling, and that it is in your player's folder.",
  ],
];

export const pythonDialect: Dialect = {
  spell: snakeCase,
  hint(problem, detail) {
    if (problem === 'missing-function')
      return `Write def ${detail}(...): at the left margin of your file, or as a method of your player's class.`;
    if (problem === 'asleep') return 'Look for time.sleep(), or a get() on an empty queue.Queue, which waits for ever.';
    return EXCEPTION_HINTS.find(([pattern]) => pattern.test(detail))?.[1];
  },
};
