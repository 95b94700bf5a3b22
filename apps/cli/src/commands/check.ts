import { InputError, isBotName, plural } from '@ludus/core';
import { checkStage, type CourseStage, type Failure, type StageResult } from '@ludus/grading';
import { createLocalPool } from '@ludus/runner';
import { saveFailures } from '../case-file.js';
import { CheckReport, type CheckOptions } from '../check-report.js';
import { Progress } from '../progress.js';
import { note, sayJson } from '../terminal.js';
import { buildOwn, chooseStages, conditionsFor, openWorkspace } from '../workspace.js';

export async function run(location: string, options: CheckOptions): Promise<number> {
  if (isBotName(location))
    throw new InputError(
      `${location} is a reference bot, and only a player's own code can be checked. For a folder of that name, write ./${location}`,
    );
  const workspace = await openWorkspace(options, [location]);
  const stages = chooseStages(workspace, options.stage);
  checkChoiceOfCase(stages, options);
  const conditions = conditionsFor(workspace, options);
  const player = await buildOwn(location, {
    game: workspace.gamePackage,
    imports: workspace.course.imports,
    runtimes: workspace.course.runtimes,
    sandbox: conditions.sandbox,
  });
  if (!('fault' in player)) for (const warning of player.warnings ?? []) note(`Warning: ${warning}`);
  const report = options.json ? undefined : new CheckReport(workspace, location, options);
  const pool = createLocalPool({ jobs: options.debug ? 1 : options.jobs });

  const results: StageResult[] = [];
  const files = new Map<Failure, string>();
  try {
    for (const stage of stages) {
      const progress = new Progress(`Stage ${stage.number}`);
      const result = await checkStage({ syllabus: workspace, player, conditions, pool }, stage, {
        seedOf: (number) =>
          options.case !== undefined && options.seed !== undefined
            ? options.seed
            : `${options.seed ?? 'practice'}-${stage.number}-${number}`,
        only: options.case,
        impatient: true,
        onCase: (done, total) => progress.update(done, total),
      }).finally(() => progress.clear());
      results.push(result);
      for (const [failure, file] of saveFailures(workspace.game.name, result)) files.set(failure, file);
      report?.stage(result);
    }
  } finally {
    await pool.close();
  }

  if (report) report.conclude(results, files, 'root' in player ? player.root : undefined);
  else sayJson({ game: workspace.game.name, stages: results.map(withoutReplays) });
  return results.every(({ passed }) => passed) ? 0 : 1;
}

function checkChoiceOfCase([stage]: readonly CourseStage[], options: CheckOptions): void {
  if (options.debug && options.case === undefined)
    throw new InputError('--debug stops in one case. Say which, for example: --stage 1 --case 1');
  if (options.case === undefined) return;
  if (options.stage === undefined) throw new InputError('--case needs --stage, to say whose case it is.');
  if (stage && options.case > stage.settings.cases)
    throw new InputError(`Stage ${stage.number} has only ${plural(stage.settings.cases, 'case')}.`);
}

function withoutReplays(result: StageResult): object {
  const failures = result.failures.map(({ match, ...failure }) => ({
    ...failure,
    ...(match && { seat: match.seat, afterMoves: match.afterMoves }),
  }));
  return { ...result, failures };
}
