// A Labyrinth player that passes all four stages. It tries every shift, and ends as near its target as it can.
import {
  sameCell,
  type Cell,
  type Move,
  type Position,
  type Setup,
  type Shift,
  type Tile,
  type Update,
} from '@ludus/labyrinth';
import { carry, explore, findTreasure, lineOf, pushIn } from './maze.js';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
const OPPOSITE = { top: 'bottom', right: 'left', bottom: 'top', left: 'right' };
/** The ways to turn a straight piece, a corner and a T. */
const SHAPES = [
  ['NS', 'EW'],
  ['NE', 'ES', 'SW', 'NW'],
  ['NES', 'ESW', 'NSW', 'NEW'],
];
/** The distance to a target that is on the spare: worse than any on the board. */
const FAR = 100;

let me: number;
let home: Cell;
let table: Position;
let lastShift: Shift | null;

export function findPath(board: Tile[][], start: Cell, end: Cell): Cell[] {
  const path: Cell[] = [];
  let visit = explore(board, start).find(({ cell }) => sameCell(cell, end)) ?? null;
  while (visit !== null) {
    path.push(visit.cell);
    visit = visit.previous;
  }
  return path.reverse();
}

export function init(setup: Setup): void {
  me = setup.seat;
  home = setup.homes[me];
  table = { board: setup.board, spare: setup.spare, pawns: setup.pawns, treasures: setup.treasures };
  lastShift = setup.lastShift;
}

export function update({ seat, move, collected }: Update): void {
  const line = lineOf(move.shift);
  const { board, spare } = pushIn(table.board, line, { openings: move.openings, treasure: table.spare.treasure });
  table.board = board;
  table.spare = spare;
  table.pawns = table.pawns.map((pawn) => carry(pawn, line));
  table.pawns[seat] = move.to;
  if (collected !== null) table.treasures[seat].shift();
  lastShift = move.shift;
}

export function position(): Position {
  return table;
}

export function move(): Move {
  const turnings = SHAPES.filter((shape) => shape.includes(table.spare.openings))[0];
  let best: Move[] = [];
  let bestDistance = Infinity;
  for (const shift of legalShifts()) {
    const line = lineOf(shift);
    for (const openings of turnings) {
      const { board } = pushIn(table.board, line, { openings, treasure: table.spare.treasure });
      const target = table.treasures[me].length > 0 ? findTreasure(board, table.treasures[me][0]) : home;
      for (const { cell } of explore(board, carry(table.pawns[me], line))) {
        const distance = target ? Math.abs(cell.row - target.row) + Math.abs(cell.column - target.column) : FAR;
        if (distance < bestDistance) {
          best = [];
          bestDistance = distance;
        }
        if (distance === bestDistance) best.push({ shift, openings, to: cell });
      }
    }
  }
  // Always taking the first of them would send us round in circles.
  return best[Math.floor(Math.random() * best.length)];
}

function legalShifts(): Shift[] {
  const shifts: Shift[] = [];
  for (const side of SIDES) {
    for (const index of [1, 3, 5]) {
      const undoesLast = lastShift !== null && side === OPPOSITE[lastShift.side] && index === lastShift.index;
      if (!undoesLast) shifts.push({ side, index });
    }
  }
  return shifts;
}
