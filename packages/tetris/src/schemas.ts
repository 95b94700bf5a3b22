import { setupSchema, updateSchema, type Schemas } from '@ludus/core';
import * as z from 'zod';

const cell = z
  .object({
    x: z.int().describe('The column, from 0 on the left.'),
    y: z.int().describe('The row, from 0 at the bottom.'),
  })
  .meta({ title: 'Cell', description: 'The place of one square. In a well x goes from 0 to 9, and y from 0 to 19.' });

const piece = z
  .object({
    id: z.int().describe('From 0 to 279. It is also the index of the piece in setup.pieces.'),
    size: z.int().describe('How many squares it has, from 4 to 7.'),
    shape: z.string().describe('How it lies when it enters: its rows, top first, joined by "/". A T is "###/.#.".'),
  })
  .meta({ title: 'Piece', description: 'One of the 280 pieces.' });

// The numbers have no bounds here, so that the rules, which can say more than a schema, refuse what is out of range.
const dropMove = z
  .object({
    rotation: z.int().describe('How many clockwise quarter turns: 0, 1, 2 or 3.'),
    column: z.int().describe('The column of the leftmost square of the piece, after turning.'),
  })
  .meta({ title: 'DropMove', description: 'Turns the piece, shifts it to a column, and drops it straight down.' });

const commandsMove = z
  .object({
    commands: z
      .array(z.enum(['left', 'right', 'cw', 'ccw', 'down', 'drop', 'wait']))
      .max(1000)
      .describe('One for each tick. If they run out before the piece locks, it goes on falling by itself.'),
  })
  .meta({ title: 'CommandsMove', description: 'Steers the piece tick by tick. Written as "cw,left,left,drop".' });

const well = z
  .object({
    rows: z.array(z.string()).describe('Bottom row first, each like "####.#####". Empty rows on top may be left out.'),
    receivedRows: z.int().describe('How many of these rows came from the opponent. They are always the lowest.'),
    rowsCleared: z.int().describe('How many rows this player has cleared so far.'),
  })
  .meta({ title: 'WellState', description: "One player's well, without the piece that is falling." });

export const schemas: Schemas = {
  setup: setupSchema({
    pieces: z.array(piece).describe('All 280 pieces, by id.'),
    current: z.int().describe('The id of the first piece, which your first move steers.'),
    next: z.int().describe('The id of the piece that comes after it.'),
  }),
  move: z.union([dropMove, commandsMove]).meta({ title: 'Move', description: 'What to do with one piece.' }),
  update: updateSchema(commandsMove, {
    tick: z.int().describe('The tick on which the piece locked, counting from 1.'),
    piece: z.int().describe('The id of the piece that locked.'),
    cells: z.array(cell).describe('Where its squares locked, before any row was cleared or received.'),
    cleared: z.int().describe('How many rows it filled. They have been removed.'),
    sent: z.array(z.string()).describe('The rows now on their way to the opponent, bottom first.'),
    received: z.array(z.string()).describe('The rows that then came in beneath this well, bottom first.'),
    next: z.int().describe("The id of this player's new next piece. The old next piece is now the current one."),
    lost: z.boolean().describe('Whether this well has overflowed, which ends the game.'),
  }),
  position: z
    .object({ wells: z.array(well).describe("Every player's well, by seat.") })
    .meta({ title: 'Position', description: 'The squares that have come to rest.' }),
  questions: {
    pieces: {
      description: 'Every piece of this size once, as a shape such as "###/.#.", in any order and any rotation.',
      params: { size: z.int().describe('How many squares each piece has, from 1 to 7.') },
      returns: z.array(z.string()),
    },
  },
};
