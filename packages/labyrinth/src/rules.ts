import { accept, at, listOf, quote, refuse, type Checked, type Refusal } from '@ludus/core';
import { nameOf, placeOf, reachable, SPARE } from './maze.js';
import {
  formatCell,
  formatMove,
  formatShift,
  isOnBoard,
  isOpenings,
  parseMove,
  parseShift,
  partsOf,
} from './notation.js';
import { findEntry, reverseOf, type Entry } from './shifts.js';
import { advance, afterShift, moverOf, type Pawn, type State } from './state.js';
import { glyphOf, openingsOf, rotationsOf, shapeOf, sidesOf } from './tiles.js';
import type { Cell, Move, Shift, Update } from './types.js';

const MOST_CELLS_LISTED = 12;

export function play(state: State, move: Move): Checked<{ state: State; updates: Update[] }> {
  const entry = checkShift(move.shift);
  if (!entry.ok) return entry;
  const refusal =
    reversalRefusal(state, entry.value) ?? spareRefusal(state, move.openings) ?? walkRefusal(state, entry.value, move);
  if (refusal) return refusal;
  const next = advance(state, move);
  const update = { seat: moverOf(state), move, text: formatMove(move), collected: next.lastMove?.collected ?? null };
  return accept({ state: next, updates: [update] });
}

export function checkShift(shift: Shift): Checked<Entry> {
  const entry = findEntry(shift);
  if (entry) return accept(entry);
  const line = `${shift.side === 'top' || shift.side === 'bottom' ? 'column' : 'row'} ${shift.index}`;
  const start = `The spare cannot go in at ${formatShift(shift)}`;
  const rule = 'Only rows and columns 1, 3 and 5 can be shifted. They are counted from 0.';
  return isOnBoard({ row: shift.index, column: 0 })
    ? refuse('fixed-line', `${start}: ${line} has tiles that are fixed to the board.`, rule)
    : refuse('no-such-line', `${start}: there is no ${line}.`, rule);
}

function reversalRefusal({ lastEntry, lastMove, pawns }: State, entry: Entry): Refusal | undefined {
  if (!lastEntry || entry !== reverseOf(lastEntry)) return undefined;
  const whose = lastMove && pawns.length > 1 ? `, by seat ${lastMove.seat}` : '';
  return refuse(
    'reverses-shift',
    `${formatShift(entry.shift)} would undo the last shift, which was ${formatShift(lastEntry.shift)}${whose}.`,
    'You may not push the spare back in where it just came out. Whoever made the last shift, the same index on the opposite side is not allowed.',
  );
}

function spareRefusal({ maze, lastEntry, lastMove }: State, openings: string): Refusal | undefined {
  const spare = at(maze, SPARE);
  const choices = rotationsOf(spare).map(openingsOf);
  if (choices.includes(openings)) return undefined;
  const ordered = openingsOf(sidesOf(openings.toUpperCase()));
  if (choices.includes(ordered) && ordered.length === openings.length) {
    const rule = 'Open sides are written as capital letters, in the order N, E, S, W.';
    return refuse('openings-order', `Write the open sides ${quote(openings)} as "${ordered}".`, rule);
  }
  const origin = lastMove && lastEntry ? `, which ${formatShift(lastEntry.shift)} pushed out,` : '';
  return refuse(
    'wrong-tile',
    `The spare cannot be turned to ${quote(openings)}. It is a ${shapeOf(spare)} piece (${glyphOf(spare)})${origin} and can go in as ${listOf(choices, 'or')}.`,
    'You may turn the spare, but not change its shape. After each shift, the tile that fell out is the new spare.',
  );
}

function walkRefusal(state: State, entry: Entry, { openings, to }: Move): Refusal | undefined {
  const next = afterShift(state, entry, sidesOf(openings));
  const pawn = at(next.pawns, moverOf(state));
  const ends = reachable(next.maze, pawn.place);
  if (isOnBoard(to) && ends.includes(placeOf(to))) return undefined;

  const rides = describeRides(pawn, state.movesPlayed + 1);
  if (!isOnBoard(to))
    return refuse(
      'off-board',
      `${formatCell(to)} is off the board.${rides}`,
      rideRule(pawn) ?? 'Rows and columns both go from 0 to 6.',
    );
  const named = ends.slice(0, MOST_CELLS_LISTED).map(nameOf).join(' ');
  const more = ends.length > MOST_CELLS_LISTED ? ` and ${ends.length - MOST_CELLS_LISTED} more` : '';
  const choice = ends.length === 1 ? 'It is shut in, so it has to stay there.' : `It can end on: ${named}${more}.`;
  return refuse(
    'no-path',
    `After ${formatShift(entry.shift)}-${openings} your pawn is on ${nameOf(pawn.place)}, with no path to ${formatCell(to)}.${rides} ${choice}`,
    rideRule(pawn) ?? walkRule(state, to),
  );
}

function walkRule(state: State, to: Cell): string {
  return reachable(state.maze, at(state.pawns, moverOf(state)).place).includes(placeOf(to))
    ? 'The shift comes first, and you walk on the shifted board. That path was there only before your shift.'
    : 'You can step from one tile to the next only if both are open on the side that they share.';
}

/** A sentence, after a space, for each time that a shift has moved a pawn since it last walked. */
export function describeRides({ rides }: Pawn, thisMove?: number): string {
  const sentences = rides.map(({ moveNumber, entry, from, to, wrapped }) => {
    const shift = formatShift(entry.shift);
    const cause = moveNumber === thisMove ? `Your shift ${shift}` : `The shift ${shift} on move ${moveNumber}`;
    return wrapped
      ? ` ${cause} pushed your pawn off the board at ${nameOf(from)}, so it wrapped round to ${nameOf(to)}.`
      : ` ${cause} carried your pawn from ${nameOf(from)} to ${nameOf(to)}.`;
  });
  return sentences.join('');
}

function rideRule({ rides }: Pawn): string | undefined {
  if (rides.length === 0) return undefined;
  return rides.some(({ wrapped }) => wrapped)
    ? 'A pawn that is pushed off the board wraps round onto the tile that was just put in, whoever made the shift.'
    : 'A pawn moves with its tile, whoever made the shift. You then walk on the shifted board, where both tiles of each step must be open.';
}

/** Reads a move, and says which of its three parts is wrong. */
export function readMove(text: string): Checked<Move> {
  const move = parseMove(text);
  return move ? accept(move) : refuse('bad-notation', `${quote(text)} is not a move: ${flawIn(text)}.`);
}

function flawIn(text: string): string {
  const [shift, openings, cell] = partsOf(text);
  if (cell === '') return 'it needs three parts with dashes between them, as in "top3-NE-4,2"';
  if (!parseShift(shift))
    return `its first part, ${quote(shift)}, should be top, right, bottom or left and then 1, 3 or 5`;
  if (!isOpenings(openings)) return `its second part, ${quote(openings)}, should be the spare's open sides, such as NE`;
  return `its third part, ${quote(cell)}, should be a row and a column with no space, such as 4,2`;
}
