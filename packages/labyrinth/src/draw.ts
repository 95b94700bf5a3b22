import { at, listOf, plural } from '@ludus/core';
import { isFixed, nameOf, placeOf, rowsOf, SPARE, type Maze, type Place } from './maze.js';
import { formatShift } from './notation.js';
import { reverseOf } from './shifts.js';
import { targetOf, turnOf, type State } from './state.js';
import { EAST, glyphOf, NORTH, openingsOf, rotationsOf, SOUTH, treasureOf, WEST, type Piece } from './tiles.js';

/** A character to write on a tile. Several on one tile stand side by side. */
export type Mark = readonly [place: Place, character: string];

const TARGET_LETTERS = 'ABCD';

export function drawState(state: State): string {
  const { maze, pawns, lastEntry } = state;
  const marks = [
    ...pawns.map(({ place }, seat): Mark => [place, String(seat)]),
    ...pawns.map((pawn, seat): Mark => [targetOf(maze, pawn), TARGET_LETTERS.charAt(seat)]),
  ];
  const spare = at(maze, SPARE);
  const treasure = treasureOf(spare);
  const turnings = listOf(rotationsOf(spare).map(openingsOf), 'or');
  const ban = lastEntry
    ? [`Last shift: ${formatShift(lastEntry.shift)}, so ${formatShift(reverseOf(lastEntry).shift)} is not allowed`]
    : [];
  return [
    drawMaze(maze, marks),
    `Spare: ${glyphOf(spare)}${treasure ? ` with the ${treasure}` : ''}, which can go in as ${turnings}`,
    ...ban,
    ...pawns.map((_, seat) => describeSeat(state, seat)),
  ].join('\n');
}

function describeSeat(state: State, seat: number): string {
  const pawn = at(state.pawns, seat);
  if (state.winner === seat) return `Seat ${seat}: home on ${nameOf(pawn.home)} with every treasure`;
  const [next] = pawn.treasures;
  const target = `${next ? `the ${next}` : 'home'} (${TARGET_LETTERS.charAt(seat)}) on ${nameOf(targetOf(state.maze, pawn))}`;
  const left = `${plural(pawn.treasures.length, 'treasure')} left`;
  return `Seat ${seat}: on ${nameOf(pawn.place)}, heading for ${target}, ${left}${seat === turnOf(state) ? ' (to move)' : ''}`;
}

/** Walls are shaded, darker on fixed tiles, and corridors are blank. */
export function drawMaze(maze: Maze, marks: readonly Mark[]): string {
  const lines = rowsOf(maze).flatMap((pieces, row) => {
    const tiles = pieces.map((piece, column) => {
      const place = placeOf({ row, column });
      const label = marks.map(([marked, character]) => (marked === place ? character : '')).join('');
      return drawTile(piece, isFixed(place) ? '█' : '▒', label);
    });
    return [0, 1, 2].map((y) => `${y === 1 ? row : ' '} ${tiles.map((tile) => tile[y]).join('')}`.trimEnd());
  });
  return [`     ${[...'0123456'].join('      ')}`, ...lines].join('\n');
}

/** Three lines of seven characters, which is about square in a terminal. */
function drawTile(piece: Piece, wall: string, label: string): string[] {
  const side = (bit: number, width: number): string => (piece & bit ? ' ' : wall).repeat(width);
  const edge = (bit: number): string => wall.repeat(2) + side(bit, 3) + wall.repeat(2);
  const middle = `${side(WEST, 2)}   ${side(EAST, 2)}`;
  const left = Math.floor((middle.length - label.length) / 2);
  return [edge(NORTH), middle.slice(0, left) + label + middle.slice(left + label.length), edge(SOUTH)];
}
