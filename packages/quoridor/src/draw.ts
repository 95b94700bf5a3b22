import { plural } from '@ludus/core';
import { squareOf } from './board.js';
import { BOARD_SIZE, formatSquare, formatWall, isWithin } from './notation.js';
import { stepsToGoal, turnOf, type State } from './state.js';
import type { Square, Wall } from './types.js';

/** One character on a square. */
export type Mark = readonly [square: Square, character: string];

// A square takes four characters across and two lines down, which is about square in a terminal.
const WIDTH = 4 * BOARD_SIZE - 1;
const HEIGHT = 2 * BOARD_SIZE - 1;

export function drawState(state: State): string {
  const marks = state.pawns.map(({ cell }, seat): Mark => [squareOf(cell), String(seat)]);
  const seats = state.pawns.map((pawn, seat) => {
    const steps = stepsToGoal(state.board, pawn);
    const progress = steps === 0 ? 'has reached' : `${plural(steps, 'step')} from`;
    const facts = `${formatSquare(squareOf(pawn.cell))}, ${progress} ${pawn.goal.name}, ${plural(pawn.wallsLeft, 'wall')} left`;
    return `Seat ${seat}: ${facts}${seat === turnOf(state) ? ' (to move)' : ''}`;
  });
  const walls = state.walls.map(({ wall }) => wall);
  return [drawBoard(walls, marks), ...seats].join('\n');
}

/** The board, and under it the names of its walls. A later mark covers an earlier one. */
export function drawBoard(walls: readonly Wall[], marks: readonly Mark[]): string {
  const canvas = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x): string => (y % 2 === 0 && x % 4 === 1 ? '·' : ' ')),
  );
  const paint = ({ column, row }: Square, right: number, up: number, character: string): void => {
    canvas[HEIGHT - 1 - 2 * row - up]?.splice(4 * column + 1 + right, 1, character);
  };
  for (const wall of walls) {
    if (wall.orientation === 'h') for (let right = -1; right <= 5; right++) paint(wall, right, 1, '━');
    else for (let up = 0; up <= 2; up++) paint(wall, 2, up, '┃');
  }
  for (const [square, character] of marks) if (isWithin(square, BOARD_SIZE)) paint(square, 0, 0, character);

  const letters = `    ${[...'abcdefghi'].join('   ')}`;
  const rows = canvas.map((line, y) => `${y % 2 === 0 ? BOARD_SIZE - y / 2 : ' '} │${line.join('')}│`);
  const edge = '─'.repeat(WIDTH);
  const names = walls.length > 0 ? [`Walls: ${walls.map(formatWall).sort().join(' ')}`] : [];
  return [`  ┌${edge}┐`, ...rows, `  └${edge}┘`, letters, ...names].join('\n');
}
