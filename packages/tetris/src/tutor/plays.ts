// Weighs each wrong belief against the truth, against guessing, and against every other wrong belief.
import { formsOf } from '../falling.js';
import { fitOf, missesOf, sampleOf, TRUTH, type Belief } from './belief.js';
import { choicesOf, type Play, type Played } from './choices.js';
import { fixedMoves, isStuck } from './fixed-moves.js';
import { limits, type Limit } from './limits.js';
import { misreadings, type Misreading } from './misreadings.js';

/** In the units of `fitOf`, where 7 is about a thousand to one. */
const CLEARLY = 7;
const EVIDENCE_NEEDED = 16;
/** What it is worth that a belief explains why a move was refused. */
const REFUSAL = 1;
/** For each move. A player that fits less well than this is not choosing among the moves at all. */
const SENSIBLE = 0.55;
const MISSES_NEEDED = 8;

const RIVALS: readonly (Misreading | Limit)[] = [...misreadings, ...limits];

function isOutdone(cause: string, belief: Belief, game: Played): boolean {
  const fit = fitOf(belief, game);
  return RIVALS.some((rival) => rival.cause !== cause && fitOf(rival.belief, game) > Math.max(0, fit) + CLEARLY);
}

/**
 * One move proves nothing, so what is counted is the weight of evidence. A game that speaks a little against the mistake
 * counts less than nothing, or chance would add up to a cause over many games.
 */
function misreadingPlay({ belief, isTracked, ...mistake }: Misreading): Play {
  return {
    ...mistake,
    needs: EVIDENCE_NEEDED,
    sightings(game) {
      if ((isTracked && game.claim) || isStuck(game)) return 'ruled-out';
      const choices = choicesOf(game);
      // A player that never turns a piece may only look for a low column, and have no idea of landing to get wrong.
      if (belief.landing && choices.every(({ rotation }) => rotation === 0)) return 0;
      const refusal = choices.at(-1)?.isRefused ? REFUSAL : 0;
      const evidence = fitOf(belief, game) + refusal - Math.max(0, fitOf(TRUTH, game));
      if (evidence < -CLEARLY) return 'ruled-out';
      return evidence > 0 && isOutdone(mistake.cause, belief, game) ? 'ruled-out' : evidence;
    },
  };
}

function limitPlay({ belief, isReached, ...mistake }: Limit): Play {
  return {
    ...mistake,
    needs: MISSES_NEEDED,
    sightings(game) {
      const choices = choicesOf(game);
      const isWithin = choices.every(
        ({ rotation, column, piece, isRefused }) => !isRefused && belief.tries(rotation, column, formsOf(piece)),
      );
      if (!isWithin || isStuck(game) || isOutdone(mistake.cause, belief, game)) return 'ruled-out';
      if (!isReached(choices) || fitOf(belief, game) < SENSIBLE * sampleOf(game).length) return 0;
      return missesOf(belief, game);
    },
  };
}

export const plays: readonly Play[] = [...fixedMoves, ...limits.map(limitPlay), ...misreadings.map(misreadingPlay)];
