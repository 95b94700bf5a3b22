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
        'Print every look-up that you make on one board. Which of them told you nothing new, and which cubes were ' +
        'never tried? Then look at your list: are those the words that score most?',
      options: { maxWords: '10', lookups: '750', minWords: '30', wordFile: 'withheld' },
    }),
    maxBytes: 100_000,
  },
];
