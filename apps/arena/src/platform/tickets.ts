// What the arena remembers between two steps of a sign-in, a launch or a registration. Only a token's hash is kept.
import type { Arena } from '../arena.js';
import { hashToken, newToken } from '../secrets.js';
import { PROOF_MINUTES } from './proofs.js';

export class Tickets<Content> {
  constructor(
    private readonly kind: string,
    private readonly minutes = PROOF_MINUTES,
  ) {}

  issue({ db }: Arena, content: Content): string {
    const token = newToken();
    db.transaction(() => {
      db.run('DELETE FROM tickets WHERE expires_at <= ?', Date.now());
      const expires = Date.now() + this.minutes * 60_000;
      db.run('INSERT INTO tickets VALUES (?, ?, ?, ?)', hashToken(token), this.kind, JSON.stringify(content), expires);
    });
    return token;
  }

  read({ db }: Arena, token: string): Content | undefined {
    const sql = 'SELECT content FROM tickets WHERE token_hash = ? AND kind = ? AND expires_at > ?';
    const row = db.get<{ content: string }>(sql, hashToken(token), this.kind, Date.now());
    return row && (JSON.parse(row.content) as Content);
  }

  /** It cannot be used again. */
  spend(arena: Arena, token: string): Content | undefined {
    const content = this.read(arena, token);
    if (content !== undefined) arena.db.run('DELETE FROM tickets WHERE token_hash = ?', hashToken(token));
    return content;
  }
}
