import { rankScores, type Game } from '@ludus/core';
import { createBasic } from './bots/basic.js';
import { createRandomBot } from './bots/random.js';
import { createStrong } from './bots/strong.js';
import { start } from './deal.js';
import { drawState } from './draw.js';
import { engine } from './engine.js';
import type { CableCars } from './game-types.js';
import { formatMove } from './notation.js';
import { observe } from './observe.js';
import { options } from './options.js';
import { comparePosition, positionOf } from './position.js';
import { totals } from './routes.js';
import { play, readMove } from './rules.js';
import { schemas } from './schemas.js';
import { stages } from './stages/index.js';
import { questionMakers } from './stages/makers.js';
import { legalMoves, turnOf } from './state.js';
import { FULL_DECK, nameOf } from './tiles.js';
import { tutor } from './tutor/index.js';

export { playMatch } from '@ludus/core';

export const game: Game<CableCars> = {
  name: 'cablecars',
  title: 'Cable Cars',
  summary: "Lay track to make your own routes long, and to cut the others' short.",
  rulesVersion: 1,
  playerCounts: [1, 2, 3, 4, 5, 6],
  notation: 'a tile as it will lie, then its row and column, such as "SWNE-0,3"',
  options,
  schemas,

  start,
  setup: ({ hands, owners, rotation }) => ({ hands: hands.map(nameOf), owners: [...owners], rotation }),
  maxMoves: () => FULL_DECK.length,

  turn: turnOf,
  moves: legalMoves,
  play,
  standings: (state) => rankScores(totals(state)),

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
