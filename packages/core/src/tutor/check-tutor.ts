// The conformance checks of a game's tutor and set positions.
import { unwrap } from '../checked.js';
import type { Game } from '../game.js';
import { startGame } from '../match/referee.js';
import { ensure } from '../playout.js';
import type { ResourceTexts } from '../resources.js';
import type { QuestionCase } from '../stages/stage.js';
import { fitAnswers } from './answers.js';
import { soleFit } from './fit.js';

/** The later ones serve only the causes that have not been named yet. */
const SEEDS = ['tutor-a', 'tutor-b', 'tutor-c'];

export function checkRuleCases(game: Game, resources: ResourceTexts): void {
  for (const { defaults, ruleCases } of game.stages) {
    for (const one of ruleCases?.(defaults.options) ?? []) {
      if ('made' in one) ensure(one.made.judge(one.made.expected).passed, `${one.title}: its own answer is refused`);
      else {
        const options = { ...defaults.options, ...one.options };
        unwrap(startGame(game, { players: one.players, seed: 'rule', options, resources }), one.title);
      }
    }
  }
}

/** Each mistaken solver answers the stages' own questions. It may never be taken for another, and each cause is named. */
export function checkSolvers(game: Game, resources: ResourceTexts): void {
  const solvers = game.tutor?.solvers ?? [];
  const named = new Set<string>();
  for (const seed of SEEDS) {
    const left = solvers.filter(({ cause }) => !named.has(cause));
    const cases = left.length > 0 ? questionsOf(game, seed, resources) : [];
    for (const { cause, question, solve, message } of left) {
      const answers = cases
        .filter((made) => made.question === question)
        .map((made) => {
          const answer = solve(...(made.args as never[]));
          return { made, answer, passed: made.judge(answer).passed };
        });
      const found = soleFit(fitAnswers(game, answers))?.mistake.cause;
      ensure(
        found === undefined || found === cause,
        `seed ${seed}: ${cause} is taken for ${found}. It says: ${message}`,
      );
      if (found !== undefined) named.add(found);
    }
  }
  const unnamed = solvers.find(({ cause }) => !named.has(cause));
  ensure(!unnamed, `the stages' cases never tell ${unnamed?.cause} from a right answer, or from another mistake`);
}

function questionsOf({ stages }: Game, seed: string, resources: ResourceTexts): QuestionCase[] {
  return stages.flatMap((stage) => {
    const settings = stage.defaults;
    const make = (index: number): QuestionCase[] => {
      const made = stage.makeCase({ index, seed: `${seed}-${index}`, settings, resources });
      return made.kind === 'question' ? [made] : [];
    };
    if (make(0).length === 0) return [];
    const set = (stage.ruleCases?.(settings.options) ?? []).flatMap((one) => ('made' in one ? one.made : []));
    return [...Array.from({ length: settings.cases }, (_, index) => make(index)).flat(), ...set];
  });
}
