// The tournaments that are open in this process: being played, or being looked at.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { InputError, isInputError } from '@ludus/core';
import type { MatchPool } from '@ludus/runner';
import { openTournament, readSetup, type OpenTournament, type Setup } from '@ludus/tournament';
import { bookmarkSchema, Presentation, withoutInsight, type Bookmark, type LoadedGame } from '@ludus/viewer';
import type { Arena } from '../arena.js';
import { existing, syllabusOf } from '../contests/shared.js';
import { readStored, storedText } from '../stored-json.js';
import { drawUp } from './draw-up.js';
import {
  folderOf,
  keepRecords,
  replaceDeletedCode,
  restoreFolder,
  tournamentRow,
  type TournamentRow,
} from './store.js';

const LOOK_EVERY_MS = 1000;
/** After a kill, the matches since then are played again. */
const KEEP_EVERY_MS = 30_000;
const STORED_BOOKMARK = { format: 'ludus-arena-bookmark', version: 1, schema: bookmarkSchema };

export interface RunningTournament {
  readonly loaded: LoadedGame;
  readonly setup: Setup;
  readonly source: OpenTournament;
  readonly presentation: Presentation;
}

const opened = new Map<string, Promise<RunningTournament>>();

/** For a tournament that has been drawn up. */
export function runningTournament(arena: Arena, id: number): Promise<RunningTournament> {
  const folder = folderOf(arena, id);
  const running = opened.get(folder) ?? open(arena, existing(tournamentRow(arena, id)));
  opened.set(folder, running);
  running.catch(() => opened.delete(folder));
  return running;
}

async function open(
  arena: Arena,
  { id, competition_id: competition, bookmark }: TournamentRow,
): Promise<RunningTournament> {
  const loaded = await syllabusOf(arena, competition);
  const record = (status: TournamentRow['status']): void =>
    arena.db.transaction(() => {
      keepRecords(arena, id);
      arena.db.run('UPDATE tournaments SET status = ?, problem = NULL WHERE id = ?', status, id);
    });
  let keptAt = 0;
  restoreFolder(arena, id);
  const source = await openTournament(folderOf(arena, id), {
    gamePackage: loaded.gamePackage,
    openPool: async () => borrow(arena.pool),
    onProgress(done) {
      // The first match of a run may follow a withdrawal, which must not be forgotten.
      if (done > 1 && Date.now() - keptAt < KEEP_EVERY_MS) return;
      keptAt = Date.now();
      record('playing');
    },
    onOver: () => record('over'),
    onError: (error) => fail(arena, id, error),
  });
  const save = (place: Bookmark): void => {
    const sql = 'UPDATE tournaments SET bookmark = ?, revealed = MAX(revealed, ?) WHERE id = ?';
    arena.db.run(sql, storedText(STORED_BOOKMARK, place), Number(place.phase === 'podium'), id);
  };
  const withdraw: OpenTournament['withdraw'] = async (entrant, fromRound) => {
    if (tournamentRow(arena, id)?.revealed) throw new InputError('The results have been published, and stand.');
    return source.withdraw(entrant, fromRound);
  };
  const presentation = new Presentation(
    loaded,
    { ...source, withdraw },
    { bookmark: readBookmark(arena, id, bookmark), save },
  );
  return { loaded, setup: readSetup(folderOf(arena, id)), source, presentation };
}

/** One that cannot be read costs only the place in the show, which then starts from its beginning. */
function readBookmark({ log }: Arena, tournament: number, text: string | null): Bookmark | undefined {
  if (text === null) return undefined;
  const read = readStored(text, STORED_BOOKMARK);
  if (read.ok) return read.value;
  log.error({ tournament, detail: read.detail }, 'a bookmark cannot be read');
  return undefined;
}

/** The arena's pool, which outlives the tournament. These replays are public, so nothing private is kept in them. */
function borrow(pool: MatchPool): MatchPool {
  return {
    capacity: pool.capacity,
    ask: (job) => pool.ask(job),
    close: async () => undefined,
    async play(job) {
      const { replay, ...cost } = await pool.play(job);
      const moves = replay.moves.map((move) => ({ ...move, output: undefined }));
      return { ...cost, replay: { ...replay, moves, seats: replay.seats.map(withoutInsight) } };
    },
  };
}

function fail(arena: Arena, id: number, error: unknown): void {
  if (arena.stopping.aborted || !tournamentRow(arena, id)) return;
  arena.log.error({ tournament: id, err: error }, 'a tournament failed');
  const problem = isInputError(error) ? error.message : 'The arena itself failed. Its log has the details.';
  arena.db.run(`UPDATE tournaments SET status = 'failed', problem = ? WHERE id = ?`, problem, id);
}

/** Plays each tournament when it is due, and resumes those under way. Gives a function that stops that. */
export function startTournaments(arena: Arena): () => Promise<void> {
  const playing = new Map<number, Promise<void>>();
  async function play(row: TournamentRow): Promise<void> {
    if (row.status === 'scheduled') await drawUp(arena, row);
    if (!arena.stopping.aborted) await (await runningTournament(arena, row.id)).source.run();
  }
  const timer = setInterval(() => {
    const due = `SELECT * FROM tournaments WHERE status IN ('scheduled', 'playing') AND starts_at <= ?`;
    for (const row of arena.db.all<TournamentRow>(due, Date.now())) {
      if (playing.has(row.id)) continue;
      playing.set(
        row.id,
        play(row)
          .catch((error: unknown) => fail(arena, row.id, error))
          .finally(() => playing.delete(row.id)),
      );
    }
  }, LOOK_EVERY_MS);

  return async () => {
    clearInterval(timer);
    for (const id of unpacked(arena)) await close(arena, id);
    await Promise.all(playing.values());
  };
}

/** From the scratch folders. An entrant whose code has gone forfeits whatever is still to be played. */
export async function removeDeletedCode(arena: Arena): Promise<void> {
  for (const id of unpacked(arena)) {
    const status = tournamentRow(arena, id)?.status;
    if (status === 'playing' || status === 'over') replaceDeletedCode(arena, id);
    else await close(arena, id);
  }
}

function unpacked(arena: Arena): number[] {
  const parent = path.dirname(folderOf(arena, 0));
  return existsSync(parent) ? readdirSync(parent).map(Number) : [];
}

async function close(arena: Arena, id: number): Promise<void> {
  const folder = folderOf(arena, id);
  const running = await opened.get(folder)?.catch(() => undefined);
  opened.delete(folder);
  running?.presentation.close();
  await running?.source.close();
  if (running && tournamentRow(arena, id)?.status === 'playing') keepRecords(arena, id);
  rmSync(folder, { recursive: true, force: true });
}
