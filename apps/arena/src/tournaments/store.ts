// A tournament is played in a scratch folder, as `ludus tournament` would. The database keeps that folder's files.
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { writeWhole } from '@ludus/grading';
import { codeFolder, readSetup, type Format } from '@ludus/tournament';
import type { Arena } from '../arena.js';

export interface TournamentRow {
  readonly id: number;
  readonly competition_id: number;
  readonly title: string;
  readonly format: Format;
  readonly deals: number;
  readonly starts_at: number;
  readonly status: 'scheduled' | 'playing' | 'over' | 'failed';
  readonly problem: string | null;
  /** The place in the show, as JSON. */
  readonly bookmark: string | null;
  /** Whether everyone may see the standings. */
  readonly revealed: number;
}

/** Takes the place of code that its team has deleted, and forfeits. */
const ABSENT = 'export function init() {}\nexport function update() {}\nexport function move() {}\n';

export function tournamentRow(arena: Arena, id: number): TournamentRow | undefined {
  return arena.db.get<TournamentRow>('SELECT * FROM tournaments WHERE id = ?', id);
}

export function tournamentsOf({ db }: Arena, competition: number): TournamentRow[] {
  return db.all('SELECT * FROM tournaments WHERE competition_id = ? ORDER BY starts_at DESC', competition);
}

export function folderOf(arena: Arena, id: number): string {
  return path.join(arena.scratch, 'tournaments', String(id));
}

function keep(arena: Arena, id: number, file: string, team: number | null): void {
  const name = path.relative(folderOf(arena, id), file).split(path.sep).join('/');
  const sql = 'INSERT OR REPLACE INTO tournament_files (tournament_id, name, team_id, content) VALUES (?, ?, ?, ?)';
  arena.db.run(sql, id, name, team, readFileSync(file));
}

function filesIn(folder: string, recursive: boolean): string[] {
  const names = readdirSync(folder, { recursive, encoding: 'utf8' }).filter((name) => !name.startsWith('.'));
  return names.map((name) => path.join(folder, name)).filter((file) => statSync(file).isFile());
}

/** The setup, the journal and the replays. */
export function keepRecords(arena: Arena, id: number): void {
  for (const file of filesIn(folderOf(arena, id), false)) keep(arena, id, file, null);
}

/** Each team's code is filed under that team, so that it goes when the team does. */
export function keepCode(arena: Arena, id: number, teams: readonly number[]): void {
  for (const [index, team] of teams.entries()) {
    if (!arena.db.get('SELECT 1 FROM teams WHERE id = ?', team)) continue;
    for (const file of filesIn(codeFolder(folderOf(arena, id), index), true)) keep(arena, id, file, team);
  }
}

export function restoreFolder(arena: Arena, id: number): void {
  const folder = folderOf(arena, id);
  rmSync(folder, { recursive: true, force: true });
  const sql = 'SELECT name, content FROM tournament_files WHERE tournament_id = ?';
  for (const { name, content } of arena.db.all<{ name: string; content: Uint8Array }>(sql, id))
    writeWhole(path.join(folder, name), content);
  replaceDeletedCode(arena, id);
}

export function replaceDeletedCode(arena: Arena, id: number): void {
  const folder = folderOf(arena, id);
  for (const [index, entrant] of readSetup(folder).entrants.entries()) {
    const sql = 'SELECT 1 FROM tournament_files WHERE tournament_id = ? AND team_id = ?';
    if (arena.db.get(sql, id, Number(entrant.id))) continue;
    rmSync(codeFolder(folder, index), { recursive: true, force: true });
    writeWhole(path.join(codeFolder(folder, index), 'player.js'), ABSENT);
  }
}
