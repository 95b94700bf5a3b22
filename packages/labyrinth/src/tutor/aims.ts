// Legal moves that are chosen for a wrong reason.
import { at, listOf, type Mistake } from '@ludus/core';
import { findCircle } from '../circle.js';
import { cellOf, SPARE, stepsApart, type Place } from '../maze.js';
import type { Push } from '../moves.js';
import { SIDES } from '../tiles.js';
import { SIDE_SETS } from './board-slips.js';
import { aim, choicesOf, isMissed, movedBy, winningPushes, type Choice, type Play } from './choices.js';
import { TARGETS } from './targets.js';

/** Each of its moves has the least cost. A cost is undefined where there is no telling what the player makes of it. */
function minimizing(mistake: Mistake, cost: (end: Place, target: Place) => number | undefined): Play {
  return aim(mistake, (choice) => {
    const { pushes, target, made, end } = choice;
    const paid = cost(end, movedBy(made, target));
    if (paid === undefined) return false;
    const isBeaten = pushes.some((push) => push.ends.some((one) => (cost(one, movedBy(push, target)) ?? paid) < paid));
    return isBeaten ? 'ruled-out' : isMissed(choice);
  });
}

const measuring = (mistake: Mistake, measure: (down: number, right: number) => number): Play =>
  minimizing(mistake, (end, target) => {
    const [from, to] = [cellOf(end), cellOf(target)];
    return target === SPARE ? undefined : measure(to.row - from.row, to.column - from.column);
  });

const DISTANCE =
  'Count the rows between two cells and the columns between them, each without its sign, and add the two.';

const MEASURES: readonly Play[] = [
  measuring(
    {
      cause: 'worst-move-chosen',
      title: 'It chooses the worst move',
      message:
        'You always end as far from your target as you can. Your comparison is the wrong way round: for a distance, less is better.',
    },
    (down, right) => -Math.abs(down) - Math.abs(right),
  ),
  ...[1, -1].flatMap((sign) =>
    [
      (down: number, right: number) => sign * (down + right),
      (down: number, right: number) => Math.abs(down) + sign * right,
      (down: number, right: number) => sign * down + Math.abs(right),
      (down: number, right: number) => Math.abs(down + sign * right),
    ].map((measure) =>
      measuring(
        {
          cause: 'distance-has-sign',
          title: 'Differences keep their sign in a distance',
          message: `You let a negative difference make a distance smaller, so far cells seem near. ${DISTANCE}`,
        },
        measure,
      ),
    ),
  ),
  ...(['row', 'column'] as const).map((line) =>
    measuring(
      {
        cause: `distance-by-${line}-only`,
        title: `Only ${line}s count in a distance`,
        message: `You get as near as you can to your target's ${line}, and no nearer to the target. ${DISTANCE}`,
      },
      (down, right) => Math.abs(line === 'row' ? down : right),
    ),
  ),
  minimizing(
    {
      cause: 'target-pushed-out',
      title: 'It likes to push its target off the board',
      message:
        'You push your own treasure off the board as if that were as good as reaching it. A target on the spare cannot be reached, so such a move deserves a bad score.',
      needs: 3,
    },
    (end, target) => (target === SPARE ? 0 : stepsApart(end, target)),
  ),
];

/** It makes only some pushes, and takes its target whenever one of them allows that. */
function trying(mistake: Mistake, isTried: (push: Push, choice: Choice) => boolean): Play {
  return aim(mistake, (choice) => {
    if (!isTried(choice.made, choice)) return 'ruled-out';
    return isMissed(choice) && (winningPushes(choice).some((push) => isTried(push, choice)) ? 'ruled-out' : true);
  });
}

const fewShifts = (words: string): Mistake => ({
  cause: 'shifts-left-out',
  title: 'Only some shifts are tried',
  message: `You only ever shift ${words}, and so miss ways to your target. There are twelve shifts: 1, 3 and 5 from each of the four sides.`,
  traps: ['early-return'],
});

const LIMITS: readonly Play[] = [
  trying(
    {
      cause: 'spare-never-turned',
      title: 'The spare is never turned',
      message:
        'You never turn the spare, and so miss ways to your target. Each shift can be made with each way of turning it.',
    },
    ({ sides }, { state }) => sides === (at(state.maze, SPARE) & SIDES),
  ),
  ...SIDE_SETS.slice(0, -1).map((sides) =>
    trying(fewShifts(`from the ${listOf([...sides], 'or')}`), ({ entry }) => sides.includes(entry.shift.side)),
  ),
  ...[[1], [3], [5], [1, 3]].map((lines) =>
    trying(fewShifts(`at index ${listOf(lines, 'or')}`), ({ entry }) => lines.includes(entry.shift.index)),
  ),
  aim(
    {
      cause: 'never-walks',
      title: 'It never walks',
      message:
        'You shift, but always leave your pawn where it is, even when it could walk to your target. After the shift it may go to any cell that a path leads to.',
    },
    (choice) => (choice.end === choice.made.entry.pawnTo[choice.pawn.place] ? isMissed(choice) : 'ruled-out'),
  ),
];

/** So many rounds of a circle are no accident. */
const ROUNDS = 3;

const sameChoice: Play = {
  cause: 'same-choice-every-time',
  title: 'Ties are always broken the same way',
  message:
    'You always make the same move in the same position, so once a position comes back you go round for ever. When several moves are equally good, choose among them at random.',
  needs: 1,
  isLoose: true,
  sightings(game) {
    if (game.fault) return 0;
    if (choicesOf(game).some(isMissed)) return 'ruled-out';
    const circle = game.passed ? undefined : findCircle(game.playback);
    return circle && game.playback.steps.length - circle.from >= ROUNDS * circle.length ? 1 : 0;
  },
};

export const aims: readonly Play[] = [...TARGETS, ...MEASURES, ...LIMITS, sameChoice];
