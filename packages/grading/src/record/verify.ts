import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { zipped, type ZipEntry } from '../download/zip.js';
import { fileStore } from '../store/file-store.js';
import type { Store } from '../store/store.js';
import { CHECK, CHECKS } from './checks.js';
import { attemptsIn, ofKind, type Fact } from './facts.js';
import { HISTORY, lastRun, RUN } from './history.js';
import { MARKING, MARKINGS } from './markings.js';
import { FACT, FACTS, HEAD, HEAD_KEY, noRecord, RECORD, TermRecord, type Head } from './record.js';
import { entriesIn, numbered, openSealed, type SealedKind } from './sealed.js';
import { hasWork, WORK } from './work.js';

export interface Verification {
  /** How many entries were read. */
  readonly entries: number;
  readonly problems: readonly { readonly file: string; readonly problem: string; readonly remedy: string }[];
}

const RESTORE = 'Put it back from a backup.';

/** Reads all of a record, and compares each entry with its checksum. */
export function verifyRecord(store: Store): Verification {
  if (!TermRecord.isIn(store)) throw noRecord(store);
  const problems: Verification['problems'][number][] = [];
  let entries = 0;
  const open = <T>(key: string, kind: SealedKind, remedy = RESTORE): T | undefined => {
    const { value, damage } = openSealed<T>(store, key, kind);
    entries++;
    if (damage !== undefined) problems.push({ file: store.nameOf(key), problem: damage, remedy });
    return value;
  };
  const count = open<Head>(HEAD_KEY, HEAD)?.facts ?? entriesIn(store, FACTS).length;
  const facts = Array.from({ length: count }, (_, index) => open<Fact>(numbered(FACTS, index + 1), FACT) ?? []).flat();
  for (const [work, source] of workIn(facts)) {
    entries++;
    if (!hasWork(store, work))
      problems.push({
        file: store.nameOf(WORK + work),
        problem: 'it is missing or damaged',
        remedy: `Give ${source} again, or put it back from a backup.`,
      });
  }
  for (const key of importedChecksIn(facts)) open(key, CHECK);
  for (const key of entriesIn(store, MARKINGS)) open(key, MARKING);
  const runs = lastRun(store);
  for (let run = 1; run <= runs; run++) open(numbered(HISTORY, run), RUN, `No grade depends on it. ${RESTORE}`);
  for (const key of entriesIn(store, CHECKS))
    if (!isReleasedCheck(store, key)) open(key, CHECK, 'Grade its stage again, which makes it anew.');
  return { entries, problems };
}

/** `otherwise` starts the refusal: "Nothing was merged". */
export function requireWhole(store: Store, otherwise: string): void {
  const [first] = verifyRecord(store).problems;
  if (first) throw new InputError(`${otherwise}, since ${first.file} is not whole: ${first.problem}. ${first.remedy}`);
}

/** By hash: the name of a download that has it. */
export function workIn(facts: readonly Fact[]): Map<string, string> {
  return new Map(
    ofKind(facts, 'download').flatMap(({ handIns, source }) =>
      attemptsIn(handIns).map(({ work }) => [work, source] as const),
    ),
  );
}

export function importedChecksIn(facts: readonly Fact[]): Set<string> {
  return new Set(ofKind(facts, 'import').flatMap(({ grades }) => grades.flatMap(({ check }) => check ?? [])));
}

/** A folder that was imported still has its cache, which nothing reads any more. */
function isReleasedCheck(store: Store, key: string): boolean {
  return new TextDecoder().decode(store.get(key)?.subarray(0, 40)).startsWith('{"format":"ludus-graded-stage"');
}

/** All else in a results folder follows from these. */
export function recordKeys(store: Store): string[] {
  return [...store.list(RECORD), ...entriesIn(store, CHECKS)];
}

/** Writes a zip that is the record again when it is unpacked. */
export async function backUpRecord(store: Store, file: string): Promise<{ entries: number }> {
  if (existsSync(file))
    throw new InputError(`${file} is already there, so nothing was written. Give the backup another name.`);
  requireWhole(store, 'No backup was made');
  const keys = recordKeys(store);
  function* entries(): Generator<ZipEntry> {
    for (const name of keys) {
      const content = store.get(name);
      if (content) yield { name, content };
    }
  }
  await fileStore(path.dirname(file)).putStream(path.basename(file), zipped(entries()));
  return { entries: keys.length };
}
