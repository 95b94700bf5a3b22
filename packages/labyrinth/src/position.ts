import { at, plural, quote } from '@ludus/core';
import { boardOf, cellOf, nameOf, PLACES, SPARE } from './maze.js';
import { BOARD_SIZE, formatCell, formatShift, sameCell } from './notation.js';
import type { State } from './state.js';
import { openingsOf, pieceNamed, rotationsOf, shapeOf, tileOf } from './tiles.js';
import type { Position, Tile } from './types.js';

export function positionOf({ maze, pawns }: State): Position {
  return {
    board: boardOf(maze),
    spare: tileOf(at(maze, SPARE)),
    pawns: pawns.map(({ place }) => cellOf(place)),
    treasures: pawns.map(({ treasures }) => [...treasures]),
  };
}

/** The first difference, to follow "your position". */
export function comparePosition(claimed: Position, state: State): string | undefined {
  return (
    compareBoard(claimed, state) ??
    compareSpare(claimed, state) ??
    comparePawns(claimed, state) ??
    compareLists(claimed, state)
  );
}

function describe({ openings, treasure }: Tile, name = quote(openings)): string {
  return `${name} with ${treasure === null ? 'no treasure' : `the treasure ${quote(treasure)}`}`;
}

function describeSpare(tile: Tile): string {
  const piece = pieceNamed(tile.openings);
  return describe(tile, piece === undefined ? undefined : `a ${shapeOf(piece)} piece`);
}

function compareBoard({ board }: Position, { maze, lastEntry, lastMove }: State): string | undefined {
  if (board.length !== BOARD_SIZE || board.some((row) => row.length !== BOARD_SIZE))
    return 'has a board that is not 7 rows of 7 tiles.';
  const tiles = board.flat();
  const entry = lastMove && lastEntry;
  // Along the shifted line first, where the cause is most likely to show.
  for (const place of [...(entry?.line ?? []), ...PLACES]) {
    const [yours, real] = [at(tiles, place), tileOf(at(maze, place))];
    if (yours.openings === real.openings && yours.treasure === real.treasure) continue;
    const difference = `has the tile ${describe(yours)} on ${nameOf(place)}, but it is ${describe(real)}.`;
    if (!entry) return difference;
    const [first, last] = [0, BOARD_SIZE - 1].map((i) => nameOf(at(entry.line, i)));
    return `${difference} ${formatShift(entry.shift)} puts the spare on ${first}, turned as the move says and with its treasure, and moves that line one cell toward ${last}.`;
  }
  return undefined;
}

/** However the spare is turned, it is the same tile. */
function compareSpare({ spare }: Position, { maze }: State): string | undefined {
  const real = tileOf(at(maze, SPARE));
  const turnings = rotationsOf(at(maze, SPARE)).map(openingsOf);
  if (turnings.includes(spare.openings) && spare.treasure === real.treasure) return undefined;
  return `has as its spare ${describeSpare(spare)}, but it is ${describeSpare(real)}. The tile that falls out is the new spare.`;
}

function comparePawns({ pawns }: Position, state: State): string | undefined {
  if (pawns.length !== state.pawns.length)
    return `has ${plural(pawns.length, 'pawn')}, but the game has ${state.pawns.length}.`;
  const seat = state.pawns.findIndex(({ place }, i) => !sameCell(cellOf(place), at(pawns, i)));
  if (seat === -1) return undefined;
  const { place, rides } = at(state.pawns, seat);
  const difference = `has the pawn of seat ${seat} on ${formatCell(at(pawns, seat))}, but it is on ${nameOf(place)}.`;
  const ride = rides.at(-1);
  if (!ride) return difference;
  return ride.wrapped
    ? `${difference} It was pushed off the board at ${nameOf(ride.from)}, and wrapped round onto the tile that went in.`
    : `${difference} A shift moves every pawn that stands in its row or column.`;
}

function compareLists({ treasures }: Position, state: State): string | undefined {
  if (treasures.length !== state.pawns.length)
    return `has ${plural(treasures.length, 'list')} of treasures, but needs ${state.pawns.length}: one for each seat.`;
  for (const [seat, { treasures: real }] of state.pawns.entries()) {
    const yours = at(treasures, seat);
    if (yours.length === real.length && yours.every((name, i) => name === real[i])) continue;
    return `says that seat ${seat} has still to collect ${quote(yours, 260)}, but its list is ${quote(real, 260)}. A treasure leaves the mover's list when update.collected names it, and only then.`;
  }
  return undefined;
}
