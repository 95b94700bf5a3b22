import { accept, quote, refuse, type Checked, type QuestionCase, type QuestionMaker } from '@ludus/core';
import { boardOf, fits } from '../board.js';
import { BOARD_SIZE, formatWall, isWithin, parseMove } from '../notation.js';
import type { Square, Wall } from '../types.js';
import { neighborsQuestion } from './neighbors.js';
import { pathQuestion } from './shortest-path.js';

export const questionMakers: Readonly<Record<string, QuestionMaker>> = {
  neighbors: {
    notation: { walls: readWalls, square: readSquare },
    make: (walls: Wall[], square: Square) => fault(walls, [square]) ?? accept(neighborsQuestion(walls, square)),
  },
  shortestPath: {
    notation: { walls: readWalls, start: readSquare, end: readSquare },
    make: (walls: Wall[], start: Square, end: Square) =>
      fault(walls, [start, end]) ?? accept(pathQuestion(walls, start, end)),
  },
};

function readSquare(text: string): Checked<Square> {
  const move = parseMove(text);
  return move?.kind === 'pawn' ? accept(move.to) : refuse('bad-square', `${quote(text)} is not a square, such as e3.`);
}

function readWalls(text: string): Checked<Wall[]> {
  const walls: Wall[] = [];
  for (const word of text.split(/[\s,/]+/).filter(Boolean)) {
    const move = parseMove(word);
    if (move?.kind !== 'wall') return refuse('bad-wall', `${quote(word)} is not a wall, such as e3h or e3v.`);
    walls.push(move.wall);
  }
  return accept(walls);
}

function fault(walls: readonly Wall[], squares: readonly Square[]): Checked<QuestionCase> | undefined {
  const outside = squares.find((square) => !isWithin(square, BOARD_SIZE));
  if (outside)
    return refuse('off-board', `Column ${outside.column}, row ${outside.row} is off the board. Both go from 0 to 8.`);
  for (const [index, wall] of walls.entries()) {
    if (!isWithin(wall, BOARD_SIZE - 1))
      return refuse('off-board', `Wall ${index + 1} is off the board. Walls go from a1 to h8, which is 0 to 7.`);
    if (!fits(boardOf(walls.slice(0, index)), wall))
      return refuse('no-room', `The wall ${formatWall(wall)} crosses or overlaps an earlier one.`);
  }
  return undefined;
}
