// Moodle's offline grading worksheet, in English, German, Spanish or French.
import { DAY_MINUTES, type Timing } from '../course/lateness.js';
import { parseMoment } from '../course/moments.js';
import type { Row, Sheet } from './sheet.js';

export const WORKSHEET_COLUMNS = {
  group: ['group', 'gruppe', 'grupo', 'groupe'],
  grade: ['grade', 'bewertung', 'calificación', 'note'],
  maximum: ['maximumgrade', 'bestwertung', 'calificaciónmáxima', 'notemaximale'],
  scale: ['scale', 'skala', 'escala', 'barème'],
  status: ['status', 'estado', 'estatus', 'statut'],
  submitted: ['lastmodifiedsubmission'],
  modified: [
    'lastmodifiedgrade',
    'zuletztgeändertbewertung',
    'últimamodificacióncalificación',
    'dernièremodificationnote',
  ],
} as const;
type Column = keyof typeof WORKSHEET_COLUMNS;

const DRAFT = /^(draft|entwurf|borrador|brouillon)/i;
const SUBMITTED = /^(submitted|zur bewertung|enviado|remis)/i;
const EXTENSION = /^(extension|verlängerung|abgabeende|prórroga|extensión|ampliación|prolongation)/i;
const UNITS: readonly (readonly [RegExp, minutes: number])[] = [
  [/^(years?|jahre?|años?|ans?|années?)$/, 365 * DAY_MINUTES],
  [/^(days?|tagen?|tag|días?|jours?)$/, DAY_MINUTES],
  [/^(hours?|stunden?|horas?|heures?)$/, 60],
  [/^(mins?|minutes?|minuten|minutos?)$/, 1],
  [/^(s|secs?|seconde?s?|sekunden?|segundos?)$/, 0],
];

export interface WorksheetStatus extends Timing {
  /** It was uploaded, and never submitted. The download has it all the same. */
  readonly isDraft: boolean;
}

/** Undefined for a row whose status says nothing of work. */
export function statusIn(row: Row<Column>): WorksheetStatus | undefined {
  const [first = '', ...parts] = row.get('status').split(/ +\p{Pd}(?: +|$)/u);
  const isDraft = DRAFT.test(first);
  // The only other part with a number in it is the date of an extension.
  const late = parts.find((part) => /\d/.test(part) && !EXTENSION.test(part) && !/\bearly\b/i.test(part));
  if (!isDraft && !SUBMITTED.test(first) && late === undefined) return undefined;
  const moment = parseMoment(row.get('submitted'));
  // Moodle counts a draft's lateness up to the moment at which the worksheet is made.
  const isOverdue = /overdue|überfällig|retrasad|en retard de/i.test(late ?? '');
  const lateMinutes = late === undefined ? 0 : isOverdue ? undefined : minutesIn(late);
  return { isDraft, markedLate: late !== undefined, submittedAt: moment.ok ? moment.value : undefined, lateMinutes };
}

/** "2 days 3 hours late". Undefined unless every number in it is understood. */
function minutesIn(text: string): number | undefined {
  const amounts = [...text.toLowerCase().matchAll(/(\d+)\s*(\p{L}*)/gu)].map(
    ([, count, unit = '']) => Number(count) * (UNITS.find(([names]) => names.test(unit))?.[1] ?? NaN),
  );
  const minutes = amounts.reduce((sum, amount) => sum + amount, 0);
  return Number.isNaN(minutes) ? undefined : minutes;
}

/** A worksheet has a word and a number in its first column, and two headers such as "Modified (a)" and "Modified (b)". */
export function isOtherLanguage({ headers, rows }: Sheet<never>): boolean {
  const stems = headers.flatMap((header) => /^(.+?) ?[(（][^\d]+[)）]$/.exec(header)?.[1] ?? []);
  return new Set(stems).size < stems.length && rows.every(({ cells }) => /^\p{L}\D*\d+$/u.test(cells[0] ?? ''));
}
