import { at, createRandom, stageDefaults, type Random, type Stage } from '@ludus/core';
import { CELLS, EMPTY, EMPTY_BOARD, type Board, type Station } from '../board.js';
import type { CableCars } from '../game-types.js';
import { routesOf, type Route } from '../routes.js';
import { FULL_DECK } from '../tiles.js';
import { completeQuestion, scoreQuestion } from './questions.js';
import { routePositions } from './rule-cases.js';

const COMPLETE_SHARE = 0.4;

const crossesTwice = (route: Route): boolean => new Set(route.cells).size < route.cells.length;

/** What a question is about: a kind of route, and whether one of its tiles is then taken away. */
interface Topic {
  readonly fits: (route: Route) => boolean;
  readonly isCut: boolean;
}

const TO_STATION: Topic = { fits: (route) => route.end === 'station' && !crossesTwice(route), isCut: false };
const TO_POWER: Topic = { fits: (route) => route.end === 'power' && !crossesTwice(route), isCut: false };
const TWICE: Topic = { fits: crossesTwice, isCut: false };
const OPEN: Topic = { fits: () => true, isCut: true };

// Half of the yes-or-no answers are no, so that neither guess does better than the other.
const COMPLETE_TOPICS = [TO_STATION, OPEN, TO_POWER, OPEN, TWICE, OPEN, TO_POWER, OPEN];
const SCORE_TOPICS = [TO_STATION, OPEN, TO_POWER, TWICE];

/** Stage 1. Each function meets short routes on bare boards first, and then longer ones among other tiles. */
export const getStartedStage: Stage<CableCars> = {
  id: 'get-started',
  title: 'Get started',
  goal: "Follow a station's route across the board: is it complete, and what is it worth?",
  unit: 'answers right',
  defaults: stageDefaults({ cases: 40 }),
  makeCase({ index, seed, settings }) {
    const random = createRandom(seed, 'question');
    const firstScore = Math.round(settings.cases * COMPLETE_SHARE);
    return index < firstScore
      ? completeQuestion(...puzzle(COMPLETE_TOPICS, index, random))
      : scoreQuestion(...puzzle(SCORE_TOPICS, index - firstScore, random));
  },
  ruleCases: routePositions,
};

function puzzle(topics: readonly Topic[], level: number, random: Random): [Board, Station] {
  const { fits, isCut } = at(topics, level % topics.length);
  const isBare = level < 8;
  const [shortest, longest] = isBare ? [2, 3 + level] : [Math.min(10, Math.floor(level / 2)), Infinity];
  for (;;) {
    const full = fullBoard(random);
    const routes = routesOf(full).filter(
      (route) => fits(route) && route.cells.length >= shortest && route.cells.length <= longest,
    );
    if (routes.length === 0) continue;
    const { cells, station } = random.pick(routes);
    const gap = isCut ? random.pick(cells) : undefined;
    const isKept = (cell: number): boolean => cell !== gap && (cells.includes(cell) || (!isBare && random.int(4) > 0));
    return [CELLS.map((cell) => at(isKept(cell) ? full : EMPTY_BOARD, cell)), station];
  }
}

function fullBoard(random: Random): Board {
  const deck = random.shuffle(FULL_DECK);
  let dealt = 0;
  return EMPTY_BOARD.map((content) => (content === EMPTY ? at(deck, dealt++) : content));
}
