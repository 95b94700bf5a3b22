import { createRandom, stageDefaults, type Random, type Stage } from '@ludus/core';
import type { Labyrinth } from '../game-types.js';
import { layOut } from '../layout.js';
import { cellOf, PLACES, reachable, shortestPath, stepsApart, type Maze, type Place } from '../maze.js';
import { BOARD_SIZE } from '../notation.js';
import { EAST, NORTH, SOUTH, WEST } from '../tiles.js';
import { facing, pathQuestion } from './find-path.js';
import { pathPositions } from './rule-cases.js';

const MOST_STEPS = 12;

/** Stage 1. Its paths grow from no step to a dozen, and every fourth question has no path. */
export const getStartedStage: Stage<Labyrinth> = {
  id: 'get-started',
  title: 'Get started',
  goal: 'Find a path between two cells of the maze, or say that there is none.',
  unit: 'answers right',
  defaults: stageDefaults({ cases: 40 }),
  makeCase({ index, seed }) {
    const random = createRandom(seed, 'question');
    const steps = index === 2 ? 0 : Math.min(MOST_STEPS, 1 + Math.floor(index / 3));
    for (;;) {
      const maze = layOut(random);
      for (const start of random.shuffle(PLACES)) {
        const ends = index % 4 === 3 ? nearMisses(maze, start, index, random) : endsAt(maze, start, steps);
        if (ends.length > 0) return pathQuestion(maze, start, random.pick(ends));
      }
    }
  },
  ruleCases: pathPositions,
};

function endsAt(maze: Maze, start: Place, steps: number): Place[] {
  return reachable(maze, start).filter((end) => shortestPath(maze, start, end).length === steps + 1);
}

/** Cells that only a careless search reaches: by looking at one tile of a step, or by leaving the board. */
function nearMisses(maze: Maze, start: Place, index: number, random: Random): Place[] {
  const region = reachable(maze, start);
  if (region.length <= Math.min(8, index / 4)) return [];
  const outside = PLACES.filter((end) => !region.includes(end));
  const isOpen = (place: Place, side: number): boolean => ((maze[place] ?? 0) & side) !== 0;
  if (index % 12 === 11) {
    // In Python, an index of -1 is the far side of the board.
    return outside.filter((end) =>
      region.some((from) => {
        const [a, b] = [cellOf(from), cellOf(end)];
        if (a.row === b.row && b.column - a.column === BOARD_SIZE - 1) return isOpen(from, WEST) && isOpen(end, EAST);
        return a.column === b.column && b.row - a.row === BOARD_SIZE - 1 && isOpen(from, NORTH) && isOpen(end, SOUTH);
      }),
    );
  }
  const isLeaving = random.int(2) === 0;
  return outside.filter((end) =>
    region.some((from) => {
      if (stepsApart(from, end) !== 1) return false;
      const [near, far] = facing(from, end);
      return isLeaving ? isOpen(from, near.bit) : isOpen(end, far.bit);
    }),
  );
}
