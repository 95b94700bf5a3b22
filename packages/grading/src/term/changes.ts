// Whose grade has changed since the record's history was last added to, and why.
import { listOf } from '@ludus/core';
import { isInSection, isKnownAs } from '../course/lateness.js';
import { isComment } from '../course/mark-titles.js';
import type { GradeChange, StageGrade, Student } from '../grade/class.js';
import { readHistory, type Basis, type GradeState, type HistoryEntry } from '../record/history.js';
import { digest } from '../record/sealed.js';
import { liveMarks } from './marks.js';
import type { Settled } from './settle.js';
import type { Term } from './term.js';

/** What it is called when something of each kind is added to a basis, and when something only goes from it. */
const REASONS: Readonly<Record<string, readonly [added: string, removed: string]>> = {
  work: ['new work', 'work taken back'],
  time: ['a new time', 'a time taken back'],
  team: ['a change of team', 'a change of team'],
  mark: ['a mark', 'a mark that no longer counts'],
  excuse: ['excused', 'no longer excused'],
  regrade: ['a regrade', 'a regrade taken back'],
  setting: ['a setting', 'a setting'],
  checking: ['new cases or settings for checking', 'new cases or settings for checking'],
  slip: ['slip days at an earlier stage', 'slip days at an earlier stage'],
};
export const DROPPED = 'no longer in the class';

const token = (source: string, ...what: readonly unknown[]): string => `${source}\t${digest(...what).slice(0, 10)}`;
const keyOf = ({ id, stage }: Pick<GradeState, 'id' | 'stage'>): string => `${stage} ${id}`;

/** `states` are what the history needs to be up to date. */
export function findChanges(
  term: Term,
  history: readonly Pick<HistoryEntry, 'states'>[] = readHistory(term.record.store),
): { changes: GradeChange[]; states: GradeState[] } {
  const before = new Map(
    history
      .flatMap(({ states }) => states.map((state) => ({ ...state, id: term.people.currentId(state.id) })))
      .map((state) => [keyOf(state), state]),
  );
  const now = new Map(
    term.students.flatMap((student) => statesOf(term, student, before)).map((state) => [keyOf(state), state]),
  );
  const isInClass = new Set(term.students.map(({ id }) => id));
  for (const [key, { id, stage, maxScore }] of before)
    if (!now.has(key))
      now.set(key, {
        id,
        stage,
        score: null,
        maxScore,
        note: isInClass.has(id) ? 'nothing left to grade' : DROPPED,
        basis: {},
      });

  const changes: GradeChange[] = [];
  const states: GradeState[] = [];
  for (const [key, state] of now) {
    const was = before.get(key);
    const { id, stage, score, maxScore, note } = state;
    const hasChanged =
      !was || was.score !== score || was.note !== note || (score !== null && was.maxScore !== maxScore);
    if (!hasChanged && digest(was.basis) === digest(state.basis)) continue;
    const why = hasChanged ? whyOf(was, state) : undefined;
    states.push({ ...state, why });
    if (why !== undefined)
      changes.push({
        id,
        name: term.people.get(id)?.name ?? id,
        stage,
        from: was?.score ?? null,
        to: score,
        why,
        maxScore,
        ...(was && { fromMaxScore: was.maxScore }),
        ...(was?.note && { fromNote: was.note }),
        ...(note && { note }),
      });
  }
  return { changes, states };
}

export function noteOf({
  excused,
  withheld,
  status,
}: Pick<StageGrade, 'excused' | 'withheld' | 'status'>): string | undefined {
  return excused ? 'excused' : status === 'not-graded' ? 'not graded' : withheld;
}

