import type { Tutor } from '@ludus/core';
import type { Boggle } from '../game-types.js';
import { formatCell } from '../notation.js';
import { cappedPlays } from './capped-plays.js';
import { facts } from './facts.js';
import { searchPlays } from './search-plays.js';
import { solvers } from './solvers.js';
import { trackers } from './trackers.js';
import { traits } from './traits.js';
import { wordPlays } from './word-plays.js';

export const tutor: Tutor<Boggle> = {
  solvers,
  traits,
  trackers,
  plays: [...searchPlays, ...wordPlays, ...cappedPlays],
  facts,
  drawPosition: ({ scores }) => scores.map((score, seat) => `Seat ${seat}: ${score}`).join('\n') || 'No scores',
  notate({ row, column, ...rest }) {
    const isCell = typeof row === 'number' && typeof column === 'number' && Object.keys(rest).length === 0;
    // In brackets, since a list of cells has commas of its own.
    return isCell ? `(${formatCell({ row, column })})` : undefined;
  },
};
