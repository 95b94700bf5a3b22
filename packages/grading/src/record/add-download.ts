// A download, as a fact and the files that it refers to.
import path from 'node:path';
import { InputError, type Track } from '@ludus/core';
import { readDownload, type ReadingSettings } from '../download/read-download.js';
import type { Submission } from '../grade/class.js';
import { attemptsIn, ofKind, standing, type Fact, type HandIn, type NewFact } from './facts.js';
import type { TermRecord } from './record.js';
import { digest } from './sealed.js';
import { hasWork, packWork, WORK } from './work.js';

export interface UnpackedDownload {
  readonly fact: NewFact<'download'>;
  /** Puts the files of these hand-ins into the record's store, or mends them there. */
  keepWork(record: TermRecord, handIns: readonly HandIn[]): void;
}

/** `location` is a zip or a folder. Nothing is added to a record yet. */
export async function unpackDownload(
  location: string,
  scratch: string,
  { stages, track, isStudent }: ReadingSettings & { readonly stages: readonly number[]; readonly track: Track },
): Promise<UnpackedDownload> {
  const { layout, submissions, unmatched } = await readDownload(location, scratch, { isStudent, withEarlier: true });
  if (submissions.length === 0) {
    const first = unmatched[0] ? ` ${unmatched[0].file}: ${unmatched[0].reason}` : '';
    throw new InputError(`${location} holds no submissions, so nothing was graded.${first}`);
  }
  // The files are read again when they are kept, since a whole class's may not fit in memory.
  const packers = new Map<string, () => Uint8Array>();
  const handInOf = ({ folder: _, read, earlier, ...rest }: Submission): HandIn => {
    const pack = (): ReturnType<typeof packWork> => packWork(read?.() ?? new Map(), rest.refused);
    const { hash } = pack();
    packers.set(hash, () => pack().bytes);
    return { ...rest, work: hash, ...(earlier && { earlier: earlier.map(handInOf) }) };
  };
  const source = path.basename(path.resolve(location));
  return {
    fact: { kind: 'download', source, stages, layout, track, handIns: submissions.map(handInOf), unmatched },
    keepWork({ store }, handIns) {
      for (const { work } of attemptsIn(handIns)) {
        const bytes = hasWork(store, work) ? undefined : packers.get(work)?.();
        if (bytes) store.put(WORK + work, bytes);
      }
    },
  };
}

/** The same download again, under its own name or another, adds nothing. So a rerun never makes old work the latest. */
export function addDownload(record: TermRecord, fact: NewFact<'download'>): Fact<'download'> {
  const contentOf = ({ layout, track, handIns, unmatched }: NewFact<'download'>): string =>
    digest(layout, track, handIns, unmatched);
  const earlier = ofKind(standing(record.facts), 'download').filter(({ stages }) =>
    fact.stages.every((stage) => stages.includes(stage)),
  );
  const newest = earlier.filter((one) => earlier.findLast(({ source }) => source === one.source) === one);
  const content = contentOf(fact);
  // One that has since been given again with another name and track has to be added anew, to put the track back.
  const isLastTrack = earlier.at(-1)?.track === fact.track;
  const known = [...newest, ...earlier.filter(({ source }) => source !== fact.source)].find(
    (one) => isLastTrack && contentOf(one) === content,
  );
  return known ?? record.add(fact);
}
