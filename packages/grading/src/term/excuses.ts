// Who is excused from a stage, by the course file or in the LMS.
import type { Course } from '../course/course.js';
import { isKnownAs } from '../course/lateness.js';
import type { Student } from '../grade/class.js';
import { assignmentsIn, assignmentsNamed, isExcusedCell } from '../sheets/assignments.js';
import type { ClassList, People } from './people.js';

export interface Excuses {
  /** The name of the file that excuses them. */
  excusedBy(student: Student): string | undefined;
  /** Where no column is known to be the stage's: an assignment from which they are excused, and which could be it. */
  mayBeExcused(student: Student): string | undefined;
}

/** `names` are those of every stage's assignment, by the stage's number. */
export function excusesAt(stage: number, course: Course, people: People, names: ReadonlyMap<number, string>): Excuses {
  const isEarlier = ({ fact }: ClassList): number => Number(fact.stages.every((own) => own < stage));
  const rosters = people.lists
    .toReversed()
    .sort((a, b) => isEarlier(a) - isEarlier(b))
    .flatMap(({ fact, roster, members }) => {
      if (!roster) return [];
      const tied = [...names.values()].flatMap((name) => assignmentsNamed(roster, name).map(({ column }) => column));
      const own = assignmentsNamed(roster, names.get(stage) ?? '');
      const others = assignmentsIn(roster).filter(({ column }) => !tied.includes(column));
      const cellsOf = ({ id }: Student): readonly string[] | undefined =>
        roster.rows.get(members.get(id)?.id ?? '')?.cells;
      return [{ source: fact.source, own, others, cellsOf }];
    });
  // An export has every assignment, so the newest has the last word, unless it came with an earlier stage and may be old.
  const tiedFor = (student: Student): (typeof rosters)[number] | undefined =>
    rosters.find(({ own, cellsOf }) => own.length > 0 && cellsOf(student));
  return {
    excusedBy(student) {
      const inCourse = [...(course.excused ?? [])].some(
        ([id, stages]) => isKnownAs(student, id) && (stages === 'all' || stages.includes(stage)),
      );
      if (inCourse) return 'the course file';
      const roster = tiedFor(student);
      return roster?.own.some(({ column }) => isExcusedCell(roster.cellsOf(student)?.[column]))
        ? roster.source
        : undefined;
    },
    mayBeExcused(student) {
      const roster = tiedFor(student) ? undefined : rosters.find(({ cellsOf }) => cellsOf(student));
      return roster?.others.find(({ column }) => isExcusedCell(roster.cellsOf(student)?.[column]))?.title;
    },
  };
}
