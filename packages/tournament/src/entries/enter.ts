// From a download to a tournament's folder: a new one, or the one that is being resumed.
import { randomBytes } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { printable, refuseOutWithin, withScratch, type CourseGame } from '@ludus/grading';
import type { Conditions, MatchPool } from '@ludus/runner';
import { pseudonyms } from '../event/pseudonyms.js';
import { createTournament, isTournament, readSetup, writeSetup, type Setup } from '../event/setup.js';
import { admitEntries, codeOf, tournamentRules, type RuleChoices } from './admit.js';
import { refuseChanges } from './changes.js';
import { checkClients } from './clients.js';
import { readEntries, type EntryFiles } from './entries.js';

export interface EntrySettings extends RuleChoices, EntryFiles {
  readonly syllabus: CourseGame;
  readonly conditions: Conditions;
  /** The tournament's folder. */
  readonly out: string;
  /** A folder to make ready in its place, so that `out` is only read. */
  readonly trial?: string;
  readonly pseudonyms?: boolean;
  /** Where clients are to connect. */
  readonly listen: { readonly host: string; readonly port: number };
  /** Further lines for the refusal to resume under other settings. */
  readonly resumeAdvice?: readonly string[];
  /** Called only for a new tournament. The pool is closed afterwards. */
  openPool(): Promise<MatchPool>;
  /** Something that was left out, and why. */
  notify(message: string): void;
  onProgress?(done: number, total: number): void;
}

/** Checks the entries of a download, and leaves the tournament's folder ready to be played. */
export async function enterTournament(location: string, settings: EntrySettings): Promise<Setup> {
  const { syllabus, out, trial: folder = out, notify } = settings;
  refuseOutWithin(location, out);
  const saved = isTournament(out) ? readSetup(out) : undefined;
  const rules = await tournamentRules(syllabus, settings.conditions, {
    ...settings,
    seed: settings.seed ?? saved?.seed,
  });
  await checkClients(syllabus, settings.clients ?? [], settings.listen);

  return withScratch(mkdtempSync(path.join(tmpdir(), 'ludus-entries-')), async (scratch) => {
    const entries = await readEntries(location, scratch, settings, notify);
    let setup = saved;
    if (setup) refuseChanges(out, setup, rules, entries, settings.resumeAdvice);
    else {
      needTwo(entries, `${location} has`);
      const pool = await settings.openPool();
      setup = await admitEntries(entries, { syllabus, rules, pool }, settings.onProgress).finally(() => pool.close());
    }
    for (const { id, reason } of setup.excluded) notify(`${id} takes no part. ${reason}`);
    needTwo(setup.entrants, 'That leaves');
    const named = settings.pseudonyms ? withPseudonyms(setup) : setup;
    if (!isTournament(folder)) createTournament(folder, named, codeOf(entries, { syllabus, setup }));
    else if (named !== setup) writeSetup(folder, named);
    return named;
  });
}

/** Once given, pseudonyms stay as they are. */
function withPseudonyms(setup: Setup): Setup {
  if (setup.entrants.some(({ pseudonym }) => pseudonym !== undefined)) return setup;
  const names = pseudonyms(setup.entrants.length, randomBytes(12).toString('hex'));
  return { ...setup, entrants: setup.entrants.map((entrant, index) => ({ ...entrant, pseudonym: names[index] })) };
}

function needTwo([first, second]: readonly { id: string }[], start: string): void {
  if (second) return;
  const found = first ? `only one entrant, ${printable(first.id)}` : 'no entrants';
  throw new InputError(`${start} ${found}. A tournament needs at least two, each in a file or folder of its own.`);
}
