// Made-up tournaments, in which reference bots stand in for the entrants.
import type { BotName, Replay } from '@ludus/core';
import { createLocalPool, DEFAULT_LIMITS, findGames, loadGame } from '@ludus/runner';
import {
  runBracket,
  type Bracket,
  type Fixture,
  type Format,
  type Tournament,
  type TournamentSource,
} from '@ludus/tournament';
import type { LoadedGame } from '../src/loaded-game.js';

export async function install(name: string): Promise<LoadedGame> {
  const gamePackage = findGames('.').find((game) => game.name === name)!;
  return { game: await loadGame(gamePackage), gamePackage };
}

const games = new Map<string, Replay>();

async function playBots({ gamePackage }: LoadedGame, lineUps: readonly BotName[][]): Promise<Replay[]> {
  const keyOf = (players: readonly string[]) => `${gamePackage.name} ${players.join()}`;
  const pool = createLocalPool({ jobs: 1 });
  const conditions = { limits: DEFAULT_LIMITS, sandbox: false, debug: false };
  for (const players of lineUps)
    if (!games.has(keyOf(players)))
      games.set(keyOf(players), (await pool.play({ game: gamePackage, conditions, players, seed: 'show' })).replay);
  await pool.close();
  return lineUps.map((players) => games.get(keyOf(players))!);
}

/** Ids start with `secret`, and so does all that the players print. With `gate`, each batch of matches waits for it. */
export function madeUpTournament(
  loaded: LoadedGame,
  format: Format,
  names: readonly string[],
  gate?: () => Promise<void>,
): TournamentSource & { run(): Promise<void> } {
  const entrants = names.map((name, index) => ({ id: `secret-${String(index).padStart(3, '0')}`, name }));
  const withdrawals: Tournament['withdrawals'][number][] = [];
  const listeners = new Set<() => void>();
  const replays = new Map<string, Replay>();
  let bracket: Bracket = { rounds: [] };

  async function playAll(fixtures: readonly Fixture[]) {
    await gate?.();
    const lineUps = fixtures.map(({ seats }) =>
      seats.map((id): BotName => (id === seats.toSorted()[0] ? 'basic' : 'random')),
    );
    return (await playBots(loaded, lineUps)).map((replay, index) => {
      const { seats } = fixtures[index]!;
      const id = seats.join('_');
      replays.set(id, {
        ...replay,
        seats: replay.seats.map((record, seat) => ({ ...record, player: seats[seat]! })),
        moves: replay.moves.map((move) => ({ ...move, output: 'secret printing' })),
      });
      return { id, ranks: replay.seats.map(({ rank }) => rank), scores: replay.seats.map(({ score }) => score) };
    });
  }
  async function run() {
    const { playerCounts } = loaded.game;
    await runBracket(
      { format, seed: 'show', entrants: entrants.map(({ id }) => id), playerCounts, deals: 1, withdrawals },
      playAll,
      (changed) => {
        bracket = changed;
        for (const listener of listeners) listener();
      },
    );
  }
  return {
    run,
    current: () => ({
      title: 'A made-up Battle Royale',
      game: loaded.game.name,
      format,
      entrants,
      withdrawals,
      ...bracket,
    }),
    onChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    replay: async (id) => replays.get(id)!,
    async withdraw(entrant, fromRound) {
      withdrawals.push({ entrant, fromRound });
      await run();
    },
  };
}

export const teams = (count: number): string[] => Array.from({ length: count }, (_, index) => `Team ${index + 1}`);
