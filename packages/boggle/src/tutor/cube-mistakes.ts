// Wrong ideas of which cubes are free, of what the Qu cube spells, and of when a word is complete.
import type { Board } from '../board.js';
import type { Cell } from '../types.js';
import { around, choices, faceAt, isUnused, type PathMistake, type PathRules } from './path-rules.js';

const ONCE = 'A path uses each cube at most once.';
const QU = 'That cube holds "qu": it is one step of a path, and always spells both letters.';

export const REUSING: PathRules = { isFree: () => true };
const withItself = (cell: Cell, board: Board): Cell[] => [cell, ...around(cell, board)];

/** For a player that takes two cubes for one if they have the same key. */
function markedBy(keyOf: (cell: Cell, board: Board) => unknown): PathRules {
  return { isFree: (cell, path, board) => path.every((used) => keyOf(used, board) !== keyOf(cell, board)) };
}

/** `letters` gives each number of letters that the Qu cube may stand for. */
function quSpending(letters: (rest: string, path: readonly Cell[], board: Board) => number | number[]): PathRules {
  return {
    spends(face, rest, path, board) {
      if (face === 'qu') return [letters(rest, path, board)].flat().filter((count) => count > 0);
      return rest.startsWith(face) ? [1] : [];
    },
  };
}

const whole = (rest: string): number => (rest.startsWith('qu') ? 2 : 0);
const half = (rest: string, letter: string): number => Number(rest.startsWith(letter));

export const cubeMistakes: readonly PathMistake[] = [
  {
    cause: 'cubes-reused',
    title: 'A cube is used twice in a word',
    message: `Your search uses cubes that are on its path already. ${ONCE} It has to know which cubes those are, and never step on one.`,
    traps: [
      'never-marked',
      'object-identity',
      'key-without-equals',
      'string-identity',
      'discarded-result',
      'for-in-index',
    ],
    forms: [REUSING, { ...REUSING, next: withItself }],
  },
  {
    cause: 'first-cube-not-marked',
    title: 'The first cube can be used again',
    message: `Your search can come back to the cube that it started on, though to no other. ${ONCE} That goes for the first one too.`,
    forms: [{ isFree: (cell, path) => isUnused(cell, path.slice(1)) }],
  },
  {
    cause: 'only-last-cube-remembered',
    title: 'Only the cube before is remembered',
    message: `Your search avoids the cube that it has just come from, but uses earlier cubes again. ${ONCE}`,
    forms: [{ isFree: (cell, path) => isUnused(cell, path.slice(-2)) }],
  },
  {
    cause: 'cube-touches-itself',
    title: 'A cube counts as its own neighbor',
    message: `Your search can stay on a cube, and use its letter twice in a row. A cube is not its own neighbor. ${ONCE}`,
    forms: [{ next: withItself, isFree: (cell, path) => isUnused(cell, path.slice(0, -1)) }],
  },
  {
    cause: 'letters-marked',
    title: 'Letters are marked in place of cubes',
    message:
      'You never find a word that has the same letter twice. It is each cube that may be used only once, and two cubes can show the same letter.',
    forms: [markedBy(faceAt)],
  },
  {
    cause: 'whole-column-marked',
    title: 'Marking a cube marks its whole column',
    message:
      'Once your search has used a cube, it takes every cube of that column for used. Each cube needs a mark of its own.',
    traps: ['shared-rows'],
    forms: [markedBy(({ column }) => column)],
  },
  {
    cause: 'marks-shared',
    title: 'Different cubes share one mark',
    message:
      'Once your search has used a cube, it takes some other cubes for used as well. Two cubes are the same only if they have the same row and the same column.',
    forms: [
      markedBy(({ row }) => row),
      markedBy(({ row, column }) => row + column),
      markedBy(({ row, column }) => row * column),
      markedBy(({ row, column }, board) => row * board.length + column),
      { isFree: (cell, path) => path.every(({ row, column }) => row !== cell.row && column !== cell.column) },
    ],
  },
  {
    cause: 'qu-as-one-letter',
    title: 'The Qu cube is taken for one letter',
    message: `You miss words that need the Qu cube, as if every cube held a single letter. ${QU}`,
    forms: [
      quSpending(() => 0),
      quSpending((rest) => half(rest, 'q')),
      quSpending((rest) => half(rest, 'qu')),
      // A first sifting of the word file by the board's letters, among which the cube's u is not counted.
      quSpending((rest, _, board) => (board.flat().includes('u') ? whole(rest) : 0)),
    ],
  },
  {
    cause: 'qu-not-first',
    title: 'A word cannot start on the Qu cube',
    message: `You miss the words that start on the Qu cube. ${QU}`,
    forms: [quSpending((rest, path) => (path.length > 0 ? whole(rest) : 0))],
  },
  {
    cause: 'qu-only-first',
    title: 'The Qu cube works only at the start of a word',
    message: `You miss the words that have the Qu cube after their first step. ${QU}`,
    forms: [quSpending((rest, path) => (path.length === 0 ? whole(rest) : 0))],
  },
  {
    cause: 'qu-split',
    title: 'The Qu cube stands for a lone Q or U',
    message: `You use the Qu cube where the word has only one of its letters. ${QU}`,
    forms: [
      quSpending((rest) => whole(rest) || half(rest, 'q')),
      quSpending((rest) => [whole(rest), half(rest, 'u')]),
      quSpending((rest) => [whole(rest), half(rest, 'q'), half(rest, 'u')]),
      quSpending((rest) => 2 * half(rest, 'q')),
    ],
  },
  {
    cause: 'word-seen-a-step-late',
    title: 'A word is noticed only at the step after its end',
    message:
      'You miss a word when its last cube has no free cube beside it. A word is complete as soon as its last cube is on the path, whether or not the path can go on.',
    forms: [{ mayEnd: (path, board) => choices({}, board, path).length > 0 }],
  },
];

/** These show only in a path, since a search that walks the board has no word to compare with. */
export const matchingMistakes: readonly PathMistake[] = [
  {
    cause: 'first-letter-not-checked',
    title: 'The first letter is not checked',
    message: 'Your paths start on any cube, whatever it shows. The first cube has to match the word too.',
    forms: [{ spends: (face, rest, path) => (rest.startsWith(face) ? [face.length] : path.length === 0 ? [1] : []) }],
  },
  {
    cause: 'last-letter-not-checked',
    title: 'The last letter is not checked',
    message: 'Your paths end on any cube, whatever it shows. The last cube has to match the word too.',
    forms: [{ spends: (face, rest) => (rest.startsWith(face) ? [face.length] : rest.length === 1 ? [1] : []) }],
  },
];
