import { playBack, unwrap, type Playback } from '@ludus/core';
import type { PlayedMatch, TournamentSource } from '@ludus/tournament';
import { patch } from '../delta.js';
import { filmOf, type Installed } from '../match-frames.js';
import type { Film, Frame } from '../wire.js';
import { namerOf } from './scene.js';

/** A match under its entrants' public names, without anything that they printed or threw. */
export async function publicFilm(installed: Installed, source: TournamentSource, match: PlayedMatch): Promise<Film> {
  const playback: Playback = unwrap(playBack(installed.game, await source.replay(match.id)), `The replay ${match.id}`);
  return filmOf(installed, playback, { names: match.seats.map(namerOf(source.current())), insight: [] });
}

/** A featured game, ready to be shown frame by frame. */
export interface Reel {
  readonly frames: readonly Frame[];
  /** By seat. */
  readonly forfeits: readonly (string | undefined)[];
}

export function reelOf({ frames: deltas, result }: Film): Reel {
  const frames: Frame[] = [];
  for (const delta of deltas) frames.push(patch(frames.at(-1), delta) as Frame);
  return { frames, forfeits: result?.seats.map(({ fault }) => (fault?.forfeit ? fault.message : undefined)) ?? [] };
}
