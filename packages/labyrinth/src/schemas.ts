import { setupSchema, updateSchema, type Schemas } from '@ludus/core';
import * as z from 'zod';

// Numbers and openings have no bounds here, so that the rules, which can say more than a schema, refuse the wrong ones.
const cell = z
  .object({
    row: z.int().describe('From 0 (at the top) to 6.'),
    column: z.int().describe('From 0 (on the left) to 6.'),
  })
  .meta({ title: 'Cell', description: 'A place on the board. Written with its row first: "4,2".' });

const tile = z
  .object({
    openings: z.string().describe('Its open sides, in the order N, E, S, W. "NE" is open upward and to the right.'),
    treasure: z.string().nullable().describe('The name of the treasure that is painted on it, if there is one.'),
  })
  .meta({ title: 'Tile', description: 'A piece of the maze. Its treasure goes wherever it goes.' });

const shift = z
  .object({
    side: z.enum(['top', 'right', 'bottom', 'left']).describe('The side of the board at which the spare goes in.'),
    index: z.int().describe('1, 3 or 5: a column for top and bottom, a row for left and right.'),
  })
  .meta({ title: 'Shift', description: 'Where the spare is pushed in. "top3" pushes column 3 down.' });

const move = z
  .object({
    shift: shift.describe('Where you push the spare in.'),
    openings: z.string().describe('The open sides of the spare as you have turned it, in the order N, E, S, W.'),
    to: cell.describe('Where your pawn ends, on the shifted board. To stay put, give the cell that it is then on.'),
  })
  .meta({ title: 'Move', description: 'One turn: a shift, and then a walk. Written "top3-NE-4,2".' });

const board = z.array(z.array(tile)).describe('Seven rows of seven tiles. Give the row first, and then the column.');
const spare = tile.describe('The tile that is off the board, and goes in next.');
const pawns = z.array(cell).describe('Where each pawn stands, by seat.');
const treasures = z
  .array(z.array(z.string()))
  .describe('By seat, the treasures that it has still to collect, in order. The first is its target.');

export const schemas: Schemas = {
  setup: setupSchema({
    board,
    spare,
    pawns,
    homes: z.array(cell).describe('By seat, the corner to go back to once its list of treasures is empty.'),
    treasures,
    lastShift: shift.nullable().describe('The shift that the first move may not undo. As a rule there is none.'),
    maxRounds: z.int().describe('After this many turns each, the game ends and the fewest treasures left wins.'),
  }),
  move,
  update: updateSchema(move, {
    collected: z.string().nullable().describe('The treasure that the mover collected with this move, if any.'),
  }),
  position: z
    .object({ board, spare, pawns, treasures })
    .meta({ title: 'Position', description: 'Everything that is on the table.' }),
  questions: {
    findPath: {
      description: 'Any path from start to end, with both included and no cell twice. An empty list if there is none.',
      params: {
        board,
        start: cell.describe('The first cell of the path.'),
        end: cell.describe('The last cell of the path.'),
      },
      returns: z.array(cell),
    },
  },
};
