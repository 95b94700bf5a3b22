// Ways to lose track of the pawns.
import { at } from '@ludus/core';
import { cellOf, placeOf } from '../maze.js';
import { sameCell } from '../notation.js';
import { entryOf, reverseOf, type Entry } from '../shifts.js';
import type { Cell } from '../types.js';
import { ACROSS, fromSides, lineOf, SIDE_SETS } from './board-slips.js';
import { RIGHT, slip, tableOf, type Parts, type Slip } from './table.js';

/** One cell further in the direction in which the line moves. */
function pushed({ row, column }: Cell, { line }: Entry): Cell {
  const [first, second] = [cellOf(at(line, 0)), cellOf(at(line, 1))];
  return { row: row + second.row - first.row, column: column + second.column - first.column };
}

/** It is right but for a pawn that is pushed off the board. */
const atTheEnd = (wrong: (pawn: Cell, entry: Entry) => Cell): Pick<Parts, 'carry'> => ({
  carry: (pawn, entry) => (sameCell(pawn, cellOf(at(entry.line, 6))) ? wrong : RIGHT.carry)(pawn, entry),
});

const WITH_TILE = 'A shift moves every pawn on its line along with the tiles, whoever makes it.';
const WRAPS = 'It wraps round onto the tile that has just gone in, at the other end of the line.';

export const PAWN_SLIPS: readonly Slip[] = [
  slip(
    {
      cause: 'pawn-not-carried',
      title: 'Pawns do not move with their tiles',
      message: `You leave a pawn on its old cell when its line is shifted. ${WITH_TILE} That goes for the shifts that move() tries, too.`,
      traps: ['object-identity', 'discarded-result', 'key-without-equals'],
    },
    { carry: (pawn) => pawn },
  ),
  ...(['row', 'column'] as const).map((line) =>
    slip(
      {
        cause: `pawn-not-carried-in-${line}`,
        title: `Pawns do not move with a ${line}`,
        message: `You leave a pawn on its old cell when its ${line} is shifted, though not for the other kind of line. ${WITH_TILE}`,
        needs: 4,
      },
      { carry: (pawn, entry) => (lineOf(entry.shift) === line ? pawn : RIGHT.carry(pawn, entry)) },
    ),
  ),
  slip(
    {
      cause: 'others-pawns-not-carried',
      title: "Only the player's own pawn moves with its tile",
      message: `You move your own pawn with a shift, but not the other pawns. ${WITH_TILE}`,
      isLoose: true,
    },
    { place: (carried, heard, before) => RIGHT.place(before.with(heard.seat, at(carried, heard.seat)), heard, before) },
  ),
  slip(
    {
      cause: 'pawn-not-wrapped',
      title: 'A pawn that is pushed off does not wrap round',
      message: `You leave a pawn on the last cell when a shift pushes it off the board. ${WRAPS}`,
    },
    atTheEnd((pawn) => pawn),
  ),
  slip(
    {
      cause: 'pawn-left-off-board',
      title: 'A pawn that is pushed off stays off the board',
      message: `You let a shift push a pawn off the board, to row or column -1 or 7. ${WRAPS}`,
      traps: ['negative-remainder'],
      needs: 1,
    },
    atTheEnd(pushed),
    ...[-1, 7].map((line) =>
      atTheEnd((pawn, entry) => {
        const off = pushed(pawn, entry);
        return off.row === line || off.column === line ? off : RIGHT.carry(pawn, entry);
      }),
    ),
  ),
  slip(
    {
      cause: 'pawn-wrapped-too-soon',
      title: 'A pawn wraps round one cell too soon',
      message:
        'You wrap a pawn round as if a line had six cells. It has seven, from 0 to 6, and only a pawn on the last of them wraps round.',
    },
    {
      carry(pawn, { line }) {
        const i = line.indexOf(placeOf(pawn));
        return i === -1 ? pawn : cellOf(at(line, (i + 1) % 6));
      },
    },
  ),
  ...SIDE_SETS.map((sides) =>
    slip(
      {
        cause: 'pawn-carried-wrong-way',
        title: 'Pawns are moved against their tiles',
        message: `${fromSides(sides)} you move a pawn the opposite way to its tile. Both move away from the side where the spare goes in.`,
      },
      { carry: (pawn, entry) => RIGHT.carry(pawn, sides.includes(entry.shift.side) ? reverseOf(entry) : entry) },
    ),
  ),
  slip(
    {
      cause: 'pawn-on-wrong-line',
      title: "A pawn's row is taken for its column",
      message:
        "You mix up a pawn's row and column when you move it with a shift. top3 and bottom3 move the pawns in column 3, and left3 and right3 those in row 3.",
    },
    { carry: (pawn, { shift }) => RIGHT.carry(pawn, entryOf({ ...shift, side: ACROSS[shift.side] })) },
    {
      carry(pawn, entry) {
        const { row, column } = pushed(pawn, entry);
        const isMoved = (lineOf(entry.shift) === 'row' ? pawn.column : pawn.row) === entry.shift.index;
        return isMoved ? { row: (row + 7) % 7, column: (column + 7) % 7 } : pawn;
      },
    },
  ),
  slip(
    {
      cause: 'pawn-carried-after-walk',
      title: 'The mover is placed first, and then shifted',
      message:
        'You put the mover on update.move.to, and then move it with the shift as well. That cell is on the shifted board already, so the shift comes first.',
    },
    { place: (carried, { mover, move }) => carried.with(mover, RIGHT.carry(move.to, entryOf(move.shift))) },
  ),
  slip(
    {
      cause: 'walk-not-recorded',
      isKeptOnly: true,
      title: 'The walk is not recorded',
      message:
        "You make a move's shift, but not its walk. After the shift, the pawn of update.seat is on update.move.to.",
      traps: ['missing-global', 'discarded-result'],
    },
    { place: (carried) => carried },
    { carry: (pawn) => pawn, place: (carried) => carried },
  ),
  slip(
    {
      cause: 'others-walks-not-recorded',
      title: "The other players' walks are not recorded",
      message:
        "You record your own walks, but not the other players'. After each move, the pawn of update.seat is on update.move.to.",
      isLoose: true,
    },
    { place: (carried, { mover, seat, move }) => (mover === seat ? carried.with(seat, move.to) : carried) },
  ),
  slip(
    {
      cause: 'walk-given-to-wrong-pawn',
      title: 'Every walk moves the same pawn',
      message: 'You move the same pawn after every move. update.seat says whose pawn has walked.',
    },
    { place: (carried, { seat, move }) => carried.with(seat, move.to) },
    { place: (carried, { move }) => carried.with(0, move.to) },
  ),
  slip(
    {
      cause: 'walk-column-first',
      title: 'A walk is recorded column first',
      message: 'You swap the row and the column of update.move.to when you record it. The row comes first.',
    },
    { place: (carried, { mover, move: { to } }) => carried.with(mover, { row: to.column, column: to.row }) },
  ),
  slip(
    {
      cause: 'usual-start-assumed',
      title: 'The pawns are taken to start at home',
      message:
        'You take it that every pawn starts in its corner. A game can start otherwise: the cells are in setup.pawns.',
    },
    { start: (state) => ({ ...tableOf(state), pawns: state.opening.homes }) },
  ),
].flat();
