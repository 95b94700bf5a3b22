import type { Game } from '@ludus/core';
import { createBasic } from './bots/basic.js';
import { createRandomBot } from './bots/random.js';
import { createStrong } from './bots/strong.js';
import { drawState } from './draw.js';
import { engine } from './engine.js';
import type { Labyrinth } from './game-types.js';
import { legalMoves } from './moves.js';
import { formatMove } from './notation.js';
import { observe } from './observe.js';
import { start } from './opening.js';
import { options } from './options.js';
import { comparePosition, positionOf } from './position.js';
import { play, readMove } from './rules.js';
import { schemas } from './schemas.js';
import { stages } from './stages/index.js';
import { questionMakers } from './stages/makers.js';
import { maxMoves, standingsOf, turnOf } from './state.js';
import { tutor } from './tutor/index.js';

export { playMatch } from '@ludus/core';

export const game: Game<Labyrinth> = {
  name: 'labyrinth',
  title: 'Labyrinth',
  summary: 'Shift the walls of a maze to reach your treasures, and be the first one home.',
  rulesVersion: 1,
  playerCounts: [1, 2, 3, 4],
  notation:
    'where the spare goes in, its open sides, and the row and column where your pawn ends, such as "top3-NE-4,2"',
  options,
  schemas,

  start,
  setup: (state) => state.opening,
  maxMoves,

  turn: turnOf,
  moves: legalMoves,
  play,
  standings: standingsOf,

  parseMove: readMove,
  formatMove,
  draw: drawState,
  observe,

  position: positionOf,
  comparePosition,

  bots: { random: createRandomBot, basic: createBasic, strong: () => createStrong() },
  scaledBot: createStrong,
  stages,
  questionMakers,
  engine,
  tutor,
};
