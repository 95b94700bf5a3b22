import { at } from '../checked.js';
import type { Game } from '../game.js';
import { createRandom } from '../random.js';
import type { CaseContext, Stage } from '../stages/stage.js';
import { stageDefaults } from '../stages/stages.js';
import { engineCase } from './cases.js';
import { engineQuestions, positions, statuses, verdicts } from './questions.js';
import { chooseTries } from './near-misses.js';
import { playRecord, type GameRecord } from './record.js';

const SHARED_STAGE = 'get-started';
const CASES = 24;
const WHOLE_GAME = 1000;
const SEARCHES = 60;

/** The same rules, with stages in which the student writes the referee. */
export function engineTrack(game: Game): Game {
  const stage = (id: string, title: string, goal: string, makeCase: Stage['makeCase']): Stage => ({
    id,
    contest: false,
    title,
    goal,
    unit: 'games refereed right',
    defaults: stageDefaults({ cases: CASES }),
    makeCase,
  });
  const lengthOf = ({ index }: CaseContext): number => Math.min(3 + 5 * index, 60);

  return {
    ...game,
    schemas: { ...game.schemas, questions: { ...game.schemas.questions, ...engineQuestions(game) } },
    stages: [
      { ...sharedStage(game), id: SHARED_STAGE, contest: false },
      stage('positions', 'Positions', 'Work out the position after each move.', (context) =>
        engineCase(game, positions, recordFor(game, context, lengthOf(context))),
      ),
      stage('verdicts', 'Verdicts', 'Say which moves are legal, and which are not.', (context) => {
        const record = recordFor(game, context, lengthOf(context), context.index % 4 === 3);
        const random = createRandom(context.seed, 'tries');
        const tries = record.states.map((state, played) =>
          game.turn(state) === null ? [] : chooseTries(game, state, record.moves.slice(0, played), random),
        );
        return engineCase(game, verdicts, record, tries);
      }),
      stage('results', 'Results', 'Keep the turns and the scores, and say who has won.', (context) =>
        engineCase(game, statuses, recordFor(game, context, WHOLE_GAME)),
      ),
    ],
  };
}

/** The stage that both tracks have. In a game that gives none that id, it is the first. */
function sharedStage({ stages }: Game): Stage {
  return stages.find(({ id }) => id === SHARED_STAGE) ?? at(stages, 0);
}

/** Cases go through the sizes of table, two at each. */
function recordFor(game: Game, context: CaseContext, length: number, wantsRare = false): GameRecord {
  const { index, seed, settings, resources } = context;
  const players = at(game.playerCounts, (index >> 1) % game.playerCounts.length);
  const play = (attempt: number): GameRecord =>
    playRecord(game, { players, seed: `${seed}/${attempt}`, options: settings.options, resources }, length);
  const hooks = game.engine;
  for (let attempt = 1; wantsRare && hooks?.isRare && players > 1 && attempt <= SEARCHES; attempt++) {
    const record = play(attempt);
    if (record.states.some((state) => game.turn(state) !== null && hooks.isRare?.(state))) return record;
  }
  return play(0);
}
