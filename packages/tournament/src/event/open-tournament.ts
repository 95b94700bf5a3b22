// A tournament's state is never stored. It is worked out from the setup and the journal, by running the bracket from
// the start and playing only the matches that the journal lacks.
import { InputError, quote } from '@ludus/core';
import { countMatches, runBracket } from '../formats/index.js';
import type { Bracket, Fixture, MatchResult, Tournament, TournamentSource } from '../tournament.js';
import { playInBlocks } from './blocks.js';
import { Journal } from './journal.js';
import { planOf, readSetup } from './setup.js';
import { MatchRunner, type MatchRunnerSettings } from './match-runner.js';

export interface TournamentSettings extends MatchRunnerSettings {
  /** Counts the matches of this run only. Tie-breaks add to the total as they come. */
  onProgress?(done: number, total: number): void;
  /** A run has reached the end: the first, or one that follows a withdrawal. */
  onOver?(tournament: Tournament): void | Promise<void>;
  /** The run that follows a withdrawal has failed. By default this is a process warning. */
  onError?(error: unknown): void;
}

export interface OpenTournament extends TournamentSource {
  /** How many matches the journal holds. */
  played(): number;
  /** Plays whatever is left. */
  run(): Promise<Tournament>;
  /** Stops playing. Matches under way are dropped, and a `run` under way is rejected. */
  close(): Promise<void>;
}

/** Leaves a bracket before its end. */
class Interruption extends Error {}

/** Opens a tournament's folder. Nothing is played or written before `run` or `withdraw`. */
export async function openTournament(folder: string, settings: TournamentSettings): Promise<OpenTournament> {
  const setup = readSetup(folder);
  const journal = new Journal(folder);
  const { title, game, format } = setup;
  const entrants = setup.entrants.map(({ id, name, pseudonym }) => ({ id, name: pseudonym ?? name }));
  const listeners = new Set<() => void>();
  let current: Tournament = { title, game, format, entrants, withdrawals: [], rounds: [] };
  let runner: MatchRunner | undefined;
  let running: Promise<Tournament> | undefined;
  let closed = false;

  /** Goes through the bracket once, and says whether it got to the end. Without `play`, it stops where the journal does. */
  async function follow(play?: (missing: Fixture[], check: () => void) => Promise<void>): Promise<boolean> {
    const withdrawals = [...journal.withdrawals];
    const isStale = (): boolean => closed || journal.withdrawals.length > withdrawals.length;
    const check = (): void => {
      if (isStale()) throw new Interruption();
    };
    // Listeners hear nothing while known results are gone through again, so that the bracket never seems to shrink.
    let latest: Bracket = { rounds: [] };
    const publish = (): void => {
      check();
      current = { title, game, format, entrants, withdrawals, ...latest };
      for (const listener of listeners) listener();
    };
    const playAll = async (fixtures: readonly Fixture[]): Promise<MatchResult[]> => {
      const missing = fixtures.filter((fixture) => !journal.result(fixture));
      if (missing.length > 0) {
        publish();
        if (!play) throw new Interruption();
        await play(missing, check);
      }
      return fixtures.flatMap((fixture) => journal.result(fixture) ?? []);
    };
    try {
      latest = await runBracket({ ...planOf(setup), withdrawals }, playAll, (bracket) => (latest = bracket));
      publish();
      return true;
    } catch (error) {
      if (error instanceof Interruption || closed) return false;
      throw error;
    }
  }

  async function playRest(): Promise<Tournament> {
    await journal.acquire();
    const before = journal.size;
    let total = (await countMatches(planOf(setup))) - before;
    const play = async (missing: Fixture[], check: () => void): Promise<void> => {
      const opened = (runner ??= await MatchRunner.open(folder, setup, settings));
      total = Math.max(total, journal.size - before + missing.length);
      const playOne = async (fixture: Fixture): Promise<void> => {
        check();
        const replay = await opened.play(fixture);
        // Closing ends a live match with forfeits that nobody has earned.
        if (closed) throw new Interruption();
        journal.record(fixture, replay);
        settings.onProgress?.(journal.size - before, total);
      };
      const pooled = missing.filter((fixture) => !opened.isLive(fixture));
      await playInBlocks(pooled, opened.capacity, playOne);
      // These run against a real clock, so each has the machine to itself.
      for (const fixture of missing) if (opened.isLive(fixture)) await playOne(fixture);
    };
    for (;;) {
      if (closed) throw new Error('The tournament was closed before its end.');
      if (!(await follow(play))) continue;
      const reached = journal.withdrawals.length;
      await closeRunner();
      await settings.onOver?.(current);
      if (journal.withdrawals.length === reached) return current;
    }
  }

  async function closeRunner(): Promise<void> {
    const left = runner;
    runner = undefined;
    await left?.close();
  }

  function run(): Promise<Tournament> {
    running ??= playRest().finally(() => {
      running = undefined;
      journal.release();
      return closeRunner();
    });
    return running;
  }

  await follow();
  return {
    current: () => current,
    played: () => journal.size,
    replay: (id) => journal.replay(id),
    onChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async withdraw(entrant, fromRound) {
      if (!entrants.some(({ id }) => id === entrant)) throw new InputError(`There is no entrant ${quote(entrant)}.`);
      if (!Number.isInteger(fromRound) || fromRound < 0) throw new InputError(`There is no round ${fromRound}.`);
      if (closed) throw new Error('The tournament is closed.');
      await journal.withdraw({ entrant, fromRound }).catch((error: unknown) => {
        if (!running) journal.release();
        throw error;
      });
      await follow();
      const { onError = (error: unknown) => process.emitWarning(error as Error) } = settings;
      run().catch((error: unknown) => closed || onError(error));
    },
    run,
    async close() {
      closed = true;
      await closeRunner();
      await running?.catch(() => undefined);
      journal.release();
    },
  };
}
