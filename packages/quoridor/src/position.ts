import { at, plural } from '@ludus/core';
import { squareOf } from './board.js';
import { formatSquare, formatWall, sameSquare } from './notation.js';
import type { State } from './state.js';
import type { Position } from './types.js';

export function positionOf(state: State): Position {
  return {
    pawns: state.pawns.map(({ cell }) => squareOf(cell)),
    walls: state.walls.map(({ wall }) => wall),
    wallsLeft: state.pawns.map(({ wallsLeft }) => wallsLeft),
  };
}

/** The first difference, to follow "your position". */
export function comparePosition(claimed: Position, state: State): string | undefined {
  const actual = positionOf(state);
  return comparePawns(claimed, actual) ?? compareWalls(claimed, actual) ?? compareWallsLeft(claimed, actual);
}

function comparePawns({ pawns }: Position, actual: Position): string | undefined {
  if (pawns.length !== actual.pawns.length)
    return `has ${plural(pawns.length, 'pawn')}, but the game has ${actual.pawns.length}.`;
  const seat = pawns.findIndex((pawn, i) => !sameSquare(pawn, at(actual.pawns, i)));
  if (seat === -1) return undefined;
  return `has the pawn of seat ${seat} on ${formatSquare(at(pawns, seat))}, but it is on ${formatSquare(at(actual.pawns, seat))}.`;
}

function compareWalls(claimed: Position, actual: Position): string | undefined {
  const yours = claimed.walls.map(formatWall);
  const real = actual.walls.map(formatWall);
  const missing = real.find((name) => !yours.includes(name));
  const extra = yours.find((name) => !real.includes(name));
  if (missing && extra) return `lacks the wall ${missing}, and has a wall ${extra} that is not on the board.`;
  if (missing) return `lacks the wall ${missing}.`;
  if (extra) return `has a wall ${extra} that is not on the board.`;
  const twice = yours.find((name, i) => yours.indexOf(name) !== i);
  return twice && `has the wall ${twice} twice.`;
}

function compareWallsLeft({ wallsLeft }: Position, actual: Position): string | undefined {
  if (wallsLeft.length !== actual.wallsLeft.length)
    return `has ${plural(wallsLeft.length, 'number')} in its list of walls left, but needs ${actual.wallsLeft.length}: one for each seat.`;
  const seat = wallsLeft.findIndex((count, i) => count !== actual.wallsLeft[i]);
  if (seat === -1) return undefined;
  return `says that seat ${seat} has ${plural(at(wallsLeft, seat), 'wall')} left, but it has ${at(actual.wallsLeft, seat)}.`;
}
