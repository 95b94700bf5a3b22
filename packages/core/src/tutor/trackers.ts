// From the positions that a player claimed, to the ways of losing track that would give them.
import { at } from '../checked.js';
import type { Game, GameTypes } from '../game.js';
import { stateAfter } from '../match/replay.js';
import type { BaseUpdate } from '../player.js';
import { plural } from '../words.js';
import { isShownEnough, type Fit } from './fit.js';
import { wrongClaim } from './played-game.js';
import { sameValue } from './same-value.js';
import type { MistakenTracker, PlayedGame } from './tutor.js';

/** Each has to give the very position that was claimed in `shown`, and to agree with every claim in all the games. */
export function fitTrackers<T extends GameTypes>(
  game: Game<T>,
  games: readonly PlayedGame<T>[],
  shown: PlayedGame<T>,
): Fit[] {
  const drifted = games.filter((played) => wrongClaim(played));
  return [...(game.tutor?.trackers ?? []), ...commonTrackers(game)].flatMap((mistake) => {
    if (givesClaim(game, mistake, shown) !== true) return [];
    const given = drifted.map((played) => givesClaim(game, mistake, played));
    const sightings = given.filter(Boolean).length;
    if (given.includes(false) || !isShownEnough(mistake, sightings)) return [];
    if (!games.every((played) => isRightUntilClaim(game, mistake, played))) return [];
    return [
      {
        mistake,
        evidence: `A player with just this mistake has the same wrong position as yours, in ${plural(sightings, 'game')}.`,
      },
    ];
  });
}

function predict<T extends GameTypes>(
  tracker: MistakenTracker<T>,
  { playback, seat }: PlayedGame<T>,
  afterMoves: number,
): T['position'] | undefined | null {
  if (afterMoves === 0) return tracker.start?.(playback.start, seat);
  return tracker.after?.(stateAfter(playback, afterMoves - 1), at(playback.steps, afterMoves - 1), seat);
}

/** Undefined where there is no telling. */
function givesClaim<T extends GameTypes>(
  game: Game<T>,
  tracker: MistakenTracker<T>,
  played: PlayedGame<T>,
): boolean | undefined {
  const claim = wrongClaim(played);
  const predicted = claim && predict(tracker, played, claim.afterMoves);
  if (predicted === null) return undefined;
  if (!claim || predicted === undefined) return false;
  const state = stateAfter(played.playback, claim.afterMoves);
  const look = (position: T['position']): unknown => game.tutor?.drawPosition?.(position, state) ?? position;
  return (
    game.comparePosition(predicted, state) === game.comparePosition(claim.position, state) &&
    sameValue(look(predicted), look(claim.position))
  );
}

function isRightUntilClaim<T extends GameTypes>(
  game: Game<T>,
  tracker: MistakenTracker<T>,
  played: PlayedGame<T>,
): boolean {
  const rightClaims = played.claim ? played.claim.afterMoves + (wrongClaim(played) ? 0 : 1) : 0;
  for (let moves = 0; moves < rightClaims; moves++) {
    const predicted = predict(tracker, played, moves) ?? undefined;
    if (predicted !== undefined && game.comparePosition(predicted, stateAfter(played.playback, moves)) !== undefined)
      return false;
  }
  return true;
}

/** Those that any game has. */
function commonTrackers<T extends GameTypes>(game: Game<T>): MistakenTracker<T>[] {
  const ignoring =
    (isIgnored: (update: BaseUpdate, seat: number) => boolean): MistakenTracker<T>['after'] =>
    (before, { updates }, seat) => {
      const ignored = updates.filter((update) => isIgnored(update, seat)).length;
      if (ignored === 0) return undefined;
      return ignored === updates.length ? game.position(before) : null;
    };
  return [
    {
      cause: 'updates-ignored',
      title: 'update() records nothing',
      message:
        'Your position is the same after a move as it was before. update() is called for every move, yours too, and has to record it in the variables that position() reads.',
      traps: ['missing-global', 'string-identity', 'discarded-result'],
      after: ignoring(() => true),
    },
    {
      cause: 'others-moves-ignored',
      title: "update() skips the other players' moves",
      message:
        "Your own moves reach your position, but the other players' moves do not. update() has to record every move, whoever made it.",
      isLoose: true,
      after: ignoring((update, seat) => update.seat !== seat),
    },
    {
      cause: 'own-moves-ignored',
      title: "update() skips the player's own moves",
      message:
        "The other players' moves reach your position, but your own do not. Returning a move from move() records nothing: it comes back to you through update(), like any other.",
      isLoose: true,
      after: ignoring((update, seat) => update.seat === seat),
    },
  ];
}
