// The links that stand in for email. Whoever holds one can use it, so only its hash is kept.
import type { Role } from '../access.js';
import type { Arena } from '../arena.js';
import { hashToken, newToken } from '../secrets.js';
import { DAY_MS } from '../times.js';

export const LINK_DAYS = 14;

/** `class` can be used by many students; every other kind works once. */
export type Grant =
  | { readonly kind: 'administrator' }
  | { readonly kind: 'class' | Role; readonly course: number; readonly issuer: number }
  | { readonly kind: 'team'; readonly course: number; readonly team: number; readonly issuer: number }
  /** One with no issuer was made on the server. All of a person's stop working when one is used. */
  | { readonly kind: 'password'; readonly user: number; readonly issuer: number | null };

export function issueLink({ db, origin }: Pick<Arena, 'db' | 'origin'>, grant: Grant): string {
  const token = newToken();
  const ids: { kind: string } & Partial<Record<'course' | 'team' | 'user' | 'issuer', number | null>> = grant;
  db.run('DELETE FROM links WHERE expires_at <= ?', Date.now());
  db.run(
    'INSERT INTO links (token_hash, kind, course_id, team_id, user_id, issuer_id, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?)',
    hashToken(token),
    grant.kind,
    ...[ids.course, ids.team, ids.user, ids.issuer].map((id) => id ?? null),
    Date.now() + LINK_DAYS * DAY_MS,
  );
  return `${origin}/join/${token}`;
}

/** What a link grants now, which may be less than when it was issued. */
export function readLink(arena: Arena, token: string): Grant | undefined {
  const grant = arena.db.get<Grant>(
    `SELECT kind, course_id AS course, team_id AS team, user_id AS user, issuer_id AS issuer
     FROM links WHERE token_hash = ? AND expires_at > ?`,
    hashToken(token),
    Date.now(),
  );
  if (grant?.kind === 'administrator' && hasAdministrator(arena)) return undefined;
  if (grant?.kind === 'password' && grant.issuer !== null && !mayReset(arena, grant.issuer, grant.user))
    return undefined;
  return grant;
}

export function spendLink({ db }: Arena, token: string): void {
  db.run(`DELETE FROM links WHERE token_hash = ? AND kind <> 'class'`, hashToken(token));
}

/**
 * A password link hands over the whole account. So an instructor gets one only for somebody who is their student and
 * nothing else: not an administrator, not an instructor, and in nobody else's course.
 */
export function mayReset({ db }: Arena, issuer: number, user: number): boolean {
  const isAdmin = (id: number): boolean => db.get('SELECT 1 FROM users WHERE id = ? AND is_admin', id) !== undefined;
  if (isAdmin(user)) return false;
  if (isAdmin(issuer)) return true;
  const places = db.all<{ isTheirs: 0 | 1 }>(
    `SELECT m.role = 'student' AND teacher.role IS 'instructor' AS isTheirs FROM members m
     LEFT JOIN members teacher ON teacher.course_id = m.course_id AND teacher.user_id = ? WHERE m.user_id = ?`,
    issuer,
    user,
  );
  return places.length > 0 && places.every(({ isTheirs }) => isTheirs === 1);
}

/** The administrator's one-time link, while there is no administrator. It replaces any earlier one. */
export function firstLink(arena: Arena): string | undefined {
  if (hasAdministrator(arena)) return undefined;
  arena.db.run(`DELETE FROM links WHERE kind = 'administrator'`);
  return issueLink(arena, { kind: 'administrator' });
}

function hasAdministrator({ db }: Arena): boolean {
  return db.get('SELECT 1 FROM users WHERE is_admin') !== undefined;
}
