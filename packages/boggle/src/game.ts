import { accept, rankScores, refuse, type Game } from '@ludus/core';
import { createBasic } from './bots/basic.js';
import { createRandomBot } from './bots/random.js';
import { createStrong } from './bots/strong.js';
import { drawState } from './draw.js';
import { engine } from './engine.js';
import type { Boggle } from './game-types.js';
import { formatMove } from './notation.js';
import { observe } from './observe.js';
import { options } from './options.js';
import { openLexicon, parseMove, play, resultsOf, scoresOf, tidyMove } from './rules.js';
import { schemas } from './schemas.js';
import { stages } from './stages/index.js';
import { questionMakers } from './stages/makers.js';
import { start, turnOf } from './state.js';
import { tutor } from './tutor/index.js';
import { classroomWords, cleanWords } from './word-file.js';

export { playMatch } from '@ludus/core';
export type { WordVerdict } from './state.js';
export { judgeWord } from './verdict.js';

export const game: Game<Boggle> = {
  name: 'boggle',
  title: 'Boggle',
  summary: 'Trace words through a grid of letter cubes, and find those that the others miss.',
  rulesVersion: 1,
  playerCounts: [1, 2, 3, 4, 5, 6, 7, 8],
  notation: 'a list of words, as { words: [...] } or as text such as "cat,dog", or "-" for no word',
  options,
  schemas,
  resources: {
    words: {
      description: 'A file of words, one to a line, in place of the classroom list.',
      builtIn: classroomWords,
      clean(text) {
        const words = cleanWords(text);
        return words.ok && words.value === ''
          ? refuse('no-words', 'It has no words. Put one on each line, in the letters a to z.')
          : words;
      },
      excerpt: ({ solution }) => [...solution].join('\n'),
    },
    deny: {
      description: 'A file of words to take out of the word list.',
      builtIn: async () => '',
      clean: cleanWords,
      // The excerpt of the word list lacks these words already.
      excerpt: () => '',
    },
  },

  start,
  setup: (state) => state.table,
  openServices: openLexicon,
  maxMoves: (state) => state.players,

  turn: turnOf,
  moves(state) {
    if (turnOf(state) === null) return [];
    const taken = new Set(resultsOf(state).flatMap(({ move }) => move.words));
    const open = [...state.solution].filter((word) => !taken.has(word));
    return open.length > 0 ? open.map((word) => ({ words: [word] })) : [{ words: [] }];
  },
  normalizeMove: (_, move) => accept(tidyMove(move)),
  play,
  standings: (state) => rankScores(scoresOf(state)),

  parseMove,
  formatMove,
  draw: drawState,
  observe,

  position: (state) => ({ scores: scoresOf(state) }),
  comparePosition({ scores }, state) {
    const right = scoresOf(state);
    if (scores.length !== right.length) return `needs one score for each seat: ${right.length}, not ${scores.length}.`;
    const seat = right.findIndex((score, index) => score !== scores[index]);
    return seat < 0 ? undefined : `gives seat ${seat} a score of ${scores[seat]}, but it has ${right[seat]}.`;
  },

  bots: { random: createRandomBot, basic: createBasic, strong: createStrong },
  stages,
  tutor,
  questionMakers,
  engine,
};
