import { refuse, type EngineHooks } from '@ludus/core';
import * as z from 'zod';
import type { Boggle } from './game-types.js';
import { judgeList } from './verdict.js';

export const engine: EngineHooks<Boggle> = {
  notes: {
    play: "A move is one seat's whole list, and the seats hand in their lists in order, from 0. A list may have words that do not count: leave those out. In the official round every score stays 0 until the last list is in.",
    verdicts:
      'Call a list legal if every word on it counts. That another seat has the same word matters only in the stanford round.',
    status: 'The game is over once every seat has handed in its list. The higher score ranks first.',
  },
  given: {
    name: 'dictionary',
    schema: z
      .array(z.string())
      .describe('The part of the word list that this game needs. Not all of these can be spelled on the board.'),
    of: ({ start, moves }) =>
      [...new Set(moves.flatMap(({ words }) => words))].filter((word) => start.dictionary.contains(word)).sort(),
  },

  /** Lists of good words, some with one that is cut short, is backwards, uses a cube twice or is from elsewhere. */
  nearMisses({ solution, dictionary }, random) {
    const good = random.shuffle([...solution]);
    const doubtful = good
      .slice(0, 4)
      .flatMap((word) => [
        word.slice(0, 2),
        word.slice(0, -1),
        [...word].reverse().join(''),
        `${word}s`,
        word + word.slice(-2, -1),
        random.pick(dictionary.words),
      ]);
    const some = (): string[] => good.slice(0, 24).filter(() => random.int(4) === 0);
    return [
      { words: some() },
      { words: some() },
      ...doubtful.map((word) => ({ words: [...new Set([...some(), word])] })),
    ];
  },

  objection(state, { words }) {
    const problem = judgeList(state, words).find((verdict) => verdict.problem)?.problem;
    return problem ? refuse(problem.code, problem.message) : undefined;
  },
};
