import { strategyStage, type Stage } from '@ludus/core';
import type { Boggle } from '../game-types.js';
import { aloneStage, withOthersStage } from './every-word.js';
import { getStartedStage } from './get-started.js';

export const stages: readonly Stage<Boggle>[] = [
  getStartedStage,
  aloneStage,
  withOthersStage,
  {
    ...strategyStage({
      id: 'strategy',
      contest: true,
      advice:
        'Hand in your ten longest words. Never look up the same letters twice, do not ask whether three letters are ' +
        'a word, and try the likeliest letters first, so that your look-ups do not all go on one corner of the board.',
      options: { maxWords: '10', lookups: '750', minWords: '30', wordFile: 'withheld' },
    }),
    maxBytes: 100_000,
  },
];
