// What the words that a player gets wrong may have in common.
import type { QuestionTrait } from '@ludus/core';
import type { Board } from '../board.js';
import { ORDERS, seek } from './backtracking.js';
import { REUSING } from './cube-mistakes.js';
import { canSpell, widthOf, type PathRules } from './path-rules.js';
import { EDGES, LACKING, SIDES_ONLY, within } from './step-mistakes.js';

export interface WordTrait {
  /** To follow "a word that". */
  readonly words: string;
  holds(board: Board, word: string): boolean;
}

function needing(what: string, without: PathRules): WordTrait {
  return {
    words: `needs ${what}`,
    holds: (board, word) => !canSpell(without, board, word) && canSpell({}, board, word),
  };
}

export const wordTraits: readonly WordTrait[] = [
  { words: 'has "qu"', holds: (_, word) => word.includes('qu') },
  { words: 'has the same letter twice in a row', holds: (_, word) => /(.)\1/.test(word) },
  { words: 'has some letter twice', holds: (_, word) => new Set(word).size < word.length },
  needing('a diagonal step', SIDES_ONLY),
  ...LACKING.map(({ name, rules }) => needing(`a step ${name}`, rules)),
  ...EDGES.map(([name, rest]) => needing(`a cube in ${name}`, within(rest))),
  {
    words: 'is on the board, but can lead a search into a dead end first',
    holds: (board, word) =>
      canSpell({}, board, word) &&
      ORDERS.some((order) => seek({ oneStart: true, oneNeighbor: 'fitting' }, order, board, word).path.length === 0),
  },
];

const ofQuestions: readonly WordTrait[] = [
  { words: 'is on the board', holds: (board, word) => canSpell({}, board, word) },
  { words: 'is not on the board', holds: (board, word) => !canSpell({}, board, word) },
  {
    words: 'could be spelled only by using a cube twice',
    holds: (board, word) => !canSpell({}, board, word) && canSpell(REUSING, board, word),
  },
  { words: 'has five letters or more', holds: (_, word) => word.length >= 5 },
];

const ofBoards: readonly WordTrait[] = [
  { words: 'has a board that is not square', holds: (board) => board.length !== widthOf(board) },
  { words: 'has a board with the Qu cube', holds: (board) => board.flat().includes('qu') },
  { words: 'has a board of more than four rows', holds: (board) => board.length > 4 },
];

export const traits: readonly QuestionTrait[] = [
  ...[...ofQuestions, ...wordTraits].map(({ words, holds }) => ({ words: `asks for a word that ${words}`, holds })),
  ...ofBoards,
].map((trait) => ({ ...trait, question: 'findWord' }));
