// A made-up term with a record in memory. A test that uses it mocks the runner with made-up-players.ts.
import path from 'node:path';
import { folder } from '../../../tooling/test/ludus.js';
import { applyCourse } from '../src/check/course-game.js';
import { parseCourse } from '../src/course/course.js';
import type { StudentGrade } from '../src/grade/class.js';
import { gradeInto, type GradeRun } from '../src/grade/grade-download.js';
import { memoryStore as inMemory } from '../src/store/memory-store.js';
import { textIn, type Store } from '../src/store/store.js';
import { trialStore } from '../src/store/trial-store.js';
import { reportTermIn, type TermSettings } from '../src/term/report-term.js';
import { conditions, counting, game, gamePackage, poolOf } from './made-up.js';

export function memoryStore(entries = new Map<string, Uint8Array>()): Store & { entries: Map<string, Uint8Array> } {
  return { ...inMemory('term', entries), entries, nameOf: (key) => `term/${key}`.replace(/\/$/, '') };
}

/** Each of three stages is out of 20, and due at noon on the 10th of January, February and March. */
export const DATES = `timezone: UTC
stages:
  1: { due: 2030-01-10 12:00 }
  2: { due: 2030-02-10 12:00 }
  3: { due: 2030-03-10 12:00 }
`;
export const COURSE = `${DATES}late: { perDay: 10% }\n`;
export const ROSTER = 'id,name,section\nada,Ada Park,A\nben,Ben Quill,A\ncy,Cy Hall,B\n';

/** A sheet is its text, or its name and its text. */
type Sheet = string | readonly [name: string, text: string];

export interface Run extends Partial<
  Pick<GradeRun, 'takeBack' | 'regrade' | 'student' | 'dryRun' | 'newSecret' | 'ludusVersion'>
> {
  readonly stage?: number;
  /** By a student's id or a file's path: the player, such as '3' for 15 points. */
  readonly work?: Record<string, string | Uint8Array>;
  /** Of the download. */
  readonly name?: string;
  readonly roster?: Sheet;
  readonly teams?: Sheet;
  readonly times?: Sheet;
  readonly tracks?: Sheet;
  readonly marks?: readonly Sheet[];
  readonly store?: Store;
}

export function sheetOf(sheet: Sheet, kind: string) {
  const [name, text] = typeof sheet === 'string' ? [`${kind}.csv`, sheet] : sheet;
  return { name, content: Buffer.from(text) };
}

export class MadeUpTerm {
  readonly home = folder({ 'ludus.secret': 'made-up' });
  /** The hash of each player that has been run, once for each stage. */
  checked: string[] = [];

  constructor(
    public course = COURSE,
    public store = memoryStore(),
  ) {}

  get syllabus() {
    const course = { ...parseCourse(this.course, 'ludus.yaml', []), file: path.join(this.home, 'ludus.yaml') };
    return applyCourse(course, {
      game: { ...game, title: 'Demo', stages: [counting, counting, counting] },
      gamePackage,
    });
  }

  async grade({
    stage,
    work,
    name = 'download',
    store = this.store,
    roster,
    teams,
    times,
    tracks,
    marks,
    ...rest
  }: Run = {}) {
    const { syllabus } = this;
    const files = Object.entries(work ?? {}).map(([id, code]) => [
      `${name}/${id.includes('.') ? id : `${id}/player.py`}`,
      code,
    ]);
    const given = Object.entries({ roster, teams, times, tracks }).flatMap(([kind, sheet]) =>
      sheet ? [[kind, sheetOf(sheet, kind)]] : [],
    );
    const seen = new Set<string>();
    const pool = poolOf((length, { player, seed }) => {
      if (length === 1 && !seen.has(seed)) this.checked.push(player.hash);
      seen.add(seed);
      return { value: length! <= Number(player.hash[0]) ? length : -5 };
    });
    this.checked = [];
    const { results } = await gradeInto(rest.dryRun ? trialStore(store, memoryStore()) : store, folder(), {
      syllabus,
      conditions,
      ludusVersion: '1.0.0',
      download: work && path.join(folder(Object.fromEntries(files)), name),
      stage: stage === undefined ? undefined : syllabus.stages[stage - 1],
      sheets: { ...Object.fromEntries(given), marks: marks?.map((sheet) => sheetOf(sheet, 'marks')) },
      pages: { classReport: () => '', feedbackPage: (_, student) => JSON.stringify(student) },
      similarity: { compare: false } as GradeRun['similarity'],
      openTrack: async (track) => ({ ...syllabus, gamePackage: { ...gamePackage, track } }),
      openPool: async () => pool,
      ...rest,
    });
    const of = (id: string) => results.students.find((one) => one.id === id || one.aliases.includes(id))!;
    return {
      ...results,
      of,
      /** Everybody's, in order. */
      scores: results.students.map(({ score }) => score),
      said: results.changes!.map(({ id, stage: at, from, to, why }) => `${id} ${at}: ${from} > ${to}, ${why}`),
      page: (id: string): StudentGrade => JSON.parse(this.read(of(id).feedback!)),
    };
  }

  report(now = '2031-01-01T00:00:00Z', study?: TermSettings['study']) {
    const { results, study: bytes } = reportTermIn(this.store, { syllabus: this.syllabus, now, study });
    return { ...results, scores: results.students.map(({ score }) => score), study: new TextDecoder().decode(bytes) };
  }

  read(key: string): string {
    return textIn(this.store, key) ?? '';
  }

  lines(key = 'gradebook.csv'): string[] {
    return this.read(key).trimEnd().split('\r\n');
  }
}

/** A Canvas gradebook of three, with one assignment's cells by id. */
export function canvasRoster(
  header = 'Demo stage 1 (5512)',
  points = '20.00',
  cells: Record<number, string> = {},
): string {
  const rows = [
    ['Park, Ada', 4101],
    ['Quill, Ben', 4102],
    ['Hall, Kim', 4103],
  ] as const;
  return [
    `Student,ID,SIS User ID,SIS Login ID,Section,${header}`,
    `    Points Possible,,,,,${points}`,
    ...rows.map(([name, id]) => `"${name}",${id},00${id},u${id},A,${cells[id] ?? ''}`),
    '',
  ].join('\n');
}
