// From a player's answers to one question, to the mistakes that would give them.
import type { Game } from '../game.js';
import { readAnswer } from '../schemas.js';
import type { QuestionCase } from '../stages/stage.js';
import { quote } from '../words.js';
import { isShownEnough, type Fit } from './fit.js';
import { REPAIRS } from './repairs.js';
import { sameValue } from './same-value.js';
import { sharedTrait } from './traits.js';
import type { MistakenSolver } from './tutor.js';

/** A question, and an answer of the right shape. */
export interface Answered {
  readonly made: QuestionCase;
  readonly answer: unknown;
  readonly passed: boolean;
}

/** `answers` are all to one question. The game's own mistakes come before those that any game has. */
export function fitAnswers(game: Game, answers: readonly Answered[]): Fit[] {
  // Many mistakes end in one answer to everything, so that tells none of them.
  if (isConstant(answers)) return [];
  const question = answers[0]?.made.question ?? '';
  const wrong = answers.filter(({ passed }) => !passed);
  const inTurn = [...wrong, ...answers.filter(({ passed }) => passed)];
  const evidence = `A player with just this mistake gives the same ${answers.length} answers to ${question} as yours.`;
  const solvers = (game.tutor?.solvers ?? []).filter(
    (solver) =>
      solver.question === question && isShownEnough(solver, wrong.length) && inTurn.every((one) => allows(solver, one)),
  );
  if (solvers.length > 0) return solvers.map((mistake) => ({ mistake, evidence }));

  const schema = game.schemas.questions[question]?.returns;
  const passes = ({ judge }: QuestionCase, answer: unknown): boolean => {
    const read = schema && readAnswer(question, schema, answer);
    return read?.ok === true && judge(read.value).passed;
  };
  return REPAIRS.filter(
    (repair) =>
      isShownEnough(repair, wrong.length) && inTurn.every(({ made, answer }) => passes(made, repair.repair(answer))),
  ).map((mistake) => ({ mistake, evidence: `With that put right, all ${answers.length} of your answers would pass.` }));
}

function isConstant(answers: readonly Answered[]): boolean {
  return answers.length >= 3 && answers.every(({ answer }) => sameValue(answer, answers[0]?.answer));
}

function allows(solver: MistakenSolver, { made, answer }: Answered): boolean {
  const args = made.args as never[];
  return solver.allows ? solver.allows(answer as never, ...args) : sameValue(solver.solve(...args), answer);
}

/** What the wrong answers to one question have in common, if anything stands out. */
export function answerFacts({ tutor }: Game, answers: readonly Answered[]): string[] {
  const [first] = answers;
  if (!first) return [];
  const { question, formatAnswer = quote } = first.made;
  if (isConstant(answers))
    return [`${question} gave the same answer to all ${answers.length} questions: ${formatAnswer(first.answer)}.`];

  const traits = (tutor?.traits ?? []).filter((trait) => trait.question === question);
  const shared = sharedTrait(
    answers,
    ({ passed }) => !passed,
    traits.map(({ words, holds }) => ({ words, holds: ({ made }: Answered) => holds(...(made.args as never[])) })),
  );
  return shared
    ? [`Every question that you got wrong ${shared.words}. You got all the other ${shared.without} right.`]
    : [];
}
