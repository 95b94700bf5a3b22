import { at, refuse, type Refusal } from '@ludus/core';
import { fits, separates, squareOf, stepsClosedBy, withWall } from './board.js';
import { BOARD_SIZE, formatSquare, formatWall, isWithin, sameSquare } from './notation.js';
import { canReach } from './paths.js';
import { moverOf, type PlacedWall, type State } from './state.js';
import type { Wall } from './types.js';

/** Why the mover may not place this wall, if there is a reason. */
export function wallRefusal(state: State, wall: Wall): Refusal | undefined {
  const name = formatWall(wall);
  const mover = moverOf(state);
  if (!isWithin(wall, BOARD_SIZE - 1)) {
    return refuse(
      'wall-off-board',
      `${name} (column ${wall.column}, row ${wall.row}) does not fit on the board.`,
      'A wall is two squares long, so its name goes from a1 to h8: its column and row are from 0 to 7.',
    );
  }
  if (at(state.pawns, mover).wallsLeft === 0) {
    return refuse(
      'no-walls-left',
      `You have no walls left, so you cannot place ${name}.`,
      `Each player has ${at(state.opening.wallsLeft, mover)} walls in this game.`,
    );
  }
  if (!fits(state.board, wall)) return collision(state, wall);

  const board = withWall(state.board, wall);
  const seat = state.pawns.findIndex((pawn) => !canReach(board, pawn.cell, pawn.goal.target));
  const pawn = state.pawns[seat];
  if (!pawn) return undefined;
  const whose = seat === mover ? 'your own pawn' : `the pawn of seat ${seat}`;
  return refuse(
    'wall-blocks-path',
    `${name} would leave ${whose}, on ${formatSquare(squareOf(pawn.cell))}, with no path to ${pawn.goal.name}.`,
    'Every pawn, yours too, must always have a path to its goal.',
  );
}

function collision(state: State, wall: Wall): Refusal {
  const name = formatWall(wall);
  const sameMiddle = state.walls.find((other) => sameSquare(other.wall, wall));
  if (sameMiddle?.wall.orientation === wall.orientation)
    return refuse('wall-taken', `There is already ${describeWall(sameMiddle)}.`, 'Two walls may not share a place.');
  if (sameMiddle)
    return refuse('wall-crosses', `${name} crosses ${describeWall(sameMiddle)}.`, 'Two walls may not cross.');
  for (const [a, b] of stepsClosedBy(wall)) {
    const other = state.walls.find((placed) => separates(placed.wall, a, b));
    if (!other) continue;
    const step = [a, b].map((cell) => formatSquare(squareOf(cell))).join(' and ');
    return refuse(
      'wall-overlaps',
      `${name} overlaps ${describeWall(other)}: both lie between ${step}.`,
      'A wall is two squares long, and may not overlap another.',
    );
  }
  throw new Error(`${name} does not fit, yet no wall is in its way.`);
}

/** "the wall e3h, placed on move 7". */
export function describeWall({ wall, placed }: PlacedWall): string {
  return `the wall ${formatWall(wall)}, ${placed ? `placed on move ${placed.move}` : 'placed before the game began'}`;
}
