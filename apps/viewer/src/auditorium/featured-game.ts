import { playBack, unwrap, type Playback } from '@ludus/core';
import type { PlayedMatch, TournamentSource } from '@ludus/tournament';
import { patchAll } from '../delta.js';
import { viewable, type LoadedGame } from '../loaded-game.js';
import { matchFramesOf } from '../match-frames.js';
import type { MatchFrames, Frame } from '../wire.js';
import { namerOf } from './scene.js';

/** A match under its entrants' public names, without anything that they printed or threw. */
export async function publicFrames(
  loaded: LoadedGame,
  source: TournamentSource,
  match: PlayedMatch,
): Promise<MatchFrames> {
  const playback: Playback = unwrap(playBack(loaded.game, await source.replay(match.id)), `The replay ${match.id}`);
  return matchFramesOf(viewable(loaded), playback, { names: match.seats.map(namerOf(source.current())), insight: [] });
}

/** A featured game, ready to be shown frame by frame. */
export interface FeaturedGame {
  readonly frames: readonly Frame[];
  /** By seat. */
  readonly forfeits: readonly (string | undefined)[];
}

export function featuredGameOf({ frames: deltas, result }: MatchFrames): FeaturedGame {
  return {
    frames: patchAll(deltas),
    forfeits: result?.seats.map(({ fault }) => (fault?.forfeit ? fault.message : undefined)) ?? [],
  };
}
