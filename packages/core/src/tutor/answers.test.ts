import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { ticTacToe } from '../../test/tic-tac-toe.js';
import { PASS, type Game, type MistakenSolver, type Tutor } from '../index.js';
import { answerFacts, fitAnswers, sharedTrait, soleFit } from '../tutor.js';
import { checkSolvers } from './check-tutor.js';

const cell = z.object({ row: z.int(), column: z.int() });
const questions = {
  square: { description: '', params: { n: z.int() }, returns: z.int() },
  isEven: { description: '', params: { n: z.int() }, returns: z.boolean() },
  row: { description: '', params: { n: z.int() }, returns: z.array(cell) },
};
const RIGHT = {
  square: (n) => n * n,
  isEven: (n) => n % 2 === 0,
  row: (n) => Array.from({ length: n }, (_, column) => ({ row: 9, column })),
};

const gameWith = (tutor?: Tutor) => ({ ...ticTacToe, schemas: { ...ticTacToe.schemas, questions }, tutor }) as Game;
const solver = (cause: string, solve, rest = {}): MistakenSolver => ({
  cause,
  title: cause,
  message: cause,
  question: 'square',
  solve,
  ...rest,
});

function answersOf(question: string, player, numbers = [0, 1, 2, 3, 4, 5, 6, 7]) {
  return numbers.map((n) => {
    const expected = RIGHT[question](n);
    const judge = (answer) =>
      JSON.stringify(answer) === JSON.stringify(expected) ? PASS : { passed: false, code: 'wrong', message: '' };
    const made = { kind: 'question', question, args: [n], title: '', size: n, expected, draw: () => '', judge };
    return { made, answer: player(n), passed: judge(player(n)).passed };
  }) as Parameters<typeof fitAnswers>[1];
}

const causeOf = (solvers: MistakenSolver[], answers) =>
  soleFit(fitAnswers(gameWith({ solvers }), answers))?.mistake.cause;

describe('a mistaken solver', () => {
  const doubled = solver('doubled', (n) => 2 * n);

  it('is named when it gives every answer', () => {
    expect(
      causeOf(
        [solver('cubed', (n) => n ** 3), doubled],
        answersOf('square', (n) => 2 * n),
      ),
    ).toBe('doubled');
  });

  it('is not named if it gives all the wrong answers, but not one of the right ones', () => {
    expect(
      causeOf(
        [doubled],
        answersOf('square', (n) => (n === 5 ? 25 : 2 * n)),
      ),
    ).toBeUndefined();
  });

  it('is not named if one wrong answer is not its own', () => {
    expect(
      causeOf(
        [doubled],
        answersOf('square', (n) => (n === 5 ? 11 : 2 * n)),
      ),
    ).toBeUndefined();
  });

  it('is not named on one wrong answer, unless it says that one is enough', () => {
    const answers = answersOf('square', (n) => 2 * n, [0, 2, 3]);
    expect([causeOf([doubled], answers), causeOf([{ ...doubled, needs: 1 }], answers)]).toEqual([undefined, 'doubled']);
  });

  it('is not named if another fits as well', () => {
    expect(
      causeOf(
        [doubled, solver('added', (n) => n + n)],
        answersOf('square', (n) => 2 * n),
      ),
    ).toBeUndefined();
  });

  it('that is loose gives way to an exact one, and serves where there is none', () => {
    const even = solver('even', () => 0, { isLoose: true, allows: (answer) => answer % 2 === 0 });
    expect(
      [2, 4].map((times) =>
        causeOf(
          [even, doubled],
          answersOf('square', (n) => times * n),
        ),
      ),
    ).toEqual(['doubled', 'even']);
  });
});

it.each([
  ['one-too-many', 'square', (n) => n * n + 1],
  ['one-too-few', 'square', (n) => n * n - 1],
  [undefined, 'square', (n) => n * n + (n % 2)],
  ['opposite-answer', 'isEven', (n) => n % 2 === 1],
  [undefined, 'isEven', () => true],
  ['reversed', 'row', (n) => RIGHT.row(n).reverse()],
  ['repeated-items', 'row', (n) => [...RIGHT.row(n), ...RIGHT.row(n).slice(-1)]],
  ['swapped', 'row', (n) => RIGHT.row(n).map(({ row, column }) => ({ row: column, column: row }))],
  ['counted-from-one', 'row', (n) => RIGHT.row(n).map(({ row, column }) => ({ row: row + 1, column: column + 1 }))],
  [undefined, 'row', RIGHT.row],
])('a game with no tutor has %s found in %s', (cause, question, player) => {
  expect(causeOf([], answersOf(question, player))).toBe(cause);
});

describe('the facts', () => {
  const traits = [
    { question: 'square', words: 'is above 0', holds: (n) => n > 0 },
    { question: 'square', words: 'is odd', holds: (n) => n % 2 === 1 },
  ];
  const twelve = Array.from({ length: 12 }, (_, n) => n);

  it('give the trait that sets the failures apart best', () => {
    expect(
      answerFacts(
        gameWith({ traits }),
        answersOf('square', (n) => (n % 2 ? -n : n * n), twelve),
      ),
    ).toEqual(['Every question that you got wrong is odd. You got all the other 6 right.']);
  });

  it('give none that two failures may share by chance', () => {
    expect(sharedTrait(twelve, (n) => n === 3 || n === 7, traits)).toBeUndefined();
  });

  it('say when the answer is always the same', () => {
    expect(
      answerFacts(
        gameWith(),
        answersOf('square', () => 4),
      ),
    ).toEqual(['square gave the same answer to all 8 questions: 4.']);
  });
});

describe('conformance', () => {
  const withSolvers = (...solvers: MistakenSolver[]) =>
    ({ ...ticTacToe, tutor: { solvers: solvers.map((one) => ({ ...one, question: 'countFree' })) } }) as Game;

  it('refuses a mistake that the cases never show', () => {
    const harmless = solver('harmless', (cells) => cells.split('.').length - 1);
    expect(() => checkSolvers(withSolvers(harmless), {})).toThrow('never tell harmless');
  });

  it('refuses a mistake that is taken for another', () => {
    const game = withSolvers(
      solver('ten', (cells) => 10 + cells.split('.').length, { isLoose: true }),
      solver('any', () => 11, { allows: () => true }),
    );
    expect(() => checkSolvers(game, {})).toThrow('ten is taken for any');
  });
});
