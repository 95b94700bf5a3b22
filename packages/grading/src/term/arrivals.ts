// Each student's hand-ins at one stage, in the order in which they came. A download has the whole class's work each
// time, so most of what it holds has been seen before.
import type { Unmatched } from '../grade/class.js';
import { attemptsIn, ofKind, standing, type Fact, type HandIn } from '../record/facts.js';
import { isAlike } from '../sheets/students.js';
import { ownersOf, type Owners } from './owners.js';
import type { People } from './people.js';

export interface Arrival {
  /** As it was last seen, since an LMS may change its mind about what is late. */
  handIn: HandIn;
  download: Fact<'download'>;
  /** The name of the download that first had it. */
  readonly source: string;
  /** The place of that download among the facts. */
  readonly place: number;
  /** The LMS has it under a group's name. */
  isGroups: boolean;
}

export interface Arrivals {
  /** By the student's id. */
  readonly all: ReadonlyMap<string, readonly Arrival[]>;
  readonly unmatched: readonly Unmatched[];
  readonly suspects: ReadonlySet<string>;
  /**
   * The hand-in that a sheet's word on a student is about: the one in the download that came with the sheet, or else the
   * last before it, or else their first. Undefined if that one has been taken back.
   */
  meantBy(sheet: Fact<'times' | 'roster'>, studentId: string): Arrival | undefined;
}

export function arrivalsAt(stage: number, facts: readonly Fact[], people: People): Arrivals {
  const stands = new Set(standing(facts));
  const downloads = ofKind(facts, 'download').filter(({ stages }) => stages.includes(stage));
  const owners = new Map(downloads.map((download) => [download, ownersOf(download, stage, people)]));
  const all = new Map<string, Arrival[]>();
  /** By download and then by student: the last of theirs in it. */
  const held = new Map<Fact, Map<string, Arrival>>();
  const lastByName = new Map<string, Arrival>();

  for (const [download, { work }] of owners) {
    if (!stands.has(download)) continue;
    const own = new Map<string, Arrival>();
    held.set(download, own);
    for (const [id, latest] of work) {
      const arrivals = all.get(id) ?? [];
      all.set(id, arrivals);
      const [author] = latest.authors;
      const student = people.get(id);
      const isGroups =
        download.layout === 'canvas' &&
        author !== undefined &&
        student !== undefined &&
        author.name !== author.id &&
        !/^anon$/i.test(author.name) &&
        !isAlike(author.name, student);
      for (const handIn of attemptsIn([latest])) {
        const isSame = (one: Arrival | undefined): boolean =>
          one?.handIn.work === handIn.work && stampOf(one.handIn) === stampOf(handIn);
        // With no time or number on it, work that was seen before may have been handed in again, after other work.
        const seen =
          stampOf(handIn) === undefined ? [lastByName.get(`${id} ${download.source}`), arrivals.at(-1)] : arrivals;
        const arrival = seen.find(isSame) ?? {
          handIn,
          download,
          source: download.source,
          place: facts.indexOf(download),
          isGroups,
        };
        if (!arrivals.includes(arrival)) arrivals.push(arrival);
        own.set(id, Object.assign(arrival, { handIn, download, isGroups }));
        lastByName.set(`${id} ${download.source}`, arrival);
      }
    }
  }

  const place = new Map(facts.map((fact, index) => [fact.id, index]));
  const takenBackAt = new Map(ofKind(facts, 'take-back').map(({ id, fact }) => [fact, place.get(id) ?? 0]));
  const current = [...owners].filter(([download]) => stands.has(download));
  return {
    all,
    unmatched: stillUnmatched(current, all),
    suspects: new Set(current.flatMap(([, { suspects }]) => suspects)),
    meantBy(sheet, id) {
      const given = place.get(sheet.id) ?? 0;
      const having = downloads.filter(
        (download) =>
          owners.get(download)?.work.has(id) &&
          (place.get(download.id) ?? 0) < given &&
          given < (takenBackAt.get(download.id) ?? Infinity),
      );
      const download = having.find((one) => one.id === sheet.download) ?? having.at(-1);
      return download ? held.get(download)?.get(id) : all.get(id)?.[0];
    },
  };
}

/** What tells one handing in of the same files from another. */
function stampOf({ submittedAt, upload }: HandIn): string | number | undefined {
  return submittedAt ?? upload?.number;
}

/** Not what has since been given again under a name that matched, nor the stray files of a download's older versions. */
function stillUnmatched(downloads: readonly [Fact<'download'>, Owners][], all: Arrivals['all']): Unmatched[] {
  const placed = new Set([...all.values()].flat().map(({ handIn }) => handIn.work));
  return downloads.flatMap(([download, { unmatched, work }]) => {
    if (downloads.findLast(([{ source }]) => source === download.source)?.[0] === download)
      return [...download.unmatched, ...unmatched];
    const matched = new Set(work.values());
    const lost = download.handIns.filter((handIn) => !matched.has(handIn) && !placed.has(handIn.work));
    return unmatched.filter(({ file }) => lost.some(({ label }) => label === file));
  });
}
