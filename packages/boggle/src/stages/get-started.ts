import { at, createRandom, PASS, plural, quote, stageDefaults } from '@ludus/core';
import type { QuestionCase, Random, Stage, Verdict } from '@ludus/core';
import { dealBoard, findPath, neighborsOf, touches, type Board } from '../board.js';
import { dictionaryOf } from '../dictionary.js';
import { drawBoard } from '../draw.js';
import type { Boggle } from '../game-types.js';
import { formatCell } from '../notation.js';
import type { Cell } from '../types.js';

const SIZES = [
  [2, 2],
  [2, 3],
  [3, 3],
  [4, 4],
  [4, 4],
  [4, 4],
  [5, 3],
  [5, 5],
] as const;
const KINDS = ['plain', 'plain', 'apart', 'reuse', 'dead-end', 'qu', 'wrap', 'half-qu'] as const;
const TRIES = 300;

export const getStartedStage: Stage<Boggle> = {
  id: 'get-started',
  title: 'Get started',
  goal: 'Find the path that spells a word on the board, or tell that there is none.',
  unit: 'answers right',
  defaults: stageDefaults({ cases: 40 }),
  makeCase({ index, seed, resources }) {
    const random = createRandom(seed, 'question');
    const kind = at(KINDS, index % KINDS.length);
    const [rows, columns] =
      index < 2 ? at(SIZES, index) : random.pick(SIZES.slice(index < 8 ? 1 : 2, index < 8 ? 3 : 8));
    const dictionary = dictionaryOf(resources);
    for (let tries = 0; ; tries++) {
      const board = dealBoard('new', random, { rows, columns });
      if (kind.endsWith('qu')) random.pick(board)[random.int(columns)] = 'qu';
      // Each trap is a real word of a board that differs a little. A course's short list may have none: then any
      // letters will do.
      const source = sourceOf(kind, board, random);
      const words = tries < TRIES ? dictionary.solver.solve(source, 3) : [walk(source, random)];
      const word = random.shuffle(words).find((candidate) => suits(kind, board, candidate));
      if (word) return wordQuestion(board, word);
    }
  },
};

type Kind = (typeof KINDS)[number];

function sourceOf(kind: Kind, board: Board, random: Random): Board {
  switch (kind) {
    case 'apart':
      return board.map((row) => random.shuffle(row));
    case 'reuse':
      return [...board, ...board.slice(0, -1).toReversed()];
    case 'wrap':
      return board.map((row) => [...row.slice(1), at(row, 0)]);
    case 'half-qu':
      return board.map((row) => row.map((face) => (face === 'qu' ? 'u' : face)));
    default:
      return board;
  }
}

function walk(board: Board, random: Random): string {
  const faces = board.flat();
  const path = [random.int(faces.length)];
  while (path.length < 4) {
    const open = at(neighborsOf(board), at(path, path.length - 1)).filter((cell) => !path.includes(cell));
    if (open.length === 0) break;
    path.push(random.pick(open));
  }
  return path.map((cell) => faces[cell]).join('');
}

function suits(kind: Kind, board: Board, word: string): boolean {
  const exists = findPath(board, word).length > 0;
  if (kind === 'plain') return exists;
  if (kind === 'qu') return exists && word.includes('qu');
  if (kind === 'dead-end') return exists && !isFoundWithoutUnmarking(board, word);
  return !exists;
}

/** The usual mistake: a cube stays marked after the search has backed out of it. */
function isFoundWithoutUnmarking(board: Board, word: string): boolean {
  const faces = board.flat();
  const marked = new Set<number>();
  const extend = (cell: number, rest: string): boolean => {
    const face = at(faces, cell);
    if (marked.has(cell) || !rest.startsWith(face)) return false;
    marked.add(cell);
    return rest === face || at(neighborsOf(board), cell).some((next) => extend(next, rest.slice(face.length)));
  };
  return faces.some((_, cell) => extend(cell, word));
}

export function wordQuestion(board: Board, word: string): QuestionCase {
  const expected = findPath(board, word);
  return {
    kind: 'question',
    question: 'findWord',
    args: [board, word],
    title: `a path for ${quote(word)} on a ${board.length}x${at(board, 0).length} board`,
    size: 10 * board.flat().length + word.length,
    expected,
    formatAnswer: (path: Cell[]) => path.map(formatCell).join(' ') || 'an empty list',
    draw: (path: Cell[] = []) =>
      `${drawBoard(board, path)}\nCells are row,column.${path.length > 0 ? ' Brackets number the steps of your path.' : ''}`,
    judge(path: Cell[]) {
      if (path.length > 0) return judgePath(board, word, path, expected.length > 0);
      return expected.length === 0
        ? PASS
        : wrong(
            'path-exists',
            `You returned an empty list, but ${quote(word)} is on the board.`,
            missedHint(board, word),
          );
    },
  };
}

function wrong(code: string, message: string, hint: string): Verdict {
  return { passed: false, code, message, hint };
}

/** The likeliest reason why a search did not find this word. */
export function missedHint(board: Board, word: string): string {
  if (word.includes('qu')) return 'The Qu cube holds "qu": one step, but two letters.';
  if (!isFoundWithoutUnmarking(board, word))
    return 'The first way to try is a dead end. When you back out of a cube, unmark it, and go on to the other cubes.';
  return 'Start from every cube, and try all eight neighbors, the diagonal ones too.';
}

function spelling(board: Board, path: readonly Cell[]): string {
  return path.map(({ row, column }) => board[row]?.[column] ?? '?').join('');
}

function judgePath(board: Board, word: string, path: readonly Cell[], exists: boolean): Verdict {
  const spelled = spelling(board, path);
  const swapped = path.map(({ row, column }) => ({ row: column, column: row }));
  if (spelled !== word && spelling(board, swapped) === word)
    return wrong('swapped', 'Your cells have their rows and columns swapped.', 'A cube is board[row][column].');
  const none = exists ? '' : ' This word has no path, so the answer is an empty list.';
  for (const [step, cell] of path.entries()) {
    const name = formatCell(cell);
    const before = path[step - 1];
    if (board[cell.row]?.[cell.column] === undefined) {
      const hint = 'Rows and columns count from 0, and the edges do not wrap. In Python, index -1 is the far edge.';
      return wrong('off-board', `Your path has ${name}, which is off the board.${none}`, hint);
    }
    if (path.slice(0, step).some((other) => formatCell(other) === name)) {
      const hint = 'Mark a cube while it is on your path, and never step on a marked one.';
      return wrong('reused', `Your path uses the cube at ${name} twice.${none}`, hint);
    }
    if (before && !touches(before, cell)) {
      const hint =
        'A step changes the row and the column by at most 1. Take a dead end off your path when you back out.';
      return wrong(
        'not-adjacent',
        `Your path goes from ${formatCell(before)} to ${name}, which do not touch.${none}`,
        hint,
      );
    }
  }
  if (spelled === word) return PASS;
  if (spelling(board, path.toReversed()) === word)
    return wrong('reversed', 'Your path is backwards.', 'The cube with the first letter comes first.');
  return wrong(
    'wrong-letters',
    `Your path of ${plural(path.length, 'cube')} spells ${quote(spelled)}, not ${quote(word)}.${none}`,
    spelled.includes('qu')
      ? 'The Qu cube always spells both its letters.'
      : 'Return every cube of the word, the first and the last too, and none from a dead end.',
  );
}
