// A made-up game, and a pool that runs no process, for testing what decides a grade.
import { PASS, playMatch, stageDefaults } from '@ludus/core';
import type { Claim, Game, Player, QuestionCase, Stage, StageSettings } from '@ludus/core';
import { DEFAULT_LIMITS } from '@ludus/runner';
import type { GamePackage, MatchJob, MatchPool, Program, QuestionJob, QuestionOutcome } from '@ludus/runner';
import { ticTacToe } from '../../core/test/tic-tac-toe.js';
import { DEFAULT_COURSE, type Course, type CourseStage, type CourseGame } from '../src/index.js';

export const conditions = { limits: DEFAULT_LIMITS, sandbox: true };

export const gamePackage: GamePackage = {
  name: 'tictactoe',
  packageName: 'made-up-game',
  version: '1.0.0',
  directory: '/made-up-game',
  contract: 1,
  inProject: true,
};

/** The right answer is the length of the text. One too few earns half. */
export function lengthQuestion(length: number): QuestionCase {
  return {
    kind: 'question',
    question: 'countFree',
    args: ['.'.repeat(length)],
    title: `a text of ${length}`,
    size: length,
    expected: length,
    draw: (answer) => `picture of ${length} with ${answer}`,
    judge: (answer) =>
      answer === length
        ? PASS
        : answer === length - 1
          ? { passed: false, code: 'short', message: 'One short.', credit: 0.5, rule: 'Count all.', hint: 'Again.' }
          : { passed: false, code: 'wrong', message: 'Wrong.' },
  };
}

/** Case N asks about a text of N. */
export const counting: Stage = {
  title: 'Counting',
  goal: 'Count.',
  unit: 'answers right',
  defaults: stageDefaults({ cases: 4, points: 20 }),
  makeCase: ({ index }) => lengthQuestion(index + 1),
};

export const game = { ...ticTacToe, stages: [counting, { ...counting, title: 'Counting again' }] } as unknown as Game;

export function stageOf(settings: Partial<StageSettings> = {}, stage: Partial<Stage> = {}, number = 1): CourseStage {
  return { number, stage: { ...counting, ...stage }, settings: { ...counting.defaults, ...settings } };
}

export function syllabusOf(course: Partial<Course> = {}, rest: Partial<CourseGame> = {}): CourseGame {
  const stages = game.stages.map((stage, index) => stageOf({}, stage, index + 1));
  return { course: { ...DEFAULT_COURSE, ...course }, gamePackage, game, options: {}, resources: {}, stages, ...rest };
}

export function programOf(hash = 'code', bytes = 100): Program {
  const place = { directory: '/build', root: '/source', entry: 'player.py', recipe: { files: [] } };
  return { name: 'your player', language: 'python', hash, bytes, ...place };
}

export const TIMEOUT = { kind: 'timeout', code: 'move-time', message: 'Too slow.' } as const;
export const CRASH = { kind: 'crash', code: 'exception', message: 'It crashed.' } as const;

/** `length` is undefined when the player is only loaded. */
export type Answering = (length: number | undefined, job: QuestionJob) => Partial<QuestionOutcome>;

export const right: Answering = (length) => ({ value: length });

export interface FakePool extends MatchPool {
  readonly asked: QuestionJob[];
  readonly played: MatchJob[];
}

/** Matches are really played, with `player` in place of each program. */
export function poolOf(answering: Answering = right, player?: () => Player, capacity = 1): FakePool {
  const asked: QuestionJob[] = [];
  const played: MatchJob[] = [];
  return {
    asked,
    played,
    capacity,
    async ask(job) {
      asked.push(job);
      if ('fault' in job.player) return { fault: job.player.fault, output: '', cpuMs: 0, strain: [0] };
      const length = (job.question?.args[0] as string | undefined)?.length;
      const first = answering(length, job);
      const further = job.further?.map((question) =>
        answering((question.args[0] as string).length, { ...job, question }),
      );
      return { output: '', cpuMs: 10, strain: [0], ...first, further };
    },
    async play(job) {
      played.push(job);
      const players = job.players.map((one) => (typeof one === 'string' ? one : player!()));
      const claims: { last?: Claim; afterChoices: Claim[] } = { afterChoices: [] };
      const replay = await playMatch(game, {
        ...job,
        players,
        onClaim(claim, isAfterChoice) {
          if (isAfterChoice) claims.afterChoices = [...claims.afterChoices.slice(-1), claim];
          else claims.last = claim;
        },
      });
      return { replay, claims, cpuMs: 10, strain: job.players.map((one) => (typeof one === 'string' ? 0.99 : 0.25)) };
    },
    close: async () => undefined,
  };
}
