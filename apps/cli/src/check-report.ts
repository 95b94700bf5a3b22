import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Failure, StageResult } from '@ludus/grading';
import { explain, indent, isProject, printable } from '@ludus/grading/course';
import { firstFailure, stageRemarks } from '@ludus/grading/check';
import { HAS_CPU_CLOCK } from '@ludus/runner';
import { colors, commandLine, say } from './terminal.js';
import { playerFolder, type RunOptions, type Workspace } from './workspace.js';

export interface CheckOptions extends RunOptions {
  readonly stage?: number;
  readonly case?: number;
  readonly seed?: string;
  readonly own?: boolean;
  readonly hidden?: boolean;
}

/** What `ludus check` prints: a line for each stage as it ends, and then the one failure to look at first. */
export class CheckReport {
  constructor(
    private readonly workspace: Workspace,
    private readonly location: string,
    private readonly options: CheckOptions,
  ) {
    say(
      `Checking ${colors().bold(location === '.' ? `the ${workspace.gamePackage.track === 'engine' ? 'referee' : 'player'} in this folder` : location)} at ${workspace.game.title}.`,
      '',
    );
  }

  stage(result: StageResult, isOwn = false): void {
    const { stage, title, passed, score, maxScore, summary } = result;
    const { bold, dim, green, red } = colors();
    const mark = passed ? green('PASS') : red('FAIL');
    if (this.options.case !== undefined)
      say(`${mark}  ${bold(`Stage ${stage}, ${isOwn ? 'your own ' : ''}case ${this.options.case}`)}`);
    else if (isOwn) say(`${mark}  ${bold(`Stage ${stage}: ${title}`)}, which earn no points: ${summary}`);
    else
      say(
        `${mark}  ${bold(`Stage ${stage}: ${title}`.padEnd(this.width))} ${`${score}/${maxScore}`.padStart(8)}  ${summary}`,
      );
    for (const note of stageRemarks(result)) say(indent(dim(printable(note)), 6));
  }

  /** Of the case that failed in the check before this one. */
  earlierFailure({ stage, passed, failures: [failure] }: StageResult, number: number, isOwn: boolean): void {
    const { green, red } = colors();
    const name = `Stage ${stage}, ${isOwn ? 'your own ' : ''}case ${number}`;
    say(
      passed
        ? `${name} ${green('passes now')}.`
        : `${name} ${red('still fails')}. ${printable(failure?.message ?? '')}`,
      '',
    );
  }

  /** `own` are the results of the student's own cases, and `files` are where the failures were saved. */
  conclude(results: readonly StageResult[], own: readonly StageResult[], files: ReadonlyMap<Failure, string>): void {
    const { bold, dim, green } = colors();
    const failed = [...results, ...own].find(({ passed }) => !passed);
    const sum = (key: 'score' | 'maxScore'): number =>
      Math.round(results.reduce((total, result) => total + result[key], 0) * 100) / 100;
    if (results.length > 1)
      say(
        '',
        `${bold(`Total: ${sum('score')}/${sum('maxScore')}.`)}${failed ? '' : ` ${green('Every stage passes.')}`}`,
      );
    if (!HAS_CPU_CLOCK)
      say(dim('On this system time is measured by the clock, so a busy machine can cause a timeout.'));
    if (!failed) return;
    const whole = this.workspace.stages.find(({ number }) => number === failed.stage)?.stage.whole;
    const isOwn = own.includes(failed);
    const lead = firstFailure(failed, isOwn, whole?.name);
    if (!lead) return;

    const { failure: first, heading, cannotStart, others } = lead;
    const isRule = first.case === 0;
    say('', bold(heading), '');
    const shown = cannotStart ? { ...first, picture: undefined, question: undefined } : first;
    say(indent(explain(shown, colors()), 2), '');
    say(
      `  ${dim(cannotStart || isRule ? 'To try again:' : 'To run only this case:')} ${this.again(failed.stage, first, isOwn)}`,
    );
    const file = files.get(first);
    const at = first.match ? ['--at', String(first.match.afterMoves)] : [];
    if (file !== undefined) say(`  ${dim('To see it in your browser:')} ${commandLine('view', file, ...at)}`);
    const isGenerated =
      !isOwn &&
      first.case <= (this.workspace.stages.find(({ number }) => number === failed.stage)?.settings.cases ?? 0);
    const canBeKept = !first.question || this.workspace.game.questionMakers?.[first.question.name];
    if (file !== undefined && isGenerated && canBeKept && !first.code.endsWith('/not-written')) {
      const where = this.folder !== '.' && isProject(this.folder) ? ['--in', this.folder] : [];
      say(
        `  ${dim('To keep it as a case of your own:')} ${commandLine('keep', file, ...where, ...this.workspace.gameArgs)}`,
      );
    }
    const handout = path.join(this.folder, 'handouts', `stage-${failed.stage}.md`);
    if (existsSync(handout)) say(`  ${dim('The handout:')} ${path.relative('.', handout)}`);

    if (others.length > 0) say('', bold('Other things that went wrong in this stage:'));
    for (const { text } of others) say(`  ${printable(text)}`);
  }

  /** Of the longest heading of a stage. */
  private get width(): number {
    return Math.max(22, ...this.workspace.stages.map(({ number, stage }) => `Stage ${number}: ${stage.title}`.length));
  }

  private get folder(): string {
    return playerFolder(this.location);
  }

  private again(stage: number, failure: Failure, isOwn: boolean): string {
    const { seed, moveMs, sandbox, hidden } = this.options;
    return commandLine(
      'check',
      ...(this.location === '.' ? [] : [this.location]),
      ...this.workspace.gameArgs,
      ...['--stage', String(stage)],
      ...(isOwn ? ['--own'] : hidden ? ['--hidden'] : []),
      ...(failure.case === 0 ? [] : ['--case', String(failure.case)]),
      ...(seed === undefined || failure.case === 0 ? [] : ['--seed', failure.seed]),
      ...(moveMs === undefined ? [] : ['--move-ms', String(moveMs)]),
      ...(sandbox ? ['--sandbox'] : []),
    );
  }
}
