// The record's facts about one stage, gathered into an entry for each student.
import { listOf, plural, quote, type Track } from '@ludus/core';
import type { CourseStage } from '../check/course-game.js';
import type { Course } from '../course/course.js';
import { chargesLateness } from '../course/lateness.js';
import { rubricOf } from '../course/marking.js';
import type { Student, Unmatched } from '../grade/class.js';
import type { StageOutcome } from '../grade/submission.js';
import { groupBy } from '../group-by.js';
import { ofKind, standing, type Fact, type ImportedGrade } from '../record/facts.js';
import type { Marking } from '../record/markings.js';
import { hasTeams } from '../course/stage-plan.js';
import { arrivalsAt } from './arrivals.js';
import { attemptsOf, importedAttempt } from './attempts.js';
import type { Attempt, Entry, StageEntries } from './entry.js';
import { excusesAt } from './excuses.js';
import { mergeRows, rowsAt, type GivenRow } from './marks.js';
import type { People } from './people.js';
import { statedTimes } from './stated-times.js';
import { ALL_ALONE, teamsAt } from './teams.js';

/** A section of this size in which nobody has work has probably not been downloaded. */
const WHOLE_SECTION = 5;

export interface TermFacts {
  readonly course: Course;
  readonly facts: readonly Fact[];
  readonly markings: readonly Marking[];
  readonly people: People;
  /** By the student's id. */
  readonly tracks: ReadonlyMap<string, Track>;
  /** By the stage's number: the name of its assignment in the LMS. */
  readonly assignments: ReadonlyMap<number, string>;
  outcomeOf(stage: number, attempt: Attempt): StageOutcome;
}

export interface GatheredStage extends StageEntries {
  /** By the student's id, before they are merged. */
  readonly rows: ReadonlyMap<string, readonly GivenRow[]>;
  readonly unmatched: readonly Unmatched[];
  /** What the instructor should know of the stage as a whole. */
  readonly notices: readonly string[];
}

