import { at, listOf, refuse, type Refusal } from '@ludus/core';
import { cellOf, separates, squareOf, stepsApart, type Cell } from './board.js';
import { pawnDestinations } from './moves.js';
import { BOARD_SIZE, formatSquare, isWithin } from './notation.js';
import { moverOf, seatOn, type State } from './state.js';
import type { Square } from './types.js';
import { describeWall } from './wall-refusals.js';

const RULES = {
  'off-board': 'Squares go from a1 to i9: their column and row are from 0 to 8.',
  'stands-still': 'On your turn you must move your pawn or place a wall.',
  'square-taken': 'Two pawns may not share a square. You can jump over a pawn that is next to yours.',
  'too-far': 'A pawn moves one square up, down, left or right, unless it jumps over another pawn.',
  'wall-in-the-way': 'A pawn may not cross a wall.',
  'nothing-to-jump': 'A pawn moves two squares only to jump over a pawn that is next to it.',
  'jump-blocked': 'A jump may not cross a wall, before or after the other pawn.',
  'diagonal-step': 'A pawn moves diagonally only to get round a pawn that is next to it and cannot be jumped.',
  'side-step-blocked': 'A side-step goes through the square of the other pawn, and may not cross a wall.',
  'must-jump-straight': 'You may step round a pawn only when you cannot jump straight over it.',
  'two-pawns': 'In this game (sideStepPastTwoPawns=false) you may not step round a pawn that has a pawn behind it.',
};

type Reason = readonly [code: keyof typeof RULES, message: string];

/** Why the mover's pawn may not go to this square, if there is a reason. */
export function pawnRefusal(state: State, to: Square): Refusal | undefined {
  const allowed = pawnDestinations(state);
  if (isWithin(to, BOARD_SIZE) && allowed.includes(cellOf(to))) return undefined;
  const [code, message] = reasonAgainst(state, to);
  const instead = allowed.length > 0 ? `can move to ${listOf(allowed.map(name), 'or')}` : 'cannot move at all';
  return refuse(code, `${message} Your pawn ${instead}.`, RULES[code]);
}

function reasonAgainst(state: State, square: Square): Reason {
  if (!isWithin(square, BOARD_SIZE))
    return ['off-board', `${formatSquare(square)} (column ${square.column}, row ${square.row}) is off the board.`];
  const from = at(state.pawns, moverOf(state)).cell;
  const to = cellOf(square);
  const { column, row } = squareOf(from);
  const steps = stepsApart({ column, row }, square);
  if (steps === 0) return ['stands-still', `You are already on ${name(to)}.`];
  if (steps > 2) return ['too-far', `${name(to)} is ${steps} steps from ${name(from)}, where you are.`];
  if (seatOn(state, to) !== -1) return ['square-taken', `The pawn of seat ${seatOn(state, to)} is on ${name(to)}.`];
  if (steps === 1) return ['wall-in-the-way', `The step ${span(from, to)} crosses ${wallOn(state, from, to)}.`];
  if (column === square.column || row === square.row) return reasonAgainstJump(state, from, to);

  const corners = [cellOf({ column, row: square.row }), cellOf({ column: square.column, row })];
  const passed = corners.filter((cell) => seatOn(state, cell) !== -1);
  const over = passed.find((cell) => !wallOn(state, from, cell)) ?? passed[0];
  if (over === undefined) return ['diagonal-step', `The step ${span(from, to)} is diagonal.`];
  return reasonAgainstSideStep(state, from, over, to);
}

function reasonAgainstJump(state: State, from: Cell, to: Cell): Reason {
  const over = (from + to) / 2;
  if (seatOn(state, over) === -1)
    return ['nothing-to-jump', `The move ${span(from, to)} is a jump, but there is no pawn on ${name(over)}.`];
  const wall = wallOn(state, from, over) ?? wallOn(state, over, to);
  return ['jump-blocked', `The jump ${span(from, to)} crosses ${wall}.`];
}

function reasonAgainstSideStep(state: State, from: Cell, over: Cell, to: Cell): Reason {
  const wall = wallOn(state, from, over) ?? wallOn(state, over, to);
  if (wall) return ['side-step-blocked', `The side-step ${span(from, to)}, through ${name(over)}, crosses ${wall}.`];
  const behind = over + (over - from);
  const start = `You cannot step round the pawn on ${name(over)} to ${name(to)}, because ${name(behind)}, behind it,`;
  return seatOn(state, behind) === -1
    ? ['must-jump-straight', `${start} is free.`]
    : ['two-pawns', `${start} holds another pawn.`];
}

/** The wall between two cells that are side by side, in words. */
function wallOn(state: State, a: Cell, b: Cell): string | undefined {
  const placed = state.walls.find(({ wall }) => separates(wall, a, b));
  return placed && describeWall(placed);
}

function span(from: Cell, to: Cell): string {
  return `from ${name(from)} to ${name(to)}`;
}

function name(cell: Cell): string {
  return formatSquare(squareOf(cell));
}
