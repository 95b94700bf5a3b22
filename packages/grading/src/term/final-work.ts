// The work that a term ends with, for its tournament.
import path from 'node:path';
import { InputError } from '@ludus/core';
import { writeFiles } from '@ludus/runner';
import type { CourseGame } from '../check/course-game.js';
import type { Student, Submission } from '../grade/class.js';
import { groupBy } from '../group-by.js';
import { openForCourse } from '../record/open-record.js';
import { TermRecord } from '../record/record.js';
import { readWork } from '../record/work.js';
import { fileStore } from '../store/file-store.js';
import { Term } from './term.js';

export interface FinalWork {
  readonly team?: string;
  /** With any who have dropped, whose wish to stay out still holds. */
  readonly members: readonly Student[];
  readonly work: Pick<Submission, 'folder' | 'refused'>;
}

/**
 * Undefined if `folder` holds no record. Otherwise the work that counts at its last stage that takes a player,
 * once for each team, and written out under `scratch`.
 */
export function finalWork(
  folder: string,
  syllabus: CourseGame,
  scratch: string,
): { stage: number; all: FinalWork[]; students: readonly Student[] } | undefined {
  const store = fileStore(folder);
  if (!TermRecord.isIn(store)) return undefined;
  const term = new Term(openForCourse(store, syllabus), syllabus);
  const wholes = syllabus.stages.filter(({ stage }) => stage.whole).map(({ number }) => number);
  const stage = term.stages.findLast(({ number }) => !wholes.includes(number))?.number;
  const settled = term.students.flatMap((student) => term.settledOf(student, [stage ?? 0]));
  const all = [...groupBy(settled, ({ team }) => team[0]?.student.id ?? '').values()].flatMap(
    ([{ entry, team, counted }], index) => {
      if (!counted || counted.attempt.isImported || counted.attempt.track === 'engine') return [];
      const work = { folder: path.join(scratch, `final-${index}`), refused: counted.attempt.refused };
      writeFiles(work.folder, readWork(store, counted.attempt.work));
      return { team: entry.team, members: team.map(({ student }) => student), work };
    },
  );
  if (stage === undefined || all.length === 0)
    throw new InputError(`${folder} holds no players for its last stage. Give the download instead.`);
  return { stage, all, students: term.people.everyone };
}
