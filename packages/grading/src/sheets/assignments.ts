// The assignments that an LMS's gradebook export has, and which of them is a stage's.
import { isPointsRow, type Roster } from './roster.js';
import { headerKey, parseNumber } from './sheet.js';

export interface Assignment {
  readonly header: string;
  readonly column: number;
  readonly title: string;
  readonly id?: string;
  /** What the LMS has it out of. */
  readonly points?: number;
}

const HEADERS: Partial<Record<Roster['lms'], RegExp>> = {
  canvas: /^(?<title>.+) \((?<id>\d+)\)$/,
  blackboard: /^(?<title>.+?) ?(?:\[(?:Total Pts: (?<points>[\d.,]+))?[^[\]]*\] ?)?\|(?<id>\d+)$/i,
  brightspace: /^(?<title>.+) Points Grade(?: <(?:.*MaxPoints:(?<points>[\d.,]+))?.*>)?$/i,
};

export function assignmentsIn({ lms, sheet }: Roster): Assignment[] {
  const possible = sheet.rows.find(isPointsRow);
  return sheet.headers.flatMap((header, column) => {
    const {
      title,
      id,
      points = possible?.cells[column] ?? '',
    } = HEADERS[lms]?.exec(header.normalize('NFKC'))?.groups ?? {};
    // Of a point and a comma together, the first only groups the thousands.
    const number = parseNumber(points.replace(/(?<=\d)[.,](?=\d{3}[.,])/, ''));
    return title === undefined ? [] : [{ header, column, title, id, points: number || undefined }];
  });
}

/** Those that go by this title, this id or this whole header. */
export function assignmentsNamed(roster: Roster, name: string): Assignment[] {
  const all = assignmentsIn(roster);
  const exact = all.filter(({ header, title, id }) => [header, title, id].includes(name));
  return exact.length > 0 ? exact : all.filter(({ title }) => headerKey(title) === headerKey(name));
}

export const isExcusedCell = (cell: string | undefined): boolean => /^(ex|excused|exempt(ed)?)$/i.test(cell ?? '');
