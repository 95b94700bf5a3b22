import { setupSchema, updateSchema, type Schemas } from '@ludus/core';
import * as z from 'zod';

// Tiles and cells have no bounds here, so that the rules, which can say more than a schema, refuse the wrong ones.
const move = z
  .object({
    tile: z.string().describe('Your tile, named as it will lie: its exits for a car that enters from N, E, S and W.'),
    row: z.int().describe('From 0 (the top) to 7.'),
    column: z.int().describe('From 0 (the left) to 7.'),
  })
  .meta({ title: 'Move', description: 'Places a tile on a cell. Written as tile, row and column: "SWNE-0,3".' });

const board = z
  .array(z.array(z.string()))
  .describe('board[row][column] is the name of the tile that lies there, or "" if there is none.');
const station = z.int().describe('Where the route starts: from 1 to 32, clockwise from the top left.');

export const schemas: Schemas = {
  setup: setupSchema({
    hands: z.array(z.string()).describe('The tile that each player holds, by seat.'),
    owners: z.array(z.int()).describe('owners[station - 1] is the seat that owns a station, or -1 if nobody does.'),
    rotation: z.boolean().describe('Whether you may turn your tile before you place it.'),
  }),
  move,
  update: updateSchema(move, {
    drawn: z.string().describe('The tile that the mover drew and now holds, or "" if the pile was empty.'),
  }),
  position: z
    .object({
      board,
      hands: z.array(z.string()).describe('The tile that each player holds, by seat, or "" if it has none.'),
      scores: z.array(z.int()).describe('By seat, the points for its complete routes.'),
    })
    .meta({ title: 'Position', description: 'Everything that is on the table.' }),
  questions: {
    routeComplete: {
      description: "Whether this station's route has reached a station or the power station.",
      params: { board, station },
      returns: z.boolean(),
    },
    routeScore: {
      description: "How many times this station's route enters a tile, doubled if it ends at the power station.",
      params: { board, station },
      returns: z.int(),
    },
  },
};
