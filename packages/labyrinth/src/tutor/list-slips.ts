// Ways to lose track of the lists of treasures.
import { at } from '@ludus/core';
import { placeOf } from '../maze.js';
import { SIDES, treasureOf } from '../tiles.js';
import { RIGHT, slip, withoutFirst, type Slip } from './table.js';

const COLLECTED = 'When update.collected names a treasure, it comes off the front of the list of update.seat.';

export const LIST_SLIPS: readonly Slip[] = [
  slip(
    {
      cause: 'treasure-not-crossed-off',
      title: 'A collected treasure stays on the list',
      message: `You leave a treasure on the list after it has been collected. ${COLLECTED}`,
      traps: ['discarded-result', 'missing-global', 'string-identity'],
    },
    { collect: (table) => table },
  ),
  slip(
    {
      cause: 'others-treasures-not-crossed-off',
      title: "The other players' lists never change",
      message: `You cross off your own treasures, but not the other players'. ${COLLECTED}`,
      isLoose: true,
    },
    { collect: (table, heard) => (heard.mover === heard.seat ? RIGHT.collect(table, heard) : table) },
  ),
  slip(
    {
      cause: 'wrong-list-shortened',
      title: "A treasure comes off the wrong seat's list",
      message: `You shorten the same list whoever has collected. ${COLLECTED}`,
      needs: 1,
    },
    { collect: (table, heard) => RIGHT.collect(table, { ...heard, mover: heard.seat }) },
    { collect: (table, heard) => RIGHT.collect(table, { ...heard, mover: 0 }) },
  ),
  slip(
    {
      cause: 'last-treasure-crossed-off',
      title: 'The last treasure comes off the list',
      message: `You take the last treasure off the list, and not the first. ${COLLECTED}`,
    },
    {
      collect: (table, { collected, mover }) =>
        collected === null
          ? table
          : { ...table, treasures: table.treasures.with(mover, at(table.treasures, mover).slice(0, -1)) },
    },
  ),
  slip(
    {
      cause: 'crossed-off-every-move',
      title: 'A treasure comes off the list after every move',
      message: `You take a treasure off the list even when none was collected. ${COLLECTED} Otherwise the list stays as it is.`,
      traps: ['always-true'],
    },
    { collect: (table, { mover }) => withoutFirst(table, mover) },
    { collect: (table, heard) => (heard.collected === null ? withoutFirst(table, heard.mover) : table) },
  ),
  slip(
    {
      cause: 'treasure-wiped-from-tile',
      title: 'A collected treasure is taken off its tile',
      message: 'You take a collected treasure off its tile. It comes off the list only, and the tile does not change.',
    },
    {
      collect: (table, heard) => ({
        ...RIGHT.collect(table, heard),
        maze: table.maze.map((piece) => (treasureOf(piece) === heard.collected ? piece & SIDES : piece)),
      }),
    },
  ),
  slip(
    {
      cause: 'collected-out-of-order',
      title: 'Any treasure on the list counts as collected',
      message: `You cross off any treasure of the list that a pawn stops on. Only the first can be collected. ${COLLECTED}`,
    },
    {
      collect(table, { mover, move }) {
        const found = treasureOf(at(table.maze, placeOf(move.to)));
        const left = at(table.treasures, mover).filter((name) => name !== found);
        return { ...table, treasures: table.treasures.with(mover, left) };
      },
    },
  ),
].flat();
