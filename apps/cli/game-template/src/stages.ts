// The four assignments. Each builds on the one before, and each has a handout in handouts/.
import {
  accept,
  createRandom,
  legalGamesStage,
  PASS,
  refuse,
  stageDefaults,
  strategyStage,
  type QuestionCase,
  type QuestionMaker,
  type Stage,
  type Verdict,
} from '@ludus/core';
import { drawBoard, longestLine, randomBoard, winningColumns, type Board } from './board.js';
import { COLUMNS, EMPTY, ROWS } from './index.js';
import type { Types } from './rules.js';

/** The code lets an instructor count how many in the class made the same mistake. */
const fail = (code: string, message: string, hint: string): Verdict => ({ passed: false, code, message, hint });

/** What the two kinds of question share. Of a student's failures, Ludus shows the one of least size. */
function about(board: Board, seat: number): Pick<QuestionCase, 'kind' | 'args' | 'size' | 'draw'> {
  const size = board.flat().filter((owner) => owner !== EMPTY).length;
  return { kind: 'question', args: [board, seat], size, draw: () => drawBoard(board) };
}

function lineQuestion(board: Board, seat: number): QuestionCase {
  const expected = longestLine(board, seat);
  return {
    ...about(board, seat),
    question: 'longestLine',
    title: `the longest line of seat ${seat}`,
    expected,
    judge(answer: number) {
      if (answer === expected) return PASS;
      const message = `You answered ${answer}, but the longest line of seat ${seat} has ${expected}.`;
      return answer < expected
        ? fail('too-short', message, 'Look across, down, and along both diagonals.')
        : fail('too-long', message, "A line ends at a gap, at the other player's disc, and at the edge.");
    },
  };
}

function winsQuestion(board: Board, seat: number): QuestionCase {
  const expected = winningColumns(board, seat);
  return {
    ...about(board, seat),
    question: 'winningColumns',
    title: `the columns that win for seat ${seat}`,
    expected,
    // A checker accepts every right answer, not only its own: here, any order.
    judge(answer: number[]) {
      const missed = expected.find((column) => !answer.includes(column));
      if (missed !== undefined)
        return fail(
          'missed-win',
          `Column ${missed} wins, but is not in your list.`,
          'A disc can also fill a gap in a line.',
        );
      const extra = answer.find((column) => !expected.includes(column));
      if (extra !== undefined)
        return fail(
          'not-a-win',
          `Column ${extra} is in your list, but does not win.`,
          'A disc falls to the lowest empty cell.',
        );
      return PASS;
    },
  };
}

function maker(question: (board: Board, seat: number) => QuestionCase): QuestionMaker {
  return {
    make(board: Board, seat: number) {
      const fits = board.length === ROWS && board.every((row) => row.length === COLUMNS);
      if (!fits) return refuse('bad-board', `A board has ${ROWS} rows of ${COLUMNS} cells.`);
      return seat === 0 || seat === 1 ? accept(question(board, seat)) : refuse('bad-seat', 'The seats are 0 and 1.');
    },
  };
}

/** With these, a course or a student can write cases by hand. */
export const questionMakers = { longestLine: maker(lineQuestion), winningColumns: maker(winsQuestion) };

const linesStage: Stage<Types> = {
  id: 'get-started',
  title: 'Get started',
  goal: "Find a player's longest line of discs.",
  unit: 'answers right',
  defaults: stageDefaults({ cases: 30 }),
  makeCase({ index, seed }) {
    const seat = index % 2;
    const board = randomBoard(1 + (index % 30), createRandom(seed, 'question'));
    return lineQuestion(board, seat);
  },
};

const threatsStage: Stage<Types> = {
  id: 'look-ahead',
  title: 'Look ahead',
  goal: 'Find the moves that win at once.',
  unit: 'answers right',
  defaults: stageDefaults({ cases: 30 }),
  makeCase({ index, seed }) {
    const seat = index % 2;
    const random = createRandom(seed, 'question');
    // Four boards in five have a winning move, so that always answering "none" earns little.
    const hasWin = index % 5 !== 4;
    let board: Board;
    do board = randomBoard(7 + (index % 30), random);
    while (winningColumns(board, seat).length > 0 !== hasWin);
    return winsQuestion(board, seat);
  },
};

export const stages: readonly Stage<Types>[] = [
  linesStage,
  threatsStage,
  legalGamesStage({
    id: 'with-others',
    goal: 'Play whole games by the rules, from both seats, and keep track of the board.',
    playerCounts: [2],
    cases: 20,
    position: 'required',
  }),
  strategyStage({
    id: 'strategy',
    contest: true,
    advice: 'Win if you can. If not, block a win of your opponent. If there is none, play near the middle.',
  }),
];
