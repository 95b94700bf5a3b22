// Mistakes in rowsCleared and receivedRows, where the rows themselves are right.
import type { Mistake } from '@ludus/core';
import { slipping, type Steps, type Tracker } from './bookkeeping.js';

const CLEARED = 'rowsCleared is the number of all the rows that this player has cleared since the game began.';
const RECEIVED =
  'receivedRows is how many received rows are in the well now: it rises by the number that come in, and falls by one for each of them that is cleared.';

const countingCleared = (mistake: Mistake, ...counts: Steps['rowsCleared'][]): Tracker[] =>
  slipping({ ...mistake, message: `${mistake.message} ${CLEARED}` }, ...counts.map((rowsCleared) => ({ rowsCleared })));

const OF_CLEARED: readonly Tracker[] = [
  ...countingCleared(
    {
      cause: 'cleared-not-counted',
      title: 'Cleared rows are not counted',
      message: 'You remove full rows, but your count of them stays at 0.',
      traps: ['missing-global'],
    },
    ({ well }) => well.rowsCleared,
  ),
  ...countingCleared(
    {
      cause: 'cleared-not-added-up',
      title: 'Only the last rows cleared are counted',
      message: 'Your count of cleared rows is replaced each time, and not added to.',
    },
    ({ full }) => full.length,
    ({ well, full }) => full.length || well.rowsCleared,
  ),
  ...countingCleared(
    {
      cause: 'clears-counted-not-rows',
      title: 'Several rows count as one',
      message: 'You count one row when a piece clears several.',
    },
    ({ well, full }) => well.rowsCleared + Math.min(1, full.length),
  ),
  ...countingCleared(
    { cause: 'cleared-counted-twice', title: 'Cleared rows count twice', message: 'You count each cleared row twice.' },
    ({ well, full }) => well.rowsCleared + 2 * full.length,
  ),
  ...countingCleared(
    {
      cause: 'cleared-received-not-counted',
      title: 'A received row does not count as cleared',
      message: 'You do not count a cleared row if it came from the opponent. It is not sent back, but it does count.',
    },
    ({ well, full, gone }) => well.rowsCleared + full.length - gone,
  ),
];

const countingReceived = (cause: string, title: string, does: string, ...counts: Steps['receivedRows'][]): Tracker[] =>
  slipping({ cause, title, message: `${does} ${RECEIVED}` }, ...counts.map((receivedRows) => ({ receivedRows })));

/** The count, where `lost` says how many rows are taken off it. */
const losing =
  (lost: (full: readonly number[], count: number, incoming: number) => number): Steps['receivedRows'] =>
  ({ well, update, full }) =>
    well.receivedRows + update.received.length - lost(full, well.receivedRows, update.received.length);

const OF_RECEIVED: readonly Tracker[] = [
  ...countingReceived(
    'received-not-counted',
    'Received rows are not counted',
    'You add received rows to the well, but your count of them stays at 0.',
    () => 0,
  ),
  ...countingReceived(
    'received-count-never-falls',
    'The count of received rows never falls',
    'Your count of received rows does not go down when one of them is cleared.',
    losing(() => 0),
  ),
  ...countingReceived(
    'received-not-added-up',
    'Only the last rows received are counted',
    'Your count of received rows is replaced each time, and not added to.',
    ({ update }) => update.received.length,
    ({ well, update, gone }) => update.received.length || well.receivedRows - gone,
  ),
  ...countingReceived(
    'arrivals-counted-not-rows',
    'Several received rows count as one',
    'You count one row when several come in together.',
    ({ well, update, gone }) => well.receivedRows - gone + Math.min(1, update.received.length),
  ),
  ...countingReceived(
    'any-clear-lowers-received',
    'Every cleared row lowers the count of received rows',
    'You lower your count of received rows for every row that is cleared, even one that the player built itself.',
    losing((full) => full.length),
    losing((full, count) => Math.min(full.length, count)),
    losing((full, count, incoming) => Math.min(full.length, count + incoming)),
  ),
  ...countingReceived(
    'received-boundary',
    'The row just above the received rows counts as one of them',
    'You take the row just above the received rows for one of them. With 2 received rows, those are rows 0 and 1.',
    losing((full, count) => full.filter((y) => y <= count).length),
    losing((full, count) => full.filter((y) => y <= count && count > 0).length),
    losing((full, count) => count - full.reduceRight((left, y) => left - Number(y <= left), count)),
  ),
  ...countingReceived(
    'received-counted-too-soon',
    'New rows are counted before the full rows are judged',
    'You count the rows that come in before you work out whether a cleared row was a received one. They come in only after the clearing.',
    losing((full, count, incoming) => full.filter((y) => y < count + incoming).length),
  ),
  ...countingReceived(
    'received-cleared-together',
    'Two received rows that are cleared together count as one',
    'When one piece clears several received rows, you take too few off your count.',
    losing((full, count) => Number(full.some((y) => y < count))),
    losing((full, count) => count - full.reduce((left, y) => left - Number(y < left), count)),
  ),
];

export const countTrackers: readonly Tracker[] = [...OF_CLEARED, ...OF_RECEIVED];
