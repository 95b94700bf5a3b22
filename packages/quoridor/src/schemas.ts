import { setupSchema, updateSchema, type Schemas } from '@ludus/core';
import * as z from 'zod';

// Coordinates have no bounds here, so that the rules, which can say more than a schema, refuse what is off the board.
const square = z
  .object({
    column: z.int().describe('From 0 (column a, on the left) to 8 (column i).'),
    row: z.int().describe('From 0 (row 1, at the bottom) to 8 (row 9).'),
  })
  .meta({ title: 'Square', description: 'A square of the board. Both numbers count from 0: e1 is column 4, row 0.' });

const wall = z
  .object({
    column: z.int().describe('From 0 (column a) to 7 (column h).'),
    row: z.int().describe('From 0 (row 1) to 7 (row 8).'),
    orientation: z
      .enum(['h', 'v'])
      .describe(
        '"h" lies above this square and the one to its right. "v" stands right of this square and the one above.',
      ),
  })
  .meta({
    title: 'Wall',
    description: 'A wall, two squares long. e3h closes e3-e4 and f3-f4; e3v closes e3-f3 and e4-f4.',
  });

const move = z
  .discriminatedUnion('kind', [
    z
      .object({ kind: z.literal('pawn'), to: square.describe('Where the pawn lands, whether it steps or jumps.') })
      .meta({ title: 'PawnMove', description: 'Moves your pawn. Written as its square: "e2".' }),
    z
      .object({ kind: z.literal('wall'), wall: wall.describe('The wall to place.') })
      .meta({ title: 'WallMove', description: 'Places one of your walls. Written as the wall: "e3h".' }),
    z
      .object({ kind: z.literal('pass') })
      .meta({ title: 'PassMove', description: 'Allowed only when you have no other move. Written "pass".' }),
  ])
  .meta({ title: 'Move', description: 'One turn. Its kind tells you which of the three it is.' });

const pawns = z.array(square).describe('Where each pawn stands, by seat.');
const wallsLeft = z.array(z.int()).describe('How many walls each player may still place, by seat.');
const walls = z.array(wall).describe('The walls on the board, in any order.');

export const schemas: Schemas = {
  setup: setupSchema({
    pawns,
    goals: z.array(z.array(square)).describe('By seat, the nine squares of its goal line. Reaching any of them wins.'),
    walls: z.array(wall).describe('The walls that are on the board before the first move.'),
    wallsLeft,
    wallsToPlace: z
      .int()
      .describe('How many walls you must place before you reach your goal. It is 0 except in stage 2.'),
    maxTurns: z.int().describe('After this many turns each, the game ends and whoever is nearest their goal wins.'),
    sideStepPastTwoPawns: z.boolean().describe('Whether you may step round a pawn that has another pawn behind it.'),
  }),
  move,
  update: updateSchema(move),
  position: z
    .object({ pawns, walls, wallsLeft })
    .meta({ title: 'Position', description: 'Everything that is on the table.' }),
  questions: {
    neighbors: {
      description: 'The squares that are one step from this one, with no wall in between, in any order.',
      params: { walls, square: square.describe('The square to step from.') },
      returns: z.array(square),
    },
    shortestPath: {
      description: 'A shortest path from start to end, with both included. An empty list if there is no path.',
      params: {
        walls,
        start: square.describe('The first square of the path.'),
        end: square.describe('The last square of the path.'),
      },
      returns: z.array(square),
    },
  },
};
