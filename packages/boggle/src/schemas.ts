import { setupSchema, updateSchema, type Schemas } from '@ludus/core';
import * as z from 'zod';

const MOST_WORDS = 100_000;

const cell = z
  .object({ row: z.int().describe('From 0, at the top.'), column: z.int().describe('From 0, on the left.') })
  .meta({ title: 'Cell', description: 'The place of one cube: board[row][column].' });

const board = z
  .array(z.array(z.string()))
  .describe('The rows, from the top. Each cube is one small letter, except for the Qu cube, which is "qu".');

const move = z
  .object({ words: z.array(z.string()).max(MOST_WORDS).describe('Your words. Put the best first if there is a cap.') })
  .meta({ title: 'Move', description: 'Your whole list for the round. Written "cat,dog", or "-" for no word.' });

export const schemas: Schemas = {
  setup: setupSchema({
    board,
    minLength: z.int().describe('The fewest letters that a word may have. Qu counts as two.'),
    round: z
      .enum(['official', 'stanford'])
      .describe('"official": lists are secret, and shared words cancel. "stanford": the first to claim a word has it.'),
    scoring: z.enum(['official', 'stanford']).describe('Which table of points is used.'),
    maxWords: z.int().nullable().describe('How many words of your list count. Nothing if there is no cap.'),
    lookups: z
      .int()
      .nullable()
      .describe('How often you may call contains and isPrefix, in all. Nothing if there is no cap.'),
    wordFile: z.boolean().describe('Whether you may call lexicon.words().'),
  }),
  move,
  update: updateSchema(move, {
    cancelled: z.array(z.string()).describe('The words of this list that another list has too.'),
    refused: z.int().describe('How many words were against the rules. They are left out of the move.'),
    score: z.int().describe('The points that this list earned.'),
  }),
  position: z
    .object({ scores: z.array(z.int()).describe('By seat. 0 for a seat whose list you have not been told of.') })
    .meta({ title: 'Position', description: 'The scores so far.' }),
  questions: {
    findWord: {
      description: 'The cells that spell the word, in order. An empty list if it cannot be spelled on this board.',
      params: { board, word: z.string().describe('Small letters. It need not be a real word.') },
      returns: z.array(cell).max(1000),
    },
  },
  services: {
    lexicon: {
      title: 'Lexicon',
      description: 'The word list. The referee answers, and counts your look-ups.',
      functions: {
        contains: {
          description: 'Whether this is a word. Costs one look-up.',
          params: { word: z.string() },
          returns: z.boolean(),
        },
        isPrefix: {
          description: 'Whether some word starts with these letters. A word starts with itself. Costs one look-up.',
          params: { letters: z.string() },
          returns: z.boolean(),
        },
        words: {
          description: 'The word file: every word, in alphabetical order. Refused where a stage withholds it.',
          params: {},
          returns: z.array(z.string()),
        },
      },
    },
  },
};
