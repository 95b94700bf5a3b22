// Legal moves that are chosen for a wrong reason.
import { at, listOf, type Mistake, type MistakenPlay } from '@ludus/core';
import { findCircle } from '../circle.js';
import type { Labyrinth } from '../game-types.js';
import { cellOf, placeOf, placeOfTreasure, SPARE, stepsApart, type Place } from '../maze.js';
import type { Push } from '../moves.js';
import { moverOf, targetOf } from '../state.js';
import { SIDES } from '../tiles.js';
import { SIDE_SETS } from './board-slips.js';
import { choicesOf, isMissed, isReached, movedBy, winningPushes, type Choice } from './choices.js';

type Play = MistakenPlay<Labyrinth>;

/** `shows` says whether a turn shows the mistake, or rules it out. No aim explains a move that is illegal. */
function aim(mistake: Mistake, shows: (choice: Choice) => boolean | 'ruled-out'): Play {
  return {
    needs: 8,
    ...mistake,
    sightings(game) {
      if (game.fault) return 0;
      const marks = choicesOf(game).map(shows);
      return marks.includes('ruled-out') ? 'ruled-out' : marks.filter(Boolean).length;
    },
  };
}

/** It ends on one of the cells that it wants whenever it can. How it measures distance does not matter. */
function wanting(mistake: Mistake, wanted: (choice: Choice, push: Push) => readonly Place[]): Play {
  return aim(mistake, (choice) => {
    if (wanted(choice, choice.made).includes(choice.end)) return !isReached(choice);
    const could = choice.pushes.some((push) => wanted(choice, push).some((place) => push.ends.includes(place)));
    return could && 'ruled-out';
  });
}

/** It heads for these treasures, or for home if there are none. */
function seeking(mistake: Mistake, names: (choice: Choice, dealt: readonly string[]) => readonly string[]): Play {
  return wanting(mistake, (choice, push) => {
    const { state, pawn } = choice;
    const sought = names(choice, at(state.opening.treasures, moverOf(state)));
    return sought.length === 0 ? [pawn.home] : sought.map((name) => movedBy(push, placeOfTreasure(state.maze, name)));
  });
}

/** It is right until its list is empty. */
const homing = (mistake: Mistake, home: (choice: Choice) => Place): Play =>
  wanting(mistake, (choice, push) => [choice.pawn.treasures.length > 0 ? movedBy(push, choice.target) : home(choice)]);

const FIRST = 'Your target is the first treasure that is still on your own list.';
const HOME = 'Once your list is empty, your target is setup.homes[setup.seat].';

const TARGETS: readonly Play[] = [
  wanting(
    {
      cause: 'target-found-before-shift',
      title: 'The target is looked for before the shift',
      message:
        'You walk to the cell where your treasure was before your shift. The shift can move it, so look for it on the shifted board.',
      needs: 4,
    },
    ({ target }) => [target],
  ),
  wanting(
    {
      cause: 'target-never-moves',
      title: 'Treasures are looked for where they started',
      message:
        'You walk to the cell where your treasure was at the start of the game. Treasures move with their tiles, so look for it afresh after each shift.',
    },
    ({ pawn: { treasures, home }, state: { opening } }) => {
      const tiles = [...opening.board.flat(), opening.spare];
      return [treasures.length > 0 ? tiles.findIndex(({ treasure }) => treasure === treasures[0]) : home];
    },
  ),
  wanting(
    {
      cause: 'target-column-first',
      title: "The target's row and column are swapped",
      message: "You head for the cell that has your target's row and column swapped. The row comes first.",
    },
    ({ target }, push) => {
      const { row, column } = cellOf(movedBy(push, target));
      return movedBy(push, target) === SPARE ? [] : [placeOf({ row: column, column: row })];
    },
  ),
  wanting(
    {
      cause: 'seat-0-target',
      title: 'It heads for the target of seat 0',
      message:
        'You head for the treasures of seat 0, whichever seat you have. Your list is setup.treasures[setup.seat].',
    },
    ({ state, pawn }, push) => [movedBy(push, targetOf(state.maze, { ...at(state.pawns, 0), home: pawn.home }))],
  ),
  seeking(
    {
      cause: 'target-not-advanced',
      title: 'It keeps heading for its first treasure',
      message: `You keep going back to your first treasure after you have collected it. ${FIRST} It changes when update.collected names it.`,
      traps: ['missing-global', 'discarded-result', 'string-identity'],
    },
    (_, dealt) => dealt.slice(0, 1),
  ),
  seeking(
    {
      cause: 'last-treasure-first',
      title: 'It heads for the last treasure on its list',
      message: `You head for the last treasure on your list. ${FIRST}`,
    },
    ({ pawn }) => pawn.treasures.slice(-1),
  ),
  seeking(
    {
      cause: 'any-treasure',
      title: 'It heads for any treasure on its list',
      message: `You head for any treasure on your list, but they can only be collected in order. ${FIRST}`,
    },
    ({ pawn }) => pawn.treasures,
  ),
  ...[(got: number) => got + 1, (got: number) => 2 * got].map((index) =>
    seeking(
      {
        cause: 'treasure-skipped',
        title: 'It heads for a later treasure',
        message: `You skip a treasure, and head for what comes after it. ${FIRST} Move on by just one, when update.collected names it.`,
      },
      ({ pawn }, dealt) => dealt.slice(index(dealt.length - pawn.treasures.length)).slice(0, 1),
    ),
  ),
  seeking(
    {
      cause: 'home-too-soon',
      title: 'It heads home with treasures left',
      message: `You head for home while you still have treasures to collect. ${FIRST}`,
    },
    () => [],
  ),
  homing(
    { cause: 'home-assumed', title: 'Home is taken to be 0,0', message: `You take 0,0 for your home. ${HOME}` },
    () => 0,
  ),
  homing(
    {
      cause: 'start-taken-for-home',
      title: 'Home is taken to be where the pawn started',
      message: `You take the cell where you started for your home, but a game can start elsewhere. ${HOME}`,
    },
    ({ state }) => placeOf(at(state.opening.pawns, moverOf(state))),
  ),
  aim(
    {
      cause: 'never-goes-home',
      title: 'It does not go home',
      message: `You collect your treasures, but then do not go home, even when you could walk there. ${HOME}`,
      isLoose: true,
    },
    (choice) => isMissed(choice) && (choice.pawn.treasures.length === 0 || 'ruled-out'),
  ),
];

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
  traps: ['return-in-loop'],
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
