// What `compare` and `tune` share: the options of a contest, and one deal played from both seats.
import {
  at,
  InputError,
  loadResources,
  playBack,
  startGame,
  textsOf,
  unwrap,
  type OptionText,
  type Replay,
} from '@ludus/core';
import { contestStage, explain, printable } from '@ludus/grading';
import type { Conditions, AnyContestant, MatchPool } from '@ludus/runner';
import { describeFaults } from './match-text.js';
import { colors } from './terminal.js';
import type { Workspace } from './workspace.js';

export type Play = (players: readonly AnyContestant[], seed: string) => Promise<Replay>;

export interface Duel {
  /** The first player's share of the points. */
  readonly share: number;
  /** The first player has seat 0 in the first, and seat 1 in the second. */
  readonly replays: readonly Replay[];
}

/** Whether the game has no stage for a contest, so that a player is measured alone. */
export async function endsAlone(workspace: Workspace): Promise<boolean> {
  return (await contestStage(workspace)) === undefined;
}

/** The options of the stage that is played alone or together as these matches are; or else the course's. */
export async function optionsFor(workspace: Workspace, players: number, set: OptionText = {}): Promise<OptionText> {
  const { game, stages, resources } = workspace;
  const contest = await contestStage(workspace);
  const solo = contest ? undefined : (stages.find(({ stage }) => stage.id === 'strategy') ?? stages.at(-1));
  const staged = (players === 1 ? solo : contest)?.settings.options;
  const given = Object.entries(workspace.options).filter(([key]) => Object.hasOwn(set, key));
  const options = { ...workspace.options, ...staged, ...Object.fromEntries(given) };
  unwrap(startGame(game, { players, seed: '1', options, resources: textsOf(await loadResources(game, resources)) }));
  return options;
}

export function playOn(pool: MatchPool, workspace: Workspace, conditions: Conditions, options: OptionText): Play {
  const { gamePackage: game, resources } = workspace;
  return async (players, seed) => (await pool.play({ game, conditions, players, seed, options, resources })).replay;
}

export async function duel(play: Play, a: AnyContestant, b: AnyContestant, seed: string): Promise<Duel> {
  const replays = await Promise.all([play([a, b], seed), play([b, a], seed)]);
  return { share: (pointsOf(replays[0], 0) + pointsOf(replays[1], 1)) / 2, replays };
}

/** 1 for a win, a half for a draw. */
export function pointsOf({ seats }: Replay, seat: number): number {
  return (1 + Math.sign(at(seats, 1 - seat).rank - at(seats, seat).rank)) / 2;
}

/** There is nothing to measure about a player that does not build. */
export function working(player: AnyContestant): AnyContestant {
  if (typeof player === 'string' || !('fault' in player)) return player;
  throw new InputError(`${printable(player.name)} cannot start:\n\n${explain(player.fault, colors(process.stderr))}`);
}

export function faultsIn({ game }: Workspace, replay: Replay): string {
  return describeFaults(game, unwrap(playBack(game, replay))).join('\n\n');
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
