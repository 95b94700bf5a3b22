// The reference bots on a ladder.
import { BOT_NAMES, type BotChoice } from '@ludus/core';
import type { Arena } from '../arena.js';

/** The usual three, and perhaps a stronger one. One that is taken off keeps its matches. */
export function seatBots({ db }: Arena, competition: number, stronger: BotChoice | undefined): void {
  db.run('UPDATE entries SET appears = 0 WHERE competition_id = ? AND bot IS NOT NULL', competition);
  for (const bot of [...BOT_NAMES, ...(stronger ? [stronger] : [])]) {
    if (db.run('UPDATE entries SET appears = 1 WHERE competition_id = ? AND bot = ?', competition, bot).changes)
      continue;
    const entry = db.run('INSERT INTO entries (competition_id, bot, appears) VALUES (?, ?, 1)', competition, bot).id;
    const version = db.run(
      `INSERT INTO versions (entry_id, number, uploaded_at, status, playable) VALUES (?, 1, ?, 'checked', 1)`,
      entry,
      Date.now(),
    ).id;
    db.run('UPDATE entries SET active_version = ? WHERE id = ?', version, entry);
  }
}

export function strongerBot({ db }: Arena, competition: number): string | undefined {
  const sql = `SELECT bot FROM entries WHERE competition_id = ? AND appears AND bot GLOB 'strong:*'`;
  return db.get<{ bot: string }>(sql, competition)?.bot;
}
