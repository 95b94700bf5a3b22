import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError, plural } from '@ludus/core';
import { checkStage, countCases, courseWarnings, isProject, ownCasesStage, providedFor } from '@ludus/grading/course';
import type { CourseStage, Failure, StageResult } from '@ludus/grading';
import { practiceSeed } from '@ludus/grading/check';
import { buildProgram, type BrokenProgram, type BuildSettings, type MatchPool, type Program } from '@ludus/runner';
import { saveFailures } from './case-file.js';
import { CheckReport, type CheckOptions } from './check-report.js';
import { Progress } from './progress.js';
import { note, sayJson } from './terminal.js';
import { buildOwn, chooseStages, conditionsFor, openWorkspace, playerFolder, type Workspace } from './workspace.js';

/** A stage as the course has it, or with the student's own cases. */
interface Check {
  readonly stage: CourseStage;
  readonly isOwn: boolean;
}

export interface FailedCase {
  readonly stage: number;
  readonly case: number;
  readonly isOwn: boolean;
}

export interface CheckRun {
  readonly pool: MatchPool;
  /** Is run, and reported, before the rest. */
  readonly first?: FailedCase;
  readonly signal?: AbortSignal;
}

export interface CheckOutcome {
  readonly passed: boolean;
  /** The one that was shown. */
  readonly failed?: FailedCase;
}

/** Checks the player as it is now, and says how that went. */
export async function checkPlayer(location: string, options: CheckOptions, run: CheckRun): Promise<CheckOutcome> {
  const workspace = await openWorkspace(options, [location]);
  const { course, gamePackage, game, provided } = workspace;
  const stages = chooseStages(workspace, options.stage);
  const checks = chooseChecks(workspace, stages, location, options);
  checkChoiceOfCase(checks, options);
  // A student can do nothing about these.
  if (!isProject(path.dirname(course.file ?? '.')))
    for (const warning of await courseWarnings(workspace, stages)) note(`Warning: ${warning}`);
  const conditions = conditionsFor(workspace, options);
  const programs = await buildForStages(location, stages, {
    game: gamePackage,
    imports: course.imports,
    runtimes: course.runtimes,
    provided: (entry) => providedFor(provided, entry),
    sandbox: conditions.sandbox,
  });
  const warnings = [...programs.values()].flatMap((program) => ('fault' in program ? [] : (program.warnings ?? [])));
  for (const warning of new Set(warnings)) note(`Warning: ${warning}`);
  const report = options.json ? undefined : new CheckReport(workspace, location, options);
  const { pool, first } = run;
  const check = ({ stage }: Check, only: number | undefined): Promise<StageResult> => {
    const player = programs.get(stage.stage.whole?.name) as Program | BrokenProgram;
    const progress = new Progress(`Stage ${stage.number}`);
    return checkStage({ syllabus: workspace, player, conditions, pool }, stage, {
      seedOf: (number) =>
        options.case !== undefined && options.seed !== undefined
          ? options.seed
          : practiceSeed(stage.number, number, options.seed),
      only,
      hidden: options.hidden ? 'shown' : undefined,
      impatient: true,
      scoreOnly: only !== options.case,
      onCase(done, total) {
        run.signal?.throwIfAborted();
        progress.update(done, total);
      },
    }).finally(() => progress.clear());
  };

  const again = checks.find(({ stage, isOwn }) => stage.number === first?.stage && isOwn === first.isOwn);
  if (first && again && options.case === undefined && first.case <= countCases(again.stage, options.hidden))
    report?.earlierFailure(await check(again, first.case), first.case, first.isOwn);

  const [results, ownResults]: [StageResult[], StageResult[]] = [[], []];
  const files = new Map<Failure, string>();
  for (const { stage, isOwn } of checks) {
    const result = await check({ stage, isOwn }, options.case);
    (isOwn ? ownResults : results).push(result);
    // A whole program's failure has neither a replay nor a question to look at.
    if (!stage.stage.whole)
      for (const [failure, file] of saveFailures(game.name, result, isOwn)) files.set(failure, file);
    report?.stage(result, isOwn);
  }

  if (report) report.conclude(results, ownResults, files);
  else
    sayJson({
      game: game.name,
      stages: results.map(withoutReplays),
      ...(ownResults.length > 0 && { ownCases: ownResults.map(withoutReplays) }),
    });
  const failed = [...results, ...ownResults].find(({ passed }) => !passed);
  const failure = failed?.failures.find((one) => one.case > 0 && !one.code.startsWith('no-start/'));
  return {
    passed: !failed,
    failed: failed && failure && { stage: failed.stage, case: failure.case, isOwn: ownResults.includes(failed) },
  };
}