export function gatherStage(term: TermFacts, { number, stage, settings }: CourseStage): GatheredStage {
  const { course, facts, people } = term;
  const rubric = rubricOf(course, number);
  const arrivals = arrivalsAt(number, facts, people);
  const { teams, queries, areGiven } = hasTeams(course, number) ? teamsAt(number, facts, people) : ALL_ALONE;
  const stated = statedTimes(number, term, arrivals, teams);
  const rows = rowsAt(number, facts, term.markings, people, rubric);
  const excuses = excusesAt(number, course, people, term.assignments);
  const imported = importedAt(number, term);
  const lists = people.listsOf(number);
  const joiners = people.joinedAfter(number);
  const teamsWithWork = new Set([...arrivals.all.keys()].flatMap((id) => teams.get(id) ?? []));

  const entries = people.everyone.map((person): Entry => {
    const student = people.atStage(person, lists);
    const { id } = student;
    const team = teams.get(id);
    const sources = {
      course,
      stage: number,
      student,
      track: term.tracks.get(id),
      stated,
      outcomeOf: (attempt: Attempt) => term.outcomeOf(number, attempt),
    };
    const old = imported.get(id);
    const before = old && importedAttempt(sources, ...old);
    const own = attemptsOf(sources, arrivals.all.get(id) ?? [], before);
    const isGivenAgain = own.length > 0 || (team !== undefined && teamsWithWork.has(team));
    const merged = mergeRows(rows.get(id) ?? []);
    const query = queries.get(id);
    return {
      ...merged,
      student,
      team,
      attempts: before && !isGivenAgain ? [before] : own,
      excusedBy: excuses.excusedBy(student) ?? merged.excusedBy,
      flags: query === undefined ? [] : [query],
    };
  });

  const hasWork = new Set(entries.filter(({ attempts }) => attempts.length > 0).map(({ student }) => student.id));
  const groups = areGiven
    ? []
    : entries.flatMap(({ attempts }) => attempts.at(-1) ?? []).filter(({ isGroups }) => isGroups);
  const earlierTeams = areGiven ? new Map<string, string>() : lastTeamsBefore(number, term);
  const earlierWithWork = new Set([...hasWork].map((id) => earlierTeams.get(id)));
  const idleSections = [...groupBy(entries, ({ student }) => student.section ?? '')]
    .filter(
      ([section, all]) =>
        section !== '' && all.length >= WHOLE_SECTION && !all.some(({ student }) => hasWork.has(student.id)),
    )
    .map(([section]) => section);
  const isDownloaded = ofKind(standing(facts), 'download', 'import').some(
    (fact) => fact.stages.includes(number) && !('isDirect' in fact),
  );
  const joinedLate = ({ id }: Student): boolean => joiners.has(id);

  /** Somebody with no work gets 0 only if nothing suggests that the record is short of something. */
  const doubtAbout = (student: Student): Entry['doubt'] => {
    const doubt = (short: string, cause: string): Entry['doubt'] => ({
      short,
      flag: `no work, and no score yet. ${cause}`,
    });
    const [team, assignment] = [earlierTeams.get(student.id), excuses.mayBeExcused(student)];
    if (joinedLate(student))
      return course.lateJoiners === 'zero'
        ? undefined
        : doubt(
            'joined late',
            'They were not on its roster. Give their work, excuse them, or set "lateJoiners" in the course file.',
          );
    if (arrivals.suspects.has(student.id))
      return doubt('work may be unmatched', 'One of the unmatched hand-ins could be theirs.');
    if (assignment !== undefined)
      return doubt(
        'may be excused',
        `They are excused from ${quote(assignment)}. Say which assignment is this stage's with "assignment" in the course file.`,
      );
    if (groups.length > 0)
      return doubt('may be in a group', 'They may be in one of the groups. Say who is with --teams.');
    if (team !== undefined && earlierWithWork.has(team))
      return doubt(
        'may be in a team',
        `They were in the team ${quote(team)}, which has work. Say who works with whom at this stage with --teams.`,
      );
    if (queries.has(student.id)) return doubt('team in doubt', 'Their team is in doubt.');
    if (isDownloaded && idleSections.includes(student.section ?? '') && hasWork.size > 0)
      return doubt(
        'in a section with no work',
        `Nobody in section ${student.section} has any. Is its download still to come?`,
      );
    return undefined;
  };

  const untimed = [...arrivals.all].filter(([, all]) => {
    const last = all.at(-1);
    return last && last.download.layout !== 'canvas' && last.handIn.submittedAt === undefined && !stated.has(last);
  });
  const hasTimes = ofKind(standing(facts), 'times').some(({ stages }) => stages.includes(number));
  const notices = [
    ...new Set(queries.values()),
    ...(groups.length > 0
      ? [
          `${listOf(groups.slice(0, 3).map(({ label }) => label ?? ''))}${groups.length > 3 ? ' and others' : ''}: these look like the hand-ins of groups, which Canvas lists under one member. Say who is in each with --teams.`,
        ]
      : []),
    ...(untimed.length > 0 && !hasTimes && course.due.has(number) && chargesLateness(course.late)
      ? [
          `nothing says when ${plural(untimed.length, 'hand-in')} came, so none of those counts as late. Give the times of any late ones with --times.`,
        ]
      : []),
  ];
  return {
    number,
    title: stage.title,
    points: settings.points,
    rubric,
    rows,
    unmatched: arrivals.unmatched,
    notices: notices.map((notice) => `Stage ${number}: ${notice}`),
    entries: entries.map((entry) => {
      if (hasWork.has(entry.student.id)) return entry;
      const isExcusedAsNew = course.lateJoiners === 'excused' && joinedLate(entry.student) && entry.team === undefined;
      return {
        ...entry,
        doubt: doubtAbout(entry.student),
        excusedBy: entry.excusedBy ?? (isExcusedAsNew ? 'the course file' : undefined),
      };
    }),
  };
}

/** By the student's id. Of several imports, the last that has a result for them. */
function importedAt(stage: number, { facts, people }: TermFacts): Map<string, [Fact<'import'>, ImportedGrade]> {
  const found = new Map<string, [Fact<'import'>, ImportedGrade]>();
  for (const fact of ofKind(standing(facts), 'import'))
    for (const grade of fact.grades.filter((one) => one.stage === stage)) {
      const id = people.find(grade.student)?.id ?? '';
      if (grade.check !== undefined || (grade.problem !== undefined && !found.has(id))) found.set(id, [fact, grade]);
    }
  return found;
}

function lastTeamsBefore(stage: number, { facts, people }: TermFacts): ReadonlyMap<string, string> {
  for (let earlier = stage - 1; earlier >= 1; earlier--) {
    const { areGiven, teams } = teamsAt(stage, facts, people, earlier);
    if (areGiven) return teams;
  }
  return new Map();
}
