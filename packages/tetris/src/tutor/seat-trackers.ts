// Mistakes about whose well is whose.
import type { Mistake } from '@ludus/core';
import type { Update } from '../types.js';
import { EMPTY_WELL, perWell, reporting, updated, type Tracker } from './bookkeeping.js';

const BY_SEAT = 'Each update belongs to the well of update.seat, and position() lists the wells by seat, from seat 0.';

/** Each update goes, whole, to the wells that `takes` picks. */
function routing(mistake: Mistake, takes: (owner: number, update: Update, me: number) => boolean): Tracker {
  return perWell(mistake, (well, update, owner, me) => (takes(owner, update, me) ? updated(well, update) : well));
}

const ONE_WELL: Mistake = {
  cause: 'one-well-for-all',
  title: "Both players' pieces go into one well",
  message: `You put the pieces of both players into one well. ${BY_SEAT}`,
};

export const seatTrackers: readonly Tracker[] = [
  routing(
    {
      cause: 'wells-shared',
      title: 'Both seats have the same well',
      message:
        'Every piece turns up in both of your wells. Each seat needs a well of its own, with rows of its own, and an update changes only the well of update.seat.',
      traps: ['shared-rows', 'not-a-copy', 'mutable-default'],
    },
    () => true,
  ),
  routing(ONE_WELL, (owner) => owner === 0),
  routing(ONE_WELL, (owner, _update, me) => owner === me),
  routing(
    {
      cause: 'wells-swapped',
      title: 'The wells are swapped',
      message: `You put each piece into the other player's well. ${BY_SEAT}`,
    },
    (owner, { seat }) => owner !== seat,
  ),
  reporting(
    {
      cause: 'own-well-first',
      title: 'Its own well is always first',
      message: `You list your own well first, even when you are seat 1. ${BY_SEAT}`,
    },
    (wells, me) => (me === 0 ? wells : wells.toReversed()),
  ),
  // Core has this cause too, but cannot tell it when both pieces lock on one tick, as they often do here.
  routing(
    {
      cause: 'others-moves-ignored',
      title: "update() skips the other players' moves",
      message: `Your own pieces reach your position, but your opponent's do not. ${BY_SEAT}`,
      isLoose: true,
    },
    (owner, { seat }, me) => owner === seat && seat === me,
  ),
  reporting(
    {
      cause: 'one-well-listed',
      title: 'Only one well in a game for two',
      message:
        "Your position has one well, though there are two players. It needs one for each seat, your opponent's too.",
    },
    (wells, me) => wells.slice(me, me + 1),
  ),
  reporting(
    {
      cause: 'two-wells-assumed',
      title: 'Two wells in a game alone',
      message: 'Your position has two wells in a game for one. setup.players says how many there are.',
    },
    (wells) => [...wells, EMPTY_WELL].slice(0, 2),
  ),
  reporting(
    {
      cause: 'cleared-count-shared',
      title: 'One count of cleared rows for both players',
      message: "You add both players' cleared rows to one count. Each well has its own rowsCleared.",
    },
    (wells) => wells.map((well) => ({ ...well, rowsCleared: wells.reduce((sum, one) => sum + one.rowsCleared, 0) })),
  ),
];
