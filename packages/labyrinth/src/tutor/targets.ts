// Legal moves that head for the wrong cell.
import { at, type Mistake } from '@ludus/core';
import { cellOf, placeOf, placeOfTreasure, SPARE, type Place } from '../maze.js';
import type { Push } from '../moves.js';
import { moverOf, targetOf } from '../state.js';
import { aim, isMissed, isReached, movedBy, type Choice, type Play } from './choices.js';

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

export const TARGETS: readonly Play[] = [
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
  ...[0, 1].map((spared) =>
    seeking(
      {
        cause: 'target-not-advanced',
        title: 'It keeps heading for its first treasure',
        message: `You keep going back to your first treasure after you have collected it. ${FIRST} It changes when update.collected names it.`,
        traps: ['missing-global', 'discarded-result', 'string-identity'],
      },
      // A player that shortens its list from the wrong end is right if it has only one treasure.
      ({ pawn }, dealt) => (dealt.length > spared ? dealt.slice(0, 1) : pawn.treasures),
    ),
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
