// A Quoridor player that passes all four stages. It runs while it is winning the race, and builds walls when it is not.
import type { Move, Position, Setup, Square, Update, Wall } from '@ludus/quoridor';
import { Board } from './board.js';
import { Table } from './table.js';

/** A rival this close to its goal has to be slowed down, even by a single step. */
const DANGER = 4;

let table: Table;
let me: number;

export function neighbors(walls: Wall[], square: Square): Square[] {
  return new Board(walls).neighbors(square);
}

export function shortestPath(walls: Wall[], start: Square, end: Square): Square[] {
  return new Board(walls).shortestPath(start, [end]);
}

export function init(setup: Setup): void {
  table = new Table(setup);
  me = setup.seat;
}

export function update(update: Update): void {
  table.apply(update);
}

export function position(): Position {
  return { pawns: table.pawns, walls: table.board.walls, wallsLeft: table.wallsLeft };
}

export function move(): Move {
  const distances = table.distances(table.board);
  const step = bestOf(table.pawnMoves(me), (square) => -table.board.distance(square, table.setup.goals[me]));
  const wallsPlaced = table.setup.wallsLeft[me] - table.wallsLeft[me];
  const mustBuild = step === undefined || wallsPlaced < table.setup.wallsToPlace;

  // It is our turn, so we win a race that is level.
  if (mustBuild || (table.setup.players > 1 && lead(distances) < 0)) {
    const best = bestOf(table.wallMoves(me), (choice) => lead(choice.distances));
    // A wall costs us a turn, so as a rule it has to gain two steps.
    const gainNeeded = nearestRival(distances) <= DANGER ? 1 : 2;
    if (best && (mustBuild || lead(best.distances) - lead(distances) >= gainNeeded)) {
      return { kind: 'wall', wall: best.wall };
    }
  }
  return step ? { kind: 'pawn', to: step } : { kind: 'pass' };
}

/** How many steps the leading rival has to go, or 0 when we play alone. */
function nearestRival(distances: number[]): number {
  const rivals = distances.filter((_, seat) => seat !== me);
  return rivals.length > 0 ? Math.min(...rivals) : 0;
}

/** How many steps we are ahead. It is negative when we are behind. */
function lead(distances: number[]): number {
  return nearestRival(distances) - distances[me];
}

/** The choice with the highest score, or undefined if there are no choices. */
function bestOf<T>(choices: T[], scoreOf: (choice: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = -Infinity;
  for (const choice of choices) {
    // Scores are whole numbers, so a random fraction only breaks ties. That keeps us from repeating ourselves.
    const score = scoreOf(choice) + Math.random();
    if (score > bestScore) {
      best = choice;
      bestScore = score;
    }
  }
  return best;
}
