import { HAS_CPU_CLOCK, type Conditions } from '@ludus/runner';
import type { ClassResults, GradingConditions, Layout, StudentGrade } from './class.js';
import type { CourseGame } from '../check/course-game.js';
import { stageBudget, stageConditions, type CourseStage } from '../check/course-stage.js';
import { fileStore } from '../store/file-store.js';
import type { Store } from '../store/store.js';
import { unmatchedReferences } from '../term/course-references.js';
import { gradeBatch, type Batch, type BatchResult } from './batch.js';
import { GradeCache } from './grade-cache.js';
import { settle, type ClassList } from './settle.js';

export type ClassSettings = Omit<Batch, 'cache'> & {
  readonly list: ClassList;
  readonly layout: Layout;
  readonly ludusVersion: string;
} & GradeKeeping;

/** Where finished grades are kept from one run to the next: in a folder, or under `graded/` in a store. */
type GradeKeeping =
  | { readonly ledgerFolder: string; readonly store?: undefined }
  | { readonly store: Store; readonly ledgerFolder?: undefined };

export interface GradedClass extends Pick<BatchResult, 'counts'> {
  readonly results: ClassResults;
  /** A student's grade with its replays, pictures and seeds, which are too much to hold for everyone. */
  whole(student: StudentGrade): StudentGrade;
}

export function gradingConditions(
  { game, gamePackage, course }: CourseGame,
  conditions: Conditions,
  ludusVersion: string,
  stage?: CourseStage,
): GradingConditions {
  const { limits, sandbox } = stage ? stageConditions(conditions, stage) : conditions;
  return {
    title: course.title,
    game: { name: game.name, title: game.title, version: gamePackage.version, rulesVersion: game.rulesVersion },
    ludusVersion,
    limits: { ...limits, stageMs: stage ? stageBudget(course, stage) : course.stageMs },
    clock: HAS_CPU_CLOCK ? 'cpu' : 'wall',
    sandbox,
  };
}

export async function gradeClass(settings: ClassSettings): Promise<GradedClass> {
  const { syllabus, stages, list, layout } = settings;
  const conditions = gradingConditions(syllabus, settings.conditions, settings.ludusVersion);
  const place = settings.store
    ? { store: settings.store, prefix: 'graded/' }
    : { store: fileStore(settings.ledgerFolder), prefix: '' };
  const cache = await GradeCache.open(place, settings.secret, syllabus, conditions);
  const { outcomes, counts } = await gradeBatch({ ...settings, cache }, [...new Set(list.work.values())]);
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
      unmatched: [...list.unmatched, ...unmatchedReferences(syllabus.course, list.students)],
    },
    whole: (student) => ({
      ...student,
      stages: student.stages.map((grade, index) => {
        const key = keysOf.get(student.id)?.[index];
        return key === undefined ? grade : { ...grade, ...cache.read(key) };
      }),
    }),
  };
}
