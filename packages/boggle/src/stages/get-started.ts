import { at, createRandom, stageDefaults } from '@ludus/core';
import type { Random, Stage } from '@ludus/core';
import { dealBoard, findPath, neighborsOf, type Board } from '../board.js';
import { dictionaryOf } from '../dictionary.js';
import type { Boggle } from '../game-types.js';
import { questionCases } from './rule-cases.js';
import { wordQuestion } from './word-question.js';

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
  ruleCases: questionCases,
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
