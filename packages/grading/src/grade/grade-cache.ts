import { createHmac } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { BrokenProgram, Program } from '@ludus/runner';
import type { GradingConditions } from './class.js';
import type { CourseStage, Syllabus } from '../check/course-game.js';
import { writeWhole } from '../store/write-whole.js';
import type { GradedStage } from './submission.js';

const FORMAT = { format: 'ludus-graded-stage', version: 1 } as const;

/**
 * Finished grades, a file each, named by all that the grade depends on. So a run resumes after a kill, and regrades
 * only what has changed.
 */
export class Ledger {
  private readonly common: string;

  constructor(
    private readonly folder: string,
    private readonly secret: string,
    { course, resources }: Syllabus,
    conditions: GradingConditions,
  ) {
    mkdirSync(folder, { recursive: true });
    const hashes = Object.entries(resources).map(([name, { sha256 }]) => [name, sha256]);
    this.common = JSON.stringify([{ ...conditions, title: undefined }, course.imports, course.commands, hashes]);
  }

  keyOf(player: Program | BrokenProgram, { number, stage, settings }: CourseStage): string {
    const { points, cases, fullCredit, noCredit, opponent, options } = settings;
    const parts = [
      player.hash,
      'fault' in player && player.fault,
      number,
      stage.title,
      points,
      cases,
      fullCredit,
      noCredit,
      opponent,
      options,
    ];
    return createHmac('sha256', this.secret)
      .update(this.common)
      .update(JSON.stringify(parts))
      .digest('hex')
      .slice(0, 32);
  }

  /** A file that cannot be read is as good as none: that grade is worked out again. */
  read(key: string): GradedStage | undefined {
    try {
      const { format, version, result, evidence } = JSON.parse(
        readFileSync(this.fileOf(key), 'utf8'),
      ) as typeof FORMAT & GradedStage;
      return format === FORMAT.format && version === FORMAT.version ? { result, evidence } : undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, graded: GradedStage): void {
    writeWhole(this.fileOf(key), JSON.stringify({ ...FORMAT, ...graded }));
  }

  private fileOf(key: string): string {
    return path.join(this.folder, `${key}.json`);
  }
}
