// Who has entered a tournament, and who of them is let in.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError, loadResources, nearest, quote } from '@ludus/core';
import { enrol, readRoster, type Download, type Submission, type Syllabus } from '@ludus/grading';
import { decodeText, loadTools } from '@ludus/runner';

export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly hash: string;
  /** A client has none. */
  readonly submission?: Submission;
}

/** Some downloads run a name together, or give only a username. Work that the roster does not know keeps its names. */
export function withRosterNames(download: Download, roster: string): Submission[] {
  const { students, work } = enrol(download, readRoster(roster));
  return download.submissions.map((submission) => {
    const name = students.find(({ id }) => work.get(id) === submission)?.name;
    const [author, ...others] = submission.authors;
    return name !== undefined && author && others.length === 0
      ? { ...submission, authors: [{ ...author, name }] }
      : submission;
  });
}

/** In the order of their ids, so that the order of a download decides nothing. */
export function listEntries(submissions: readonly Submission[], clients: readonly string[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const submission of submissions) {
    const { authors, label } = submission;
    const usual = authors.map((author) => author.id).join('+') || label;
    const id = entries.has(usual) ? `${usual} (${label})` : usual;
    const name = authors.map((author) => author.name).join(' & ') || label;
    entries.set(id, { id, name, hash: hashOf(submission), submission });
  }
  for (const id of clients) {
    if (entries.has(id)) throw new InputError(`--client ${id}: there is already an entrant of that name.`);
    entries.set(id, { id, name: id, hash: 'client' });
  }
  return [...entries.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

function hashOf({ folder, refused }: Submission): string {
  if (refused) return refused.code;
  const hash = createHash('sha256');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
    name.split(path.sep).join('/'),
  );
  for (const name of names.sort()) {
    if (!statSync(path.join(folder, name)).isFile()) continue;
    const content = readFileSync(path.join(folder, name));
    hash.update(`${name}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

/** A line that names nobody is an error, since a slip in typing would put someone on the screen against their wish. */
export function withoutOptOuts(entries: readonly Entry[], file: string): Entry[] {
  const plain = (text: string): string => text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  const namesOf = ({ id, submission }: Entry): string[] =>
    [id, submission?.label, ...(submission?.authors ?? []).flatMap(({ id, name, email }) => [id, name, email])].flatMap(
      (name) => (name ? plain(name) : []),
    );
  const known = entries.flatMap(namesOf);
  const leaving = new Set<string>();
  for (const [index, line] of decodeText(readFileSync(file))
    .split(/\r\n?|\n/)
    .entries()) {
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

/** Opens the game's server for a moment, so that a game without one, or a port in use, is known beforehand. */
export async function checkClients(
  { game, gamePackage, options, resources }: Syllabus,
  clients: readonly string[],
  listen: { host: string; port: number },
): Promise<void> {
  if (clients.length === 0) return;
  const { openSession } = await loadTools(gamePackage);
  if (!openSession) throw new InputError(`${game.title} has no server for clients to join, so leave out --client.`);
  const odd = clients.find((name) => !/^[\w.-]{1,20}$/.test(name));
  if (odd !== undefined)
    throw new InputError(`--client ${quote(odd)}: a name has 1 to 20 letters, digits, dots, hyphens or underscores.`);
  const seats = [{ kind: 'client' }, { kind: 'client' }] as const;
  const all = await loadResources(game, resources);
  (await openSession({ seats, seed: 'trial', options, resources: all, listen, onChange: () => undefined })).close();
}