/** The player, and by its name any whole program. A folder that has only one of them fails the other's stages. */
async function buildForStages(
  location: string,
  stages: readonly CourseStage[],
  settings: BuildSettings,
): Promise<Map<string | undefined, Program | BrokenProgram>> {
  const wholes = new Set(stages.map(({ stage }) => stage.whole?.name));
  const build = wholes.size > 1 && existsSync(location) ? buildProgram : buildOwn;
  const programs = new Map<string | undefined, Program | BrokenProgram>();
  for (const whole of wholes) programs.set(whole, await build(location, { ...settings, whole }));
  const lacks = [...programs.values()].flatMap((one) =>
    'fault' in one && one.fault.code === 'no-player' ? one.fault : [],
  );
  if (lacks[0] && lacks.length === programs.size) throw new InputError(`${lacks[0].message} ${lacks[0].hint}`);
  return programs;
}

function chooseChecks(
  workspace: Workspace,
  stages: readonly CourseStage[],
  location: string,
  options: CheckOptions,
): Check[] {
  const folder = playerFolder(location);
  const { moveMs } = options;
  const checks = stages.flatMap((given): Check[] => {
    const stage = moveMs === undefined ? given : { ...given, limits: { ...given.limits, moveMs } };
    const own = options.own || options.case === undefined ? ownCasesStage(workspace, stage, folder) : undefined;
    return [...(options.own ? [] : [{ stage, isOwn: false }]), ...(own ? [{ stage: own, isOwn: true }] : [])];
  });
  if (checks.length === 0)
    throw new InputError(
      `You have no cases of your own yet. Write them in ${path.join(folder, 'cases', `stage-${options.stage ?? 'N'}.yaml`)}, or keep one that failed with "ludus keep".`,
    );
  if (options.hidden && !stages.some(({ written }) => written?.some(({ isHidden }) => isHidden)))
    throw new InputError("--hidden: there are no hidden cases here. Only the course's own folder has them.");
  return checks;
}

function checkChoiceOfCase([check]: readonly Check[], options: CheckOptions): void {
  if (options.debug && options.case === undefined)
    throw new InputError('--debug stops in one case. Say which, for example: --stage 1 --case 1');
  if (options.case === undefined) return;
  if (options.stage === undefined) throw new InputError('--case needs --stage, to say whose case it is.');
  const whole = check?.stage.stage.whole;
  if (options.debug && whole)
    throw new InputError(`--debug cannot stop in a ${whole.name}, which is checked against a real clock.`);
  const count = check ? countCases(check.stage, options.hidden) : 0;
  if (options.case > count)
    throw new InputError(
      `Stage ${options.stage} has only ${plural(count, 'case')}${options.own ? ' of your own' : ''}.` +
        (check?.stage.hasHiddenCases && !options.hidden ? ' The rest are hidden.' : ''),
    );
}

function withoutReplays(result: StageResult): object {
  const failures = result.failures.map(({ match, ...failure }) => ({
    ...failure,
    ...(match && { seat: match.seat, afterMoves: match.afterMoves }),
  }));
  return { ...result, failures };
}
