// Who has entered a tournament.
import { readFileSync } from 'node:fs';
import { InputError, nearest, quote } from '@ludus/core';
import { enrol, readDownload, readRoster, type Student, type Submission, type Work } from '@ludus/grading';
import { decodeText, hashSource, readFiles } from '@ludus/runner';

export interface Entry {
  readonly id: string;
  readonly name: string;
  /** Of its files, so that a resumed tournament can tell that they are the same. */
  readonly hash: string;
  /** A client has none. */
  readonly work?: Work;
}

export interface EntryFiles {
  /** It gives names, and further ids to opt out by. */
  readonly roster?: string;
  /** Those who take no part, one to a line. */
  readonly optOut?: string;
  /** The names of entrants who connect live. */
  readonly clients?: readonly string[];
}

interface KnownEntry extends Entry {
  /** Every id, name and e-mail address of its authors. */
  readonly knownAs: readonly string[];
}

/**
 * The entries of a download, which is unpacked under `scratch`. They are in the order of their ids, so that the order of
 * the download decides nothing.
 */
export async function readEntries(
  location: string,
  scratch: string,
  { roster, optOut, clients = [] }: EntryFiles,
  notify: (message: string) => void,
): Promise<Entry[]> {
  const download = await readDownload(location, scratch);
  for (const { file, reason } of download.unmatched) notify(`${file} is not an entry. ${reason}`);
  const enrolment = roster === undefined ? undefined : enrol(download, readRoster(roster));
  const entries = new Map<string, KnownEntry>();
  for (const submission of download.submissions) {
    const entry = entryOf(
      submission,
      enrolment?.students.filter(({ id }) => enrolment.work.get(id) === submission),
    );
    const id = entries.has(entry.id) ? `${entry.id} (${submission.label})` : entry.id;
    entries.set(id, { ...entry, id });
  }
  for (const id of clients) {
    if (entries.has(id)) throw new InputError(`--client ${id}: there is already an entrant of that name.`);
    entries.set(id, { id, name: id, hash: 'client', knownAs: [] });
  }
  const all = [...entries.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  const staying = optOut === undefined ? all : withoutOptOuts(all, optOut);
  if (staying.length < all.length) notify(`${all.length - staying.length} opted out.`);
  return staying;
}

/** `listed` are its authors as the roster has them. Some downloads run a name together, or give only a username. */
function entryOf(submission: Submission, listed: readonly Student[] = []): KnownEntry {
  const { authors, label, folder, refused } = submission;
  const names = (authors.length === 1 && listed[0] ? [listed[0]] : authors).map(({ name }) => name);
  return {
    id: authors.map(({ id }) => id).join('+') || label,
    name: names.join(' & ') || label,
    hash: refused?.code ?? hashSource(readFiles(folder)),
    work: submission,
    knownAs: [
      label,
      ...authors.flatMap(({ id, name, email }) => [id, name, email ?? []].flat()),
      ...listed.flatMap(({ id, name, aliases }) => [id, name, ...aliases]),
    ],
  };
}

/** A line that names nobody is an error, since a slip in typing would put someone on the screen against their wish. */
function withoutOptOuts(entries: readonly KnownEntry[], file: string): KnownEntry[] {
  const plain = (text: string): string => text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  const namesOf = ({ id, knownAs }: KnownEntry): string[] => [id, ...knownAs].map(plain);
  const known = entries.flatMap(namesOf);
  const lines = decodeText(readFileSync(file)).split(/\r\n?|\n/);
  const leaving = new Set<string>();
  for (const [index, line] of lines.entries()) {
    const name = plain(line).replace(/^"(.*)"$/, '$1');
    if (name === '' || name.startsWith('#')) continue;
    if (!known.includes(name)) {
      const near = nearest(name, known);
      const advice =
        near === undefined ? 'If they handed nothing in, put # before it.' : `Did you mean ${quote(near)}?`;
      throw new InputError(`${file}, line ${index + 1}: no entry is from ${quote(line.trim())}. ${advice}`);
    }
    leaving.add(name);
  }
  return entries.filter((entry) => !namesOf(entry).some((name) => leaving.has(name)));
}
