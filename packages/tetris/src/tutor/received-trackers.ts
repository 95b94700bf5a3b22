// Mistakes with the rows that go from one well to the other.
import type { Mistake } from '@ludus/core';
import { EMPTY_ROW } from '../position.js';
import type { Update } from '../types.js';
import { GRID_HEIGHTS, padded, perWell, slipping, updated, withCells } from './bookkeeping.js';
import type { Steps, Tracker } from './bookkeeping.js';

const BENEATH =
  'The rows of update.received go beneath all the others in the well of update.seat, with the first of them at the very bottom.';

/** Pieces go to the right well, but `arriving` says which rows come into each. They may be counted there or not. */
function delivering(mistake: Mistake, arriving: (update: Update, owner: number, me: number) => string[]): Tracker[] {
  return [true, false].map((isCounted) =>
    perWell(mistake, (well, update, owner, me) => {
      const isOwn = owner === update.seat;
      const own = isOwn ? update : { ...update, cells: [], received: [] };
      const after = updated(well, { ...own, received: arriving(update, owner, me) });
      return isCounted ? after : { ...after, receivedRows: updated(well, own).receivedRows };
    }),
  );
}

const ownRows = ({ seat, received }: Update, owner: number): string[] => (owner === seat ? received : []);

const placing = (mistake: Mistake, ...ways: Steps['receive'][]): Tracker[] =>
  slipping({ ...mistake, message: `${mistake.message} ${BENEATH}` }, ...ways.map((receive) => ({ receive })));

export const receivedTrackers: readonly Tracker[] = [
  ...placing(
    {
      cause: 'received-on-top',
      title: 'Received rows go on top',
      message: 'You put received rows on top of the well.',
    },
    ...[0, ...GRID_HEIGHTS].flatMap((height): Steps['receive'][] => [
      (rows, received) => [...padded(rows, height), ...received],
      (rows, received) => [...padded(rows, height), ...received.toReversed()],
    ]),
  ),
  ...placing(
    {
      cause: 'received-reversed',
      title: 'Received rows are in reverse order',
      message:
        'When several rows come in together, you have them in reverse order, as happens if each in turn is put at the bottom.',
    },
    (rows, received) => [...received.toReversed(), ...rows],
  ),
  ...placing(
    {
      cause: 'received-overwrite',
      title: 'Received rows replace the bottom rows',
      message: 'You write received rows over the lowest rows, which should be pushed up.',
    },
    (rows, received) => [...received, ...rows.slice(received.length)],
  ),
  ...placing(
    {
      cause: 'received-above-earlier',
      title: 'New received rows go above the earlier ones',
      message: 'You put newly received rows above those that came in earlier.',
    },
    (rows, received, { well, gone }) => rows.toSpliced(well.receivedRows - gone, 0, ...received),
  ),
  ...placing(
    {
      cause: 'received-blank',
      title: 'Received rows come in empty',
      message: 'You push the well up for received rows, but leave those rows empty.',
    },
    (rows, received) => [...received.map(() => EMPTY_ROW), ...rows],
  ),
  ...slipping(
    {
      cause: 'received-before-piece',
      title: 'Received rows come in before the piece is placed',
      message:
        'You bring in received rows before you fill the squares of the piece, so the piece ends up too low. First fill update.cells, then remove the full rows, and only then add update.received.',
    },
    { fill: (rows, { cells, received }) => withCells([...received, ...rows], cells), receive: (rows) => rows },
  ),
  ...delivering(
    {
      cause: 'received-left-out',
      title: 'Received rows are left out',
      message: `Received rows never reach your wells. ${BENEATH}`,
      traps: ['discarded-result'],
    },
    () => [],
  ),
  ...delivering(
    {
      cause: 'received-only-for-self',
      title: "The opponent's received rows are left out",
      message: `You add received rows to your own well, but not to your opponent's. ${BENEATH}`,
      isLoose: true,
    },
    (update, owner, me) => (owner === me ? ownRows(update, owner) : []),
  ),
  ...[(rows: string[]) => rows.slice(0, 1), (rows: string[]) => rows.slice(-1)].flatMap((one) =>
    delivering(
      {
        cause: 'one-row-received',
        title: 'Only one of several received rows comes in',
        message: `When several rows come in together, you add only one of them. ${BENEATH}`,
        traps: ['early-return'],
      },
      (update, owner) => one(ownRows(update, owner)),
    ),
  ),
  ...[(update: Update) => 1 - update.seat, (_update: Update, me: number) => me].flatMap((target) =>
    delivering(
      {
        cause: 'received-in-wrong-well',
        title: 'Received rows go into the wrong well',
        message: `You add rows that one player received to the other player's well. ${BENEATH}`,
      },
      (update, owner, me) => (owner === target(update, me) ? update.received : []),
    ),
  ),
  ...[true, false].flatMap((takesReceived) => [
    ...delivering(
      {
        cause: 'sent-rows-early',
        title: 'Sent rows come in at once',
        message:
          "You add the rows of update.sent to the other well at once. They wait until that player's piece locks, and then appear in update.received: add them only then.",
      },
      (update, owner) => (owner === update.seat ? update.received.filter(() => takesReceived) : update.sent),
    ),
    ...delivering(
      {
        cause: 'sent-rows-kept',
        title: "Sent rows go into the sender's well",
        message: `You add the rows of update.sent to the well that they came from. They are on their way to the opponent, and belong in no well yet. ${BENEATH}`,
      },
      (update, owner) =>
        owner === update.seat ? [...update.received.filter(() => takesReceived), ...update.sent] : [],
    ),
  ]),
];
