import { HAS_CPU_CLOCK, type Conditions } from '@ludus/runner';
import type { ClassResults, GradingConditions, Layout, StudentGrade } from './class.js';
import { unmatchedExtensions } from '../course/index.js';
import type { Syllabus } from '../check/course-game.js';
import { gradeBatch, type Batch, type BatchResult } from './batch.js';
import { Ledger } from './grade-cache.js';
import { settle, type ClassList } from './settle.js';

export interface ClassSettings extends Omit<Batch, 'ledger'> {
  readonly list: ClassList;
  readonly layout: Layout;
  readonly ludusVersion: string;
  /** Where finished grades are kept from one run to the next. */
  readonly ledgerFolder: string;
}

export interface GradedClass extends Pick<BatchResult, 'counts'> {
  readonly results: ClassResults;
  /** A student's grade with its replays, pictures and seeds, which are too much to hold for everyone. */
  whole(student: StudentGrade): StudentGrade;
}

export function gradingConditions(
  { game, gamePackage, course }: Syllabus,
  { limits, sandbox }: Conditions,
  ludusVersion: string,
): GradingConditions {
  return {
    title: course.title,
    game: { name: game.name, title: game.title, version: gamePackage.version, rulesVersion: game.rulesVersion },
    ludusVersion,
    limits: { ...limits, stageMs: course.stageMs },
    clock: HAS_CPU_CLOCK ? 'cpu' : 'wall',
    sandbox,
  };
}

export async function gradeClass(settings: ClassSettings): Promise<GradedClass> {
  const { syllabus, stages, list, layout } = settings;
  const conditions = gradingConditions(syllabus, settings.conditions, settings.ludusVersion);
  const ledger = new Ledger(settings.ledgerFolder, settings.secret, syllabus, conditions);
  const { outcomes, counts } = await gradeBatch({ ...settings, ledger }, [...new Set(list.work.values())]);
  const settled = settle(syllabus.course, stages, list, outcomes);
  const keysOf = new Map(settled.map(({ grade, keys }) => [grade.id, keys]));
  return {
    counts,
    results: {
      format: 'ludus-grades',
      version: 1,
      ...conditions,
      layout,
      stages: stages.map(({ number, stage, settings: { points } }) => ({
        stage: number,
        title: stage.title,
        maxScore: points,
      })),
      students: settled.map(({ grade }) => grade),
      unmatched: [...list.unmatched, ...unmatchedExtensions(syllabus.course, list.students)],
    },
    whole: (student) => ({
      ...student,
      stages: student.stages.map((grade, index) => {
        const key = keysOf.get(student.id)?.[index];
        return key === undefined ? grade : { ...grade, ...ledger.read(key) };
      }),
    }),
  };
}
