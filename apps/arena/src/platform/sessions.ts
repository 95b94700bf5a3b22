import type { Arena } from '../arena.js';
import type { User } from '../route.js';
import { hashToken, newToken } from '../secrets.js';
import { DAY_MS } from '../times.js';

/** A browser sends its token as a cookie, a command as a Bearer token. Neither works in the other's place. */
export type SessionKind = 'browser' | 'command';

export const SESSION_DAYS: Readonly<Record<SessionKind, number>> = { browser: 30, command: 180 };

/** Gives the token, which cannot be read back later. */
export function startSession({ db }: Pick<Arena, 'db'>, userId: number, kind: SessionKind): string {
  const token = newToken();
  const now = Date.now();
  db.transaction(() => {
    db.run('DELETE FROM sessions WHERE expires_at <= ?', now);
    const sql = 'INSERT INTO sessions (token_hash, user_id, kind, expires_at) VALUES (?, ?, ?, ?)';
    db.run(sql, hashToken(token), userId, kind, now + SESSION_DAYS[kind] * DAY_MS);
  });
  return token;
}

export function endSession({ db }: Pick<Arena, 'db'>, token: string): void {
  db.run('DELETE FROM sessions WHERE token_hash = ?', hashToken(token));
}

export function sessionUser({ db }: Pick<Arena, 'db'>, token: string, kind: SessionKind): User | undefined {
  const row = db.get<{ id: number; login: string; name: string; is_admin: number }>(
    `SELECT id, login, name, is_admin FROM sessions JOIN users ON id = user_id
     WHERE token_hash = ? AND kind = ? AND expires_at > ?`,
    hashToken(token),
    kind,
    Date.now(),
  );
  return row && { id: row.id, login: row.login, name: row.name, isAdmin: row.is_admin === 1 };
}

/** With the prefix, a browser lets no other host of the same university set the cookie. It needs HTTPS. */
export function sessionCookie({ origin }: Pick<Arena, 'origin'>): string {
  return origin.startsWith('https:') ? '__Host-ludus' : 'ludus';
}
