// Mistakes that need an opponent: whose well is whose, and the rows that go between them.
import type { Mistake } from '@ludus/core';
import type { Update, WellState } from '../types.js';
import { EMPTY, GRID_HEIGHTS, padded, perWell, reporting, slipping, updated, withCells } from './bookkeeping.js';
import type { Steps, Tracker } from './bookkeeping.js';

const BY_SEAT = 'Each update belongs to the well of update.seat, and position() lists the wells by seat, from seat 0.';
const BENEATH =
  'The rows of update.received go beneath all the others in the well of update.seat, with the first of them at the very bottom.';
const COUNT =
  'receivedRows is how many received rows are in the well now: it rises by the number that come in, and falls by one for each of them that is cleared.';

/** Each update goes, whole, to the wells that `takes` picks. */
function routing(mistake: Mistake, takes: (owner: number, update: Update, me: number) => boolean): Tracker {
  return perWell(mistake, (well, update, owner, me) => (takes(owner, update, me) ? updated(well, update) : well));
}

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
const EMPTY_WELL: WellState = { rows: [], receivedRows: 0, rowsCleared: 0 };

const ONE_WELL: Mistake = {
  cause: 'one-well-for-all',
  title: "Both players' pieces go into one well",
  message: `You put the pieces of both players into one well. ${BY_SEAT}`,
};

const SEATS: readonly Tracker[] = [
  routing(
    {
      cause: 'wells-shared',
      title: 'Both seats have the same well',
      message:
        'Every piece turns up in both of your wells. Each seat needs a well of its own, with rows of its own, and an update changes only the well of update.seat.',
      traps: ['shared-rows', 'shared-copy', 'mutable-default'],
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

const placing = (mistake: Mistake, ...ways: Steps['receive'][]): Tracker[] =>
  slipping({ ...mistake, message: `${mistake.message} ${BENEATH}` }, ...ways.map((receive) => ({ receive })));

const ROWS: readonly Tracker[] = [
  ...placing(
    {
      cause: 'received-on-top',
      title: 'Received rows go on top',
      message: 'You put received rows on top of the well.',
    },
    ...[0, ...GRID_HEIGHTS].map((height): Steps['receive'] => (rows, received) => [
      ...padded(rows, height),
      ...received,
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
    (rows, received) => [...received.map(() => EMPTY), ...rows],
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
        traps: ['return-in-loop'],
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

const counting = (cause: string, title: string, does: string, ...counts: Steps['receivedRows'][]): Tracker[] =>
  slipping({ cause, title, message: `${does} ${COUNT}` }, ...counts.map((receivedRows) => ({ receivedRows })));

/** The count, where `lost` says how many rows are taken off it. */
const losing =
  (lost: (full: readonly number[], count: number, incoming: number) => number): Steps['receivedRows'] =>
  ({ well, update, full }) =>
    well.receivedRows + update.received.length - lost(full, well.receivedRows, update.received.length);

const COUNTS: readonly Tracker[] = [
  ...counting(
    'received-not-counted',
    'Received rows are not counted',
    'You add received rows to the well, but your count of them stays at 0.',
    () => 0,
  ),
  ...counting(
    'received-count-never-falls',
    'The count of received rows never falls',
    'Your count of received rows does not go down when one of them is cleared.',
    losing(() => 0),
  ),
  ...counting(
    'received-not-added-up',
    'Only the last rows received are counted',
    'Your count of received rows is replaced each time, and not added to.',
    ({ update }) => update.received.length,
    ({ well, update, gone }) => update.received.length || well.receivedRows - gone,
  ),
  ...counting(
    'arrivals-counted-not-rows',
    'Several received rows count as one',
    'You count one row when several come in together.',
    ({ well, update, gone }) => well.receivedRows - gone + Math.min(1, update.received.length),
  ),
  ...counting(
    'any-clear-lowers-received',
    'Every cleared row lowers the count of received rows',
    'You lower your count of received rows for every row that is cleared, even one that the player built itself.',
    losing((full) => full.length),
    losing((full, count) => Math.min(full.length, count)),
    losing((full, count, incoming) => Math.min(full.length, count + incoming)),
  ),
  ...counting(
    'received-boundary',
    'The row just above the received rows counts as one of them',
    'You take the row just above the received rows for one of them. With 2 received rows, those are rows 0 and 1.',
    losing((full, count) => full.filter((y) => y <= count).length),
    losing((full, count) => full.filter((y) => y <= count && count > 0).length),
    losing((full, count) => count - full.reduceRight((left, y) => left - Number(y <= left), count)),
  ),
  ...counting(
    'received-counted-too-soon',
    'New rows are counted before the full rows are judged',
    'You count the rows that come in before you work out whether a cleared row was a received one. They come in only after the clearing.',
    losing((full, count, incoming) => full.filter((y) => y < count + incoming).length),
  ),
  ...counting(
    'received-cleared-together',
    'Two received rows that are cleared together count as one',
    'When one piece clears several received rows, you take too few off your count.',
    losing((full, count) => Number(full.some((y) => y < count))),
    losing((full, count) => count - full.reduce((left, y) => left - Number(y < left), count)),
  ),
];

export const twoWellTrackers: readonly Tracker[] = [...SEATS, ...ROWS, ...COUNTS];
