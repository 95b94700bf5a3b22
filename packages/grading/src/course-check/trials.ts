// Players graded as a class would be: the instructor's solutions, the starter, and one that always says the same.
import { randomBytes } from 'node:crypto';
import { listOf, plural, shorten } from '@ludus/core';
import type { PlayerFiles } from '@ludus/runner';
import type { MatchPool, PlayerCode } from '@ludus/runner/portable';
import { checkStage } from '../check/check-stage.js';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { isRepeatable, messageWithLine } from '../check/explain.js';
import { isConcealed } from '../check/hidden.js';
import { practiceSeed } from '../check/report.js';
import type { StageCase } from '../check/stage-cases.js';
import { fillPool } from '../grade/batch.js';
import type { GradedStage } from '../grade/graded-stage.js';
import { gradeSubmission, type GradingContext, type StageOutcome } from '../grade/submission.js';
import type { Finding } from './findings.js';

const CONSTANTS_TRIED = 5;

export interface Solution {
  /** As it can be given to `ludus check`. */
  readonly name: string;
  readonly files: PlayerFiles;
}

/** Grades it `count` times, each under a secret of its own. `ms` is how long one of them takes among many. */
export async function trySolution(
  context: GradingContext & { onProgress?(done: number, total: number): void },
  { name, files }: Solution,
  stage: CourseStage,
  count: number,
): Promise<{ findings: Finding[]; ms?: number }> {
  const outcomes: StageOutcome[] = [];
  const started = performance.now();
  await fillPool(context, Array.from({ length: count }), async (_, width) => {
    // What could not be graded once will not be the next time.
    if (outcomes.some((outcome) => 'problem' in outcome)) return;
    const seeds = randomBytes(16).toString('hex');
    // One file more makes it a build of its own, as each student's is.
    const work = { files: new Map([...files, ['ludus-trial.txt', Buffer.from(seeds)]]) };
    outcomes.push(...(await gradeSubmission(context, work, { stages: [stage], seeds, width, impatient: true })));
  });
  const ms = (performance.now() - started) / count;
  const about = `Stage ${stage.number}: ${name}`;
  const finding = (level: Finding['level'], message: string, command?: string[]): Finding => ({
    level,
    topic: 'solution',
    message,
    command,
  });
  for (const outcome of outcomes)
    if ('problem' in outcome)
      return { findings: [finding('problem', `${about} could not be graded. ${outcome.problem}`)] };

  const graded = outcomes as GradedStage[];
  const failed = graded.filter(({ result }) => !result.passed).map(({ result }) => result);
  const findings: Finding[] = [];
  const passes = `${about} passed on ${count - failed.length} of ${plural(count, 'seed')}.`;
  const [failure] = failed[0]?.failures ?? [];
  if (failed[0] && failure) {
    const which =
      isRepeatable(failure) || failure.seed !== '' ? ['--case', String(failure.case), '--seed', failure.seed] : [];
    const hidden = isConcealed(failure) ? ['--hidden'] : [];
    const cause = `${failed[0].summary}. ${failure.title}: ${shorten(failure.message, 300)}`;
    findings.push(
      finding('problem', `${passes} Once it had ${cause}`, [
        'check',
        name,
        '--stage',
        String(stage.number),
        ...which,
        ...hidden,
      ]),
    );
  } else findings.push(finding(failed.length === 0 ? 'ok' : 'problem', passes));

  const warnings = graded.flatMap(({ result, evidence }) => [
    ...(result.nearLimit ? ['It came within 20% of a time limit, which leaves students little room.'] : []),
    ...(evidence.unsteady
      ? [
          `It${stage.opponent ? ', or the opponent,' : ''} did not do the same twice with one seed, so a regrade could give another score.`,
        ]
      : []),
    ...(result.doubts ?? []),
  ]);
  return {
    findings: [...findings, ...[...new Set(warnings)].map((text) => finding('warning', `${about}. ${text}`))],
    ms,
  };
}

/** `files` are a new project's, in that language. */
export async function tryStarter(
  context: GradingContext,
  language: string,
  files: PlayerFiles,
  stages: readonly CourseStage[],
): Promise<Finding[]> {
  const seeds = randomBytes(16).toString('hex');
  const outcomes = await gradeSubmission(context, { files }, { stages, seeds, impatient: true });
  const finding = (level: Finding['level'], text: string): Finding => ({
    level,
    topic: 'starter',
    message: `The ${language} starter ${text}`,
  });
  const earned: string[] = [];
  for (const outcome of outcomes) {
    if ('problem' in outcome) return [finding('problem', `could not be graded. ${outcome.problem}`)];
    const { stage, score, failures } = outcome.result;
    const broken = failures.find(({ code }) => /^(no-start\/(?!not-written|missing-function)|rule\/uses)/.test(code));
    if (broken) return [finding('problem', `cannot be used as it is. ${messageWithLine(broken)}`)];
    if (score > 0) earned.push(`${plural(score, 'point')} at stage ${stage}`);
  }
  return [
    earned.length > 0
      ? finding('problem', `earns ${listOf(earned)}, with nothing written.`)
      : finding('ok', 'starts, and earns nothing.'),
  ];
}

/**
 * The most that is earned by giving, to each question, one of its right answers every time. No player is run, so a stage
 * with matches has no such score.
 */
export async function constantScore(
  { syllabus, conditions }: GradingContext,
  stage: CourseStage,
  cases: readonly StageCase[],
): Promise<number | undefined> {
  const questions = cases.flatMap(({ made }) => (made.kind === 'question' ? [made] : []));
  if (questions.length < cases.length) return undefined;
  const player: PlayerCode = { name: 'a constant answer', hash: '', bytes: 0 };
  const scores: number[] = [];
  for (let rank = 0; rank < CONSTANTS_TRIED; rank++) {
    const pool: MatchPool<PlayerCode, CourseGame['gamePackage']> = {
      capacity: 1,
      ask: async ({ question }) => {
        const answers = questions
          .filter((made) => made.question === question?.name)
          .map(({ expected }) => JSON.stringify(expected));
        const countOf = (answer: string): number => answers.filter((other) => other === answer).length;
        const ranked = [...new Set(answers)].sort((a, b) => countOf(b) - countOf(a));
        return { value: JSON.parse(ranked[rank] ?? ranked[0] ?? 'null'), output: '', cpuMs: 0, strain: [0] };
      },
      play: () => Promise.reject(new Error('A stage of questions plays no match.')),
      close: async () => undefined,
    };
    const seedOf = (number: number): string => practiceSeed(stage.number, number);
    const run = { seedOf, hidden: 'shown', scoreOnly: true } as const;
    scores.push((await checkStage({ syllabus, conditions, pool, player }, { ...stage, rules: undefined }, run)).score);
  }
  return Math.max(...scores);
}
