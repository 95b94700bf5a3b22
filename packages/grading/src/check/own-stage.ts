// Holds a stage that a course has written to the contract.
import { InputError, isInputError, quote, readAnswer, stageDefaults } from '@ludus/core';
import type { Case, Game, QuestionMaker, Stage, Verdict } from '@ludus/core';
import { typeModel } from '@ludus/core/codegen';
import * as z from 'zod';
import { plainName } from '../cases/arguments.js';

const aFunction = z.custom((value) => typeof value === 'function', 'it should be a function');
const aSchema = z.instanceof(z.ZodType, { error: 'it should be a zod schema' });
const share = z.number().min(0).max(1);

const stageShape = z.object({
  title: z.string().min(1),
  goal: z.string(),
  unit: z.string().min(1),
  defaults: z.object({ cases: z.int().min(0), points: z.number().min(0).optional() }),
  makeCase: aFunction,
  questions: z
    .record(
      z.string().regex(/^[a-z][A-Za-z0-9]*$/, 'a question is named in camelCase'),
      z.object({ description: z.string(), params: z.record(z.string(), aSchema), returns: aSchema }),
    )
    .optional(),
});
const caseShape = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('question'),
    ...{ question: z.string(), args: z.array(z.unknown()), title: z.string(), size: z.number() },
    ...{ draw: aFunction, judge: aFunction },
  }),
  z.object({ kind: z.literal('match'), players: z.int().min(1), seat: z.int().min(0), judge: aFunction }),
]);
const verdictShape = z.discriminatedUnion('passed', [
  z.object({ passed: z.literal(true) }),
  z.object({ passed: z.literal(false), code: z.string(), message: z.string(), credit: share.optional() }),
]);

export interface StageCode {
  /** What a message calls its file. */
  readonly name: string;
  /** Gives its exports. */
  run(): Promise<Record<string, unknown>>;
  /** The file and line at which it threw this. */
  placeOf(error: unknown): string;
}

/** Runs the code of each stage, which is given by its path. The game that comes back has their questions. */
export async function runOwnStages(
  game: Game,
  code: ReadonlyMap<string, StageCode>,
): Promise<{ game: Game; stages: Map<string, Stage> }> {
  const stages = new Map<string, Stage>();
  let whole = game;
  for (const [file, own] of code) {
    const guard = new Guard(own, () => whole);
    const exported = (await own.run().catch((error: unknown) => guard.fail(error))).default;
    if (exported === undefined) throw new InputError(`${own.name} has to end in "export default", and then its stage.`);
    const stage = guard.stage(exported);
    whole = withQuestions(whole, stage, own.name);
    stages.set(file, stage);
  }
  return { game: whole, stages };
}

function withQuestions(game: Game, { questions = {} }: Stage, file: string): Game {
  const taken = ['init', 'move', 'update', 'position', ...Object.keys(game.schemas.questions)];
  const modelOf = (more: Stage['questions']): string =>
    JSON.stringify(typeModel({ ...game.schemas, questions: { ...game.schemas.questions, ...more } }));
  try {
    modelOf(questions);
  } catch (error) {
    throw new InputError(`${file}: ${(error as Error).message}`);
  }
  for (const [name, question] of Object.entries(questions))
    if (taken.map(plainName).includes(plainName(name)) && modelOf({ [name]: question }) !== modelOf({}))
      throw new InputError(`${file}: there is already another function called ${name}. Give this question a new name.`);
  const makers = Object.entries(questions).filter(
    (entry): entry is [string, (typeof entry)[1] & QuestionMaker] => !!entry[1].make,
  );
  return {
    ...game,
    schemas: { ...game.schemas, questions: { ...game.schemas.questions, ...questions } },
    questionMakers: { ...game.questionMakers, ...Object.fromEntries(makers) },
  };
}

/**
 * Nothing has checked the types of a course's code, and a judge that returns `true` would fail every student. So all that
 * it gives is held to the contract, and whatever it throws names its line and leaves the work not graded.
 */
