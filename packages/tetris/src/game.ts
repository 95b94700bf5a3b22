import type { Game } from '@ludus/core';
import { createBasic } from './bots/basic.js';
import { createRandomBot } from './bots/random.js';
import { createStrong } from './bots/strong.js';
import { drawState } from './draw.js';
import { engine } from './engine.js';
import type { Tetris } from './game-types.js';
import { formatMove } from './notation.js';
import { observe } from './observe.js';
import { options } from './options.js';
import { comparePosition, positionOf } from './position.js';
import { legalMoves, normalizeMove, play, readMove } from './rules.js';
import { schemas } from './schemas.js';
import { clientStage } from './stages/client.js';
import { stages } from './stages/index.js';
import { questionMakers } from './stages/get-started.js';
import { maxMoves, setupOf, standingsOf, start, turnOf } from './state.js';
import { tutor } from './tutor/index.js';

export { playMatch } from '@ludus/core';
export { step } from './step.js';

export const game: Game<Tetris> = {
  name: 'tetris',
  title: 'Tetris',
  summary: 'Fit falling pieces of 4 to 7 squares into full rows, and send those rows to your opponent.',
  rulesVersion: 1,
  playerCounts: [1, 2],
  notation: 'a list of commands such as "cw,left,left,drop", or a rotation and a column such as "1@4"',
  options,
  schemas,

  start,
  setup: setupOf,
  maxMoves,

  turn: turnOf,
  moves: legalMoves,
  normalizeMove,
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
  extraStages: [clientStage],
  questionMakers,
  engine,
  tutor,
};
