import { quote } from '@ludus/core';
import type { Course } from '../course/course.js';
import { hasTeams } from '../course/stage-plan.js';
import type { Student } from '../grade/class.js';
import { groupBy } from '../group-by.js';
import { headerKey, readSheet, type SheetFile } from './sheet.js';
import { stagesIn } from './stages.js';
import { describe, PERSON_COLUMNS, requirePerson, studentIn, theStudent } from './students.js';

const COLUMNS = {
  ...PERSON_COLUMNS,
  team: ['team', 'teamname', 'group', 'groupname', 'teamid', 'teamnumber', 'groupid'],
  stage: ['stage', 'stages'],
} as const;
const MEMBER_HEADER = /^(member\d*|(student|partner)\d+)$/;
/** Stands for the stage of a row that names none. */
const ANY_STAGE = 0;

export interface Teams {
  /** Undefined for somebody who works alone, as everybody does in a stage that has no teams. */
  teamOf(studentId: string, stage: number): string | undefined;
}

/** One row's word on one student. An empty team means working alone. */
export interface Membership {
  readonly student: Student;
  /** As the row spells it. */
  readonly team: string;
  /** None for a row that covers all the student's other stages. */
  readonly stages: readonly number[];
}

/** Names with the same key are one team. */
export function teamKey(team: string): string {
  return team.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

/** Of one student's rows, the one that holds for this stage. */
export function membershipAt<Row extends Pick<Membership, 'stages'>>(
  rows: readonly Row[],
  stage: number,
): Row | undefined {
  return rows.find(({ stages }) => stages.includes(stage)) ?? rows.find(({ stages }) => stages.length === 0);
}

export function readTeams(file: SheetFile, students: readonly Student[], course: Pick<Course, 'plans'> = {}): Teams {
  const all = readMemberships(file, students, course);
  const byStudent = groupBy(all, ({ student }) => student.id);
  const byTeam = groupBy(all, ({ team }) => teamKey(team));
  return {
    teamOf(studentId, stage) {
      if (!hasTeams(course, stage)) return undefined;
      const team = membershipAt(byStudent.get(studentId) ?? [], stage)?.team;
      return team ? byTeam.get(teamKey(team))?.[0].team : undefined;
    },
  };
}

/** A row for each student, or a row for each team with columns "member 1", "member 2" and so on. */
export function readMemberships(
  file: SheetFile,
  students: readonly Student[],
  course: Pick<Course, 'plans'> = {},
): Membership[] {
  const sheet = readSheet(file, COLUMNS, 'student,team');
  if (!sheet.has('team')) sheet.fail('no column is headed "team".');
  const memberColumns = sheet.headers.flatMap((header, index) =>
    MEMBER_HEADER.test(headerKey(header)) ? [index] : [],
  );
  if (memberColumns.length === 0) requirePerson(sheet);

  const memberships: Membership[] = [];
  const places = new Map<string, { team: string; row: number }>();
  for (const row of sheet.rows) {
    const team = row.get('team');
    const stages = stagesIn(row);
    if (team !== '' && stages.length > 0 && stages.every((stage) => !hasTeams(course, stage)))
      row.fail(
        `stage ${stages[0]} is individual, so it has no teams. To change that, give it "teams: true" in the course file.`,
      );
    const references = memberColumns.flatMap((index) => row.cells[index] || []);
    if (team === '' && references.length > 1) row.fail('this team has no name.');
    const members =
      memberColumns.length > 0
        ? references.map((reference) => theStudent(row, students, [reference]))
        : [studentIn(row, students)];
    for (const student of members) {
      memberships.push({ student, team, stages });
      for (const stage of stages.length > 0 ? stages : [ANY_STAGE]) {
        const earlier = places.get(`${stage} ${student.id}`);
        if (earlier && teamKey(earlier.team) !== teamKey(team))
          row.fail(
            `row ${earlier.row} already puts ${describe(student)} in ${earlier.team ? quote(earlier.team) : 'no team'}` +
              (stage === ANY_STAGE ? '. If they change teams, say when in a "stage" column.' : ` for stage ${stage}.`),
          );
        places.set(`${stage} ${student.id}`, { team, row: row.number });
      }
    }
  }
  return memberships;
}