function statesOf(term: Term, student: Student, before: ReadonlyMap<string, GradeState>): GradeState[] {
  const { id } = student;
  const states = term.settledOf(student).map((settled): GradeState => {
    const { stage, score, maxScore } = settled.grade;
    return { id, stage, score, maxScore, note: noteOf(settled.grade), basis: basisOf(term, settled) };
  });
  const totals = term.totalsOf(student);
  if (totals.length === 0 && !before.get(keyOf({ id, stage: null }))?.basis.mark) return states;
  const { score, maxScore } = term.gradeOf(student);
  const mark = totals.length > 0 ? [token('', totals)] : undefined;
  return [...states, { id, stage: null, score, maxScore, basis: { mark } }];
}

function basisOf(term: Term, { entry, team, grade: { stage }, slipDays }: Settled): Basis {
  const { course } = term.syllabus;
  const gathered = term.stages.find(({ number }) => number === stage);
  const attempts = team.flatMap((member) => member.attempts);
  const places = attempts.map((attempt) => term.placeOf(stage, attempt));
  const members = team.map(({ student }) => student);
  const dates = (all: typeof course.sections, isTheirs: (student: Student, name: string) => boolean): unknown[] =>
    [...(all ?? [])]
      .filter(([name]) => members.some((member) => isTheirs(member, name)))
      .map(([, stages]) => stages.get(stage));
  const { late, timezone, winBack, lateJoiners } = course;
  const policy = [
    late,
    timezone,
    course.due.get(stage),
    dates(course.sections, isInSection),
    dates(course.extensions, isKnownAs),
  ];
  const basis = {
    work: attempts.map(({ source, work, upload, track }) => token(source, work, upload?.number, track)),
    time: attempts.flatMap(({ timeSource, timing }) => (timeSource ? token(timeSource, timing) : [])),
    team: team.length > 1 ? [token('', members.map(({ id }) => id).sort())] : [],
    mark: liveMarks(gathered?.rows.get(entry.student.id) ?? []).flatMap(({ source, mark }) =>
      isComment(mark.title) ? [] : token(source, mark.title, mark.points, mark.outOf),
    ),
    excuse: entry.excusedBy === undefined ? [] : [token(entry.excusedBy)],
    regrade: places.flatMap(({ regrade }) => (regrade ? token('', regrade) : [])),
    setting: [token('', policy, course.attempts, winBack, lateJoiners, gathered?.points, gathered?.rubric)],
    checking: [...new Set(places.flatMap(({ settings }) => (settings ? token('', settings) : [])))],
    slip: slipDays < (late.slipDays ?? 0) ? [token('', (late.slipDays ?? 0) - slipDays)] : [],
  };
  return Object.fromEntries(Object.entries(basis).filter(([, tokens]) => tokens.length > 0));
}

function whyOf(was: GradeState | undefined, { basis, note, stage }: GradeState): string {
  if (note === DROPPED) return DROPPED;
  const isFirst = !was || was.note === DROPPED;
  const reasons = Object.entries(REASONS).flatMap(([kind, [added, removed]]) => {
    if (isFirst && ['setting', 'regrade', 'team', 'slip'].includes(kind)) return [];
    const [old = [], current = []] = [was?.basis[kind], basis[kind]];
    // A first check is made under settings, but not because of them.
    if (kind === 'checking' && (old.length === 0 || current.length === 0)) return [];
    const come = current.filter((one) => !old.includes(one));
    if (come.length === 0 && ['work', 'time'].includes(kind) && digest(was?.basis.team) !== digest(basis.team))
      return [];
    const changed = come.length > 0 ? come : old.filter((one) => !current.includes(one));
    const sources = [...new Set(changed.flatMap((one) => one.split('\t')[0] || []))];
    return changed.length === 0
      ? []
      : `${come.length > 0 ? added : removed}${sources.length > 0 ? ` (${listOf(sources)})` : ''}`;
  });
  if (reasons.length > 0) return [...new Set(reasons)].join(', ');
  if (isFirst) return 'nothing handed in';
  if (stage === null) return "a stage's grade";
  if (note === 'not graded') return 'its result is missing or damaged';
  return was.note === 'not graded'
    ? 'checked now'
    : basis.work
      ? 'checked again'
      : "what is known of the class's other work";
}