class Guard {
  constructor(
    private readonly code: StageCode,
    private readonly game: () => Game,
  ) {}

  /** `what` is the function that threw. It may be one that the stage has borrowed, and then there is no line. */
  fail(error: unknown, what?: string): never {
    if (isInputError(error) && error.message.startsWith(this.code.name)) throw error;
    const message = error instanceof Error ? error.message : String(error);
    throw new InputError(
      `${this.code.placeOf(error)}: ${what === undefined ? '' : `${what} threw an error: `}${message}`,
    );
  }

  stage(value: unknown): Stage {
    const stage = this.shaped<Stage>(stageShape, value, 'the stage');
    const questions = Object.entries(stage.questions ?? {}).map(([name, question]) => {
      const { make, notation = {} } = question;
      const readers = Object.entries(notation).map(([param, read]) => [
        param,
        this.safe(`the notation of ${param}`, read),
      ]);
      const made: QuestionMaker['make'] | undefined =
        make &&
        this.safe(`the make of ${name}`, (...args) => {
          const result = make(...args);
          if (typeof result?.ok !== 'boolean')
            this.wrong(`the make of ${name} has to return accept(...) or refuse(...)`);
          return result.ok ? { ok: true, value: this.case(result.value) } : result;
        });
      return [name, { ...question, notation: Object.fromEntries(readers), make: made }];
    });
    return {
      ...stage,
      defaults: stageDefaults(stage.defaults),
      questions: Object.fromEntries(questions),
      makeCase: this.safe('makeCase', (context) => this.case(stage.makeCase(context))),
    };
  }

  private case<Made extends Case>(value: Made): Made {
    const made = this.shaped<Case>(caseShape, value, 'a case');
    const judge = this.safe('judge', (given: never) =>
      this.shaped<Verdict>(verdictShape, made.judge(given), 'what judge returned'),
    );
    if (made.kind === 'match')
      return {
        ...value,
        judge,
        explainFault: made.explainFault && this.safe('explainFault', made.explainFault.bind(made)),
      };

    const signature = this.game().schemas.questions[made.question];
    if (!signature) this.wrong(`it asks ${quote(made.question)}, which is not among its questions or the game's`);
    this.shaped(z.tuple(Object.values(signature.params) as [z.ZodType]), made.args, `the args of ${made.question}`);
    const expected = readAnswer(made.question, signature.returns, made.expected);
    if (!expected.ok || !judge(expected.value as never).passed)
      this.wrong(`judge refuses the case's own expected answer, ${quote(made.expected)}, for ${made.title}`);
    const { smaller, formatAnswer } = made;
    return {
      ...value,
      judge,
      draw: this.safe('draw', (answer: unknown) => String(made.draw(answer))),
      formatAnswer:
        formatAnswer && this.safe('formatAnswer', (answer: unknown) => String(formatAnswer.call(made, answer))),
      smaller: smaller && ((answer: unknown) => this.each(() => smaller.call(made, answer))),
    };
  }

  private *each<Made extends Case>(cases: () => Iterable<Made>): Iterable<Made> {
    try {
      for (const made of cases()) yield this.case(made);
    } catch (error) {
      this.fail(error, 'smaller');
    }
  }

  private safe<Args extends unknown[], Result>(
    what: string,
    run: (...args: Args) => Result,
  ): (...args: Args) => Result {
    return (...args) => {
      try {
        return run(...args);
      } catch (error) {
        return this.fail(error, what);
      }
    };
  }

  private shaped<Shape>(shape: z.ZodType, value: unknown, what: string): Shape {
    const [issue] = shape.safeParse(value).error?.issues ?? [];
    if (!issue) return value as Shape;
    const where = issue.path.length === 0 ? '' : `, at ${issue.path.join('.')}`;
    return this.wrong(
      `${what} does not fit the Stage contract${where}: ${issue.message.replace(/^Invalid input: /, '')}`,
    );
  }

  private wrong(cause: string): never {
    throw new InputError(`${this.code.name}: ${cause}.`);
  }
}
