import { accept, plural, refuse, type Checked, type Deal, type Random } from '@ludus/core';
import { ALL_WALLS, cellOf, EMPTY_BOARD, fits, withWall, type Board } from './board.js';
import { BOARD_SIZE } from './notation.js';
import { MAX_PRESET_WALLS, type Options } from './options.js';
import { canReach } from './paths.js';
import { flawIn } from './set-position.js';
import { firstState, goalOf, sideOf, type State } from './state.js';
import type { Square, Wall } from './types.js';

const LAST = BOARD_SIZE - 1;

export function start({ players, options, random }: Deal<Options>): Checked<State> {
  const varied = options.opening === 'varied';
  const presetWalls = options.presetWalls ?? (players === 1 ? 8 : 4 / players);
  const most = MAX_PRESET_WALLS / players;
  if (!varied && options.presetWalls !== undefined)
    return refuse('bad-option', 'Option presetWalls: it needs opening=varied as well.');
  if (presetWalls > most)
    return refuse('bad-option', `Option presetWalls: with ${plural(players, 'player')} the most is ${most} each.`);
  if (players > 1 && options.wallsToPlace > 0)
    return refuse('bad-option', `Option wallsToPlace: it is for one player alone, and this game has ${players}.`);

  const seats = Array.from({ length: players }, (_, seat) => seat);
  const pawns = options.pawns ?? standardPawns(players, varied ? 1 + random.int(LAST - 1) : undefined);
  const isDrawn = varied && pawns.length === players;
  const opening = {
    pawns,
    goals: seats.map((seat) => [...goalOf(seat, players).squares]),
    walls: options.walls ?? (isDrawn ? drawWalls(pawns, presetWalls, random) : []),
    wallsLeft: options.wallsLeft ?? seats.map(() => (players === 4 ? 5 : 10)),
    wallsToPlace: options.wallsToPlace,
    maxTurns: options.maxTurns,
    sideStepPastTwoPawns: options.sideStepPastTwoPawns,
  };
  const flaw = (options.pawns ?? options.walls ?? options.wallsLeft) && flawIn(opening, players);
  return flaw ? refuse('bad-option', flaw) : accept(firstState(opening));
}

/** Each at the same place on its own side: by default, in the middle. */
export function standardPawns(players: number, column = LAST / 2): Square[] {
  return Array.from({ length: players }, (_, seat) => turnSquare({ column, row: 0 }, sideOf(seat, players)));
}

/** Each wall comes with its twin for every other seat, so that the board looks the same from all of them. */
function drawWalls(pawns: readonly Square[], each: number, random: Random): Wall[] {
  const players = pawns.length;
  const walls: Wall[] = [];
  let board = EMPTY_BOARD;
  for (const wall of random.shuffle(ALL_WALLS)) {
    if (walls.length === each * players) break;
    const twins = pawns.map((_, seat) => turnWall(wall, sideOf(seat, players)));
    const next = twins.reduce<Board | undefined>(
      (soFar, twin) => (soFar && fits(soFar, twin) ? withWall(soFar, twin) : undefined),
      board,
    );
    if (!next || !pawns.every((pawn, seat) => canReach(next, cellOf(pawn), goalOf(seat, players).target))) continue;
    walls.push(...twins);
    board = next;
  }
  return walls;
}

/** Clockwise about the middle of the board. */
function turnSquare(square: Square, quarters: number): Square {
  return quarters === 0 ? square : turnSquare({ column: square.row, row: LAST - square.column }, quarters - 1);
}

function turnWall(wall: Wall, quarters: number): Wall {
  if (quarters === 0) return wall;
  const orientation = wall.orientation === 'h' ? 'v' : 'h';
  return turnWall({ column: wall.row, row: LAST - 1 - wall.column, orientation }, quarters - 1);
}
