import type { Mistake } from '@ludus/core';
import { ORDERS, type Backtracking, type Order } from './backtracking.js';

export interface OrderedMistake {
  readonly mistake: Mistake;
  readonly habit: Backtracking;
  readonly order: Order;
}

/** A player keeps to one order, so each order has to predict all the cases by itself. */
export function inEachOrder(mistake: Mistake, habits: readonly Backtracking[], orders = ORDERS): OrderedMistake[] {
  return habits.flatMap((habit) => orders.map((order) => ({ mistake, habit, order })));
}

const eitherWay = (habit: Backtracking): Backtracking[] => [habit, { ...habit, clearsMarks: true }];

const STAY_MARKED: Mistake = {
  cause: 'cubes-stay-marked',
  title: 'Cubes stay marked after a dead end',
  message:
    'Cubes stay marked as used after your search has backed out of them, so you miss the words that need them later. A cube is used only while it is on the path: unmark it on every way back out.',
  traps: ['not-a-copy', 'remove-by-index', 'discarded-result'],
};

export const backtrackingMistakes: readonly OrderedMistake[] = [
  ...inEachOrder(STAY_MARKED, [
    ...eitherWay({ leaves: ['fitting'] }),
    ...eitherWay({ leaves: ['refused'] }),
    ...eitherWay({ leaves: ['fitting', 'refused'] }),
  ]),
  ...inEachOrder(STAY_MARKED, [{ leaves: ['start'] }], ORDERS.slice(0, 2)),
  ...inEachOrder(
    {
      cause: 'only-first-start',
      title: 'Only the first cube with the right letter is tried',
      message:
        'Your search gives up if the first cube that shows the first letter leads nowhere. Other cubes can show that letter too, and each has to be tried.',
      traps: ['early-return'],
    },
    [{ oneStart: true }],
    ORDERS.slice(0, 2),
  ),
  ...inEachOrder(
    {
      cause: 'only-first-neighbor',
      title: 'Only one neighbor is tried',
      message:
        'From each cube your search follows only one neighbor, and gives up if that leads nowhere. After a dead end it has to come back, and try the other neighbors.',
      traps: ['early-return'],
    },
    [{ oneNeighbor: 'fitting' }, { oneNeighbor: 'free' }],
  ),
  ...inEachOrder(
    {
      cause: 'first-choice-only',
      title: 'The search never goes back',
      message:
        'Your search takes the first cube that fits each letter, and gives up at the first dead end. It has to go back, and try the other neighbors and the other starts.',
      traps: ['early-return'],
    },
    [{ oneStart: true, oneNeighbor: 'fitting' }],
  ),
];
