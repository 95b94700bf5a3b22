// The way back in for an administrator, from the server itself.
import { InputError } from '@ludus/core';
import { openExisting } from '../platform/database.js';
import { valueOf } from '../platform/values.js';
import { loginInput } from './inputs.js';
import { issueLink } from './links.js';

/** Makes the account if there is none. It gives a link with which to choose its password. */
export function makeAdministrator(folder: string, typed: string): { link: string; isNew: boolean } {
  const { data: login, error } = loginInput.safeParse(typed);
  if (login === undefined) throw new InputError(error?.issues[0]?.message);
  const db = openExisting(folder);
  try {
    return db.transaction(() => {
      const known = db.get<{ id: number }>('UPDATE users SET is_admin = 1 WHERE login = ? RETURNING id', login);
      const { id } = known ?? db.run('INSERT INTO users (login, name, is_admin) VALUES (?, ?, 1)', login, login);
      const origin = valueOf(db, 'origin') ?? 'http://127.0.0.1:7422';
      db.run('DELETE FROM links WHERE user_id = ?', id);
      return { link: issueLink({ db, origin }, { kind: 'password', user: id, issuer: null }), isNew: !known };
    });
  } finally {
    db.close();
  }
}
