// A row for each student who began the course, with no name or id in it.
import { groupBy } from '../group-by.js';
import type { TermRecord } from '../record/record.js';
import type { Rows } from '../sheets/gradebook.js';
import { parseNumber } from '../sheets/sheet.js';
import { hasCompleted, shareOfPoints, type Participant } from './groups.js';
import type { Survey } from './survey.js';

/** A section with fewer than this is not named, since that would come close to naming its students. */
const SMALLEST_SECTION = 5;

/** The rows are in the order of their codes, which are the same in every export of one record. */
export function studyRows(
  record: TermRecord,
  all: readonly Participant[],
  stages: readonly number[],
  surveys: ReadonlyMap<string, Survey>,
): Rows {
  const sections = groupBy(all, ({ section = '' }) => section);
  const percent = (share: number | undefined): number | '' =>
    share === undefined ? '' : Math.round(share * 1000) / 10;
  const rows = all.map((one) => {
    const { id, section = '', track, dropped } = one;
    const ofStages = stages.flatMap((number) => {
      const grade = one.stages.find(({ stage }) => stage === number);
      const hasScore = grade && grade.score !== null && grade.maxScore > 0 && !(dropped && grade.status === 'missing');
      return [
        percent(hasScore ? (grade.score ?? 0) / grade.maxScore : undefined),
        grade && grade.status !== 'missing' ? 'yes' : 'no',
      ];
    });
    const answers = [...surveys.values()].flatMap(({ questions, answers: given }) =>
      questions.map((_, index) => given.get(id)?.[index] ?? '').map((text) => parseNumber(text) ?? text),
    );
    const shown = (sections.get(section)?.length ?? 0) >= SMALLEST_SECTION ? section : '';
    return [
      `p-${record.codeOf('study', id).slice(0, 10)}`,
      shown,
      track,
      dropped ? 'yes' : 'no',
      hasCompleted(one) ? 'yes' : 'no',
      percent(shareOfPoints(one)),
      ...ofStages,
      ...answers,
    ];
  });
  return [
    [
      ...['participant', 'section', 'track', 'dropped', 'completed', 'total %'],
      ...stages.flatMap((stage) => [`stage ${stage} %`, `stage ${stage} handed in`]),
      ...[...surveys].flatMap(([when, { questions }]) => questions.map((question) => `${when}: ${question}`)),
    ],
    ...rows.sort(([a = ''], [b = '']) => (a < b ? -1 : 1)),
  ];
}
