// Start reading here: this object is all that Ludus knows of the game. Your editor explains each field.
import { integerOption, rankScores, type Game } from '@ludus/core';
import { copyOf, drawBoard, openColumns } from './board.js';
import { bots } from './bots.js';
import { COLUMNS, ROWS } from './index.js';
import { comparePosition, formatMove, parseMove, play, start, type State, type Types } from './rules.js';
import { schemas } from './schemas.js';
import { questionMakers, stages } from './stages.js';

const playable = ({ board, turn }: State): number[] => (turn === null ? [] : openColumns(board));

export const game: Game<Types> = {
  name: 'mygame',
  title: 'My Game',
  summary: 'Drop discs into columns, and be the first to have four in a row.',
  // Raise this whenever the same seed and moves would give another match.
  rulesVersion: 1,
  playerCounts: [2],
  notation: 'the number of a column, such as "3"',
  options: {
    // Without a little chance, two players would play the same game every time they met.
    opening: integerOption('How many discs of each player are dropped at random before the first move.', 0, 3, 1),
  },
  schemas,

  start,
  setup: ({ board }) => ({ board: copyOf(board) }),
  maxMoves: () => ROWS * COLUMNS,

  turn: (state) => state.turn,
  moves: (state) => playable(state).map((column) => ({ column })),
  play,
  standings: ({ win }) => rankScores([0, 1].map((seat) => (win?.seat === seat ? 1 : 0))),

  parseMove,
  formatMove,
  draw: ({ board }) => drawBoard(board),
  observe: (state) => ({ ...state, open: playable(state) }),

  position: ({ board }) => ({ board: copyOf(board) }),
  comparePosition,

  bots,
  stages,
  questionMakers,
};
