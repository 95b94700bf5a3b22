// Who has entered a tournament.
import { readFileSync, statSync } from 'node:fs';
import { InputError, nearest, quote } from '@ludus/core';
import {
  enrol,
  finalWork,
  readDownload,
  readRoster,
  readTeams,
  type CourseGame,
  type Student,
  type Submission,
  type Work,
} from '@ludus/grading';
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
  /** Those of the last stage enter once each. */
  readonly teams?: string;
  /** Without it, the entries cannot be a term's record. */
  readonly syllabus?: CourseGame;
  /** Those who take no part, one to a line. */
  readonly optOut?: string;
  /** The names of entrants who connect live. */
  readonly clients?: readonly string[];
}

interface KnownEntry extends Entry {
  /** Every id, name and e-mail address of its authors. */
  readonly knownAs: readonly string[];
}

/** `label` tells it from another entry of the same id. */
type Found = KnownEntry & { readonly label: string };

interface Entered {
  readonly found: readonly Found[];
  /** The whole class, as far as it is known. */
  readonly students: readonly Student[];
}

/**
 * The entries of a download or of a term's record, unpacked under `scratch`. They are in the order of their ids, so that the order of
 * the download decides nothing.
 */
export async function readEntries(
  location: string,
  scratch: string,
  files: EntryFiles,
  notify: (message: string) => void,
): Promise<Entry[]> {
  const { optOut, clients = [] } = files;
  const { found, students } =
    recordEntries(location, scratch, files, notify) ?? (await downloadEntries(location, scratch, files, notify));
  const entries = new Map<string, KnownEntry>();
  for (const { label, ...entry } of found) {
    const id = entries.has(entry.id) ? `${entry.id} (${label})` : entry.id;
    entries.set(id, { ...entry, id });
  }
  for (const id of clients) {
    if (entries.has(id)) throw new InputError(`--client ${id}: there is already an entrant of that name.`);
    entries.set(id, { id, name: id, hash: 'client', knownAs: [] });
  }
  const all = [...entries.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  const staying = optOut === undefined ? all : withoutOptOuts(all, students, optOut);
  if (staying.length < all.length) notify(`${all.length - staying.length} opted out.`);
  return staying;
}

/** Undefined unless `location` is a term's record, which knows its own roster and teams. */
function recordEntries(
  location: string,
  scratch: string,
  { syllabus, roster, teams }: EntryFiles,
  notify: (message: string) => void,
): Entered | undefined {
  const final = syllabus && statSync(location).isDirectory() ? finalWork(location, syllabus, scratch) : undefined;
  if (!final) return undefined;
  if (roster ?? teams)
    throw new InputError(
      `${location} has its own roster and teams, so leave out --roster and --teams. To change them, give them to "ludus grade".`,
    );
  notify(`The entries are the work that counts at stage ${final.stage}.`);
  const found = final.all.map(({ team, members, work }) => ({ ...teamEntry(team, members), hash: hashOf(work), work }));
  return { found, students: final.students };
}

async function downloadEntries(
  location: string,
  scratch: string,
  files: EntryFiles,
  notify: (message: string) => void,
): Promise<Entered> {
  const roster = files.roster === undefined ? undefined : readRoster(files.roster);
  const ids = new Set(roster?.students.flatMap(({ id, aliases }) => [id, ...aliases]));
  const download = await readDownload(location, scratch, { isStudent: (id) => ids.has(id) });
  for (const { file, reason } of download.unmatched) notify(`${file} is not an entry. ${reason}`);
  const { students, work } = enrol(download, roster);
  const teams = files.teams === undefined ? undefined : readTeams(files.teams, students, files.syllabus?.course);
  const teamOf = ({ id }: Student): string | undefined =>
    teams?.teamOf(id, files.syllabus?.stages.at(-1)?.number ?? Infinity);

  const alone: Found[] = [];
  const byTeam = new Map<string, { submission: Submission; entry: Found }[]>();
  for (const submission of download.submissions) {
    const authors = students.filter(({ id }) => work.get(id) === submission);
    const entry = entryOf(submission, roster && authors);
    const team = authors.map(teamOf).find(Boolean);
    if (team === undefined) alone.push(entry);
    else byTeam.set(team, [...(byTeam.get(team) ?? []), { submission, entry }]);
  }
  const ofTeams = [...byTeam].map(([team, own]): Found => {
    const timeOf = ({ submission: { submittedAt, upload } }: (typeof own)[number]): number =>
      submittedAt ? Date.parse(submittedAt) : (upload?.number ?? 0);
    const chosen = own.reduce((latest, next) => (timeOf(next) > timeOf(latest) ? next : latest));
    if (own.some(({ entry }) => entry.hash !== chosen.entry.hash))
      notify(
        `The members of ${team} handed in different work. ${chosen.submission.label} plays for the team, as it ${own.some((one) => timeOf(one) < timeOf(chosen)) ? 'is the latest' : 'comes first'}.`,
      );
    const whole = teamEntry(
      team,
      students.filter((student) => teamOf(student) === team),
    );
    return { ...chosen.entry, ...whole, knownAs: [...whole.knownAs, ...own.flatMap(({ entry }) => entry.knownAs)] };
  });
  return { found: [...alone, ...ofTeams], students };
}

/** One member's opt-out, by any of their ids, is the team's. */
function teamEntry(team: string | undefined, members: readonly Student[]): Omit<Found, 'hash'> {
  const name = team ?? members.map((member) => member.name).join(' & ');
  const knownAs = [name, ...members.flatMap((member) => [member.id, member.name, ...member.aliases])];
  return { id: members.map(({ id }) => id).join('+'), name, label: name, knownAs };
}

function hashOf({ refused, folder }: Pick<Submission, 'refused' | 'folder'>): string {
  return refused?.code ?? hashSource(readFiles(folder));
}

/** `listed` are its authors as the roster has them. Some downloads run a name together, or give only a username. */
function entryOf(submission: Submission, listed: readonly Student[] = []): Found {
  const { authors, label } = submission;
  const names = (authors.length === 1 && listed[0] ? [listed[0]] : authors).map(({ name }) => name);
  return {
    id: authors.map(({ id }) => id).join('+') || label,
    name: names.join(' & ') || label,
    label,
    hash: hashOf(submission),
    work: submission,
    knownAs: [
      label,
      ...authors.flatMap(({ id, name, email }) => [id, name, email ?? []].flat()),
      ...listed.flatMap(({ id, name, aliases }) => [id, name, ...aliases]),
    ],
  };
}

/** A line that names nobody is an error, since a slip in typing would put someone on the screen against their wish. */
function withoutOptOuts(entries: readonly KnownEntry[], students: readonly Student[], file: string): KnownEntry[] {
  const plain = (text: string): string => text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  const namesOf = ({ id, knownAs }: KnownEntry): string[] => [id, ...knownAs].map(plain);
  const known = [...entries.flatMap(namesOf), ...teamEntry(undefined, students).knownAs.slice(1).map(plain)];
  const lines = decodeText(readFileSync(file)).split(/\r\n?|\n/);
  const leaving = new Set<string>();
  for (const [index, line] of lines.entries()) {
    const name = plain(line).replace(/^"(.*)"$/, '$1');
    if (name === '' || name.startsWith('#')) continue;
    if (!known.includes(name)) {
      // A number that is nearly the same is somebody else's.
      const near = /^\d+$/.test(name) ? undefined : nearest(name, known);
      const advice =
        near === undefined ? 'If they handed nothing in, put # before it.' : `Did you mean ${quote(near)}?`;
      throw new InputError(`${file}, line ${index + 1}: no entry is from ${quote(line.trim())}. ${advice}`);
    }
    leaving.add(name);
  }
  return entries.filter((entry) => !namesOf(entry).some((name) => leaving.has(name)));
}
