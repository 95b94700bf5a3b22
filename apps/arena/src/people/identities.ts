// Who somebody is to a campus's sign-in or to an LMS. An account is found by that, and never by what they say their
// email is.
import { InputError } from '@ludus/core';
import type { Arena } from '../arena.js';
import { loginInput, MAX_NAME, nameInput } from './inputs.js';
import { accountOf } from './records.js';

export interface Identity {
  readonly by: 'campus' | 'platform';
  /** The campus's or the platform's. */
  readonly id: number;
  readonly subject: string;
}

export interface Person {
  readonly name?: string;
  readonly email?: string;
}

export function userWith({ db }: Arena, { by, id, subject }: Identity): number | undefined {
  return db.get<{ id: number }>(`SELECT user_id AS id FROM identities WHERE ${by}_id = ? AND subject = ?`, id, subject)
    ?.id;
}

export function addIdentity(arena: Arena, user: number, identity: Identity): void {
  const { by, id, subject } = identity;
  const owner = userWith(arena, identity);
  if (owner === undefined)
    arena.db.run(`INSERT INTO identities (user_id, ${by}_id, subject) VALUES (?, ?, ?)`, user, id, subject);
  else if (owner !== user)
    throw new InputError('That sign-in belongs to another account here already. Sign out, and sign in with it.');
}

export function noteUse({ db }: Arena, { by, id, subject }: Identity): void {
  db.run(`UPDATE identities SET used = 1 WHERE ${by}_id = ? AND subject = ? AND NOT used`, id, subject);
}

/** Nobody can get into it yet, as with one that a roster has made. */
export function isUnclaimed({ db }: Arena, user: number): boolean {
  const sql = `SELECT 1 FROM users WHERE id = ? AND password_hash IS NULL AND NOT is_admin
    AND NOT EXISTS (SELECT 1 FROM identities WHERE user_id = users.id)`;
  return db.get(sql, user) !== undefined;
}

export const emailOf = ({ email }: Person): string | undefined => loginInput.safeParse(email).data;

/** The email becomes its login only if it is verified: rosters find accounts by their logins. */
export function addAccount(arena: Arena, identity: Identity, person: Person, isVerified = false): number {
  const email = emailOf(person);
  const given = nameInput.safeParse(person.name?.replace(/\s+/g, ' ').slice(0, MAX_NAME)).data;
  const stem =
    (given ?? 'someone')
      .normalize('NFKD')
      .toLowerCase()
      .match(/[a-z]+/g)
      ?.join('.')
      .slice(0, 40) ?? 'someone';
  let login = isVerified && email !== undefined ? email : `${stem}~1`;
  for (let lap = 2; accountOf(arena, login); lap++) login = `${stem}~${lap}`;
  const { id } = arena.db.run(
    'INSERT INTO users (login, name, email) VALUES (?, ?, ?)',
    login,
    given ?? email ?? login,
    email ?? null,
  );
  addIdentity(arena, id, identity);
  return id;
}
