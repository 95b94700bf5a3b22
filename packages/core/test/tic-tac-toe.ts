// The smallest whole game: core's tests play it, and the match loop's benchmark times it.
import * as z from 'zod';
import {
  accept,
  at,
  createRandom,
  legalGamesStage,
  PASS,
  quote,
  rankScores,
  refuse,
  setupSchema,
  stageDefaults,
  strategyStage,
  updateSchema,
  type BaseSetup,
  type Game,
  type Player,
  type Stage,
} from '../src/index.js';

export interface Mark {
  cell: number;
}
export interface Board {
  /** Nine characters: X, O, or a dot. */
  readonly cells: string;
  readonly played: number;
  readonly winner: number | null;
}
export interface Marked {
  seat: number;
  move: Mark;
  text: string;
}
export interface TicTacToe {
  state: Board;
  options: object;
  setup: BaseSetup;
  move: Mark;
  update: Marked;
  position: { cells: string };
  view: { cells: string };
}

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
// prettier-ignore
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]] as const;

export function hasLine(cells: ArrayLike<unknown>, mark: unknown): boolean {
  return LINES.some(([a, b, c]) => cells[a] === mark && cells[b] === mark && cells[c] === mark);
}

export function withMark(cells: string, cell: number, seat: number): string {
  return cells.slice(0, cell) + at('XO', seat) + cells.slice(cell + 1);
}

const freeCells = (cells: string): number[] => CELLS.filter((cell) => cells[cell] === '.');
const turn = (board: Board): number | null => (board.winner !== null || board.played === 9 ? null : board.played % 2);

function randomBot(): Player<BaseSetup, Mark, Marked> {
  let free = CELLS;
  let choose = (cells: number[]): number => at(cells, 0);
  return {
    init: (setup) => void (choose = createRandom(setup.seed).pick),
    move: () => ({ cell: choose(free) }),
    update: ({ move }) => void (free = free.filter((cell) => cell !== move.cell)),
  };
}

const move = z
  .object({ cell: z.int().min(0).max(8).describe('The cell to mark.') })
  .meta({ title: 'Move', description: 'One mark.' });

const counting: Stage<TicTacToe> = {
  title: 'Get started',
  goal: 'Count the free cells.',
  unit: 'answers right',
  defaults: stageDefaults({ cases: 3 }),
  makeCase({ seed }) {
    const random = createRandom(seed);
    const cells = CELLS.map(() => random.pick([...'XO.'])).join('');
    const expected = freeCells(cells).length;
    return {
      kind: 'question',
      question: 'countFree',
      args: [cells],
      title: `the free cells of ${cells}`,
      size: expected,
      expected,
      draw: () => cells,
      judge: (answer) =>
        answer === expected ? PASS : { passed: false, code: 'miscounted', message: `There are ${expected}.` },
    };
  },
};

export const ticTacToe: Game<TicTacToe> = {
  name: 'tictactoe',
  title: 'Tic-tac-toe',
  summary: 'Three in a row.',
  rulesVersion: 1,
  playerCounts: [2],
  notation: 'a cell from 0 to 8',
  options: {},
  schemas: {
    setup: setupSchema({}),
    move,
    update: updateSchema(move),
    position: z
      .object({ cells: z.string().describe('Nine marks.') })
      .meta({ title: 'Position', description: 'The board.' }),
    questions: {
      countFree: { description: 'How many cells are free.', params: { cells: z.string() }, returns: z.int() },
    },
  },
  start: () => accept({ cells: '.........', played: 0, winner: null }),
  setup: () => ({}),
  maxMoves: () => 9,
  turn,
  moves: (board) => (turn(board) === null ? [] : freeCells(board.cells).map((cell) => ({ cell }))),
  play(board, { cell }) {
    if (board.cells[cell] !== '.') return refuse('taken', `Cell ${cell} is taken.`, 'A cell holds one mark.');
    const seat = board.played % 2;
    const cells = withMark(board.cells, cell, seat);
    return accept({
      state: { cells, played: board.played + 1, winner: hasLine(cells, cells[cell]) ? seat : null },
      updates: [{ seat, move: { cell }, text: String(cell) }],
    });
  },
  standings: ({ winner }) => rankScores([0, 1].map((seat) => (seat === winner ? 1 : 0))),
  parseMove: (text) =>
    /^[0-8]$/.test(text) ? accept({ cell: Number(text) }) : refuse('bad-cell', `${quote(text)} is not a cell.`),
  formatMove: ({ cell }) => String(cell),
  draw: ({ cells }) => cells.replace(/(...)(...)/, '$1\n$2\n'),
  observe: ({ cells }) => ({ cells }),
  position: ({ cells }) => ({ cells }),
  comparePosition: (claimed, { cells }) => (claimed.cells === cells ? undefined : `is ${claimed.cells}, not ${cells}.`),
  bots: { random: randomBot, basic: randomBot, strong: randomBot },
  stages: [
    counting,
    legalGamesStage({ goal: 'Play by the rules.', playerCounts: [2], cases: 4, position: 'optional' }),
    strategyStage({ advice: 'Take the centre.' }),
  ],
};
