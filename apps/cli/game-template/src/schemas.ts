// All that passes between the referee and a player. Students read these descriptions in their editors.
import { setupSchema, updateSchema, type Schemas } from '@ludus/core';
import * as z from 'zod';

// The column has no bounds here, because the rules can explain a wrong one better than a schema can.
const move = z
  .object({ column: z.int().describe('From 0 (the left) to 6.') })
  .meta({ title: 'Move', description: 'Drops a disc into a column. Written as the number of the column: "3".' });

const board = z
  .array(z.array(z.int()))
  .describe('board[row][column] is the seat whose disc is there, or -1 if there is none. Row 0 is the top.');
const seat = z.int().describe('Whose discs to look at: 0 or 1.');

export const schemas: Schemas = {
  setup: setupSchema({ board }),
  move,
  update: updateSchema(move),
  position: z.object({ board }).meta({ title: 'Position', description: 'Where the discs are.' }),
  questions: {
    longestLine: {
      description: 'The most discs that this seat has next to each other in a straight line.',
      params: { board, seat },
      returns: z.int(),
    },
    winningColumns: {
      description: 'The columns in which one more disc would give this seat four in a row, in any order.',
      params: { board, seat },
      returns: z.array(z.int()),
    },
  },
};
