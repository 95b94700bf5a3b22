// Each case has a fresh player, which hides whatever one answer leaves behind for the next. A game does not.
import { readAnswer, type QuestionCase, type Reply } from '@ludus/core';
import type { Diagnosis } from '../check/results.js';
import { fromTrap } from './diagnose.js';
import { PLAYER_FUNCTIONS } from './games.js';
import type { Inquiry } from './inquiry.js';
import { askInRow } from './inspect.js';

/** Of each question's cases, so many are asked in a row, from the smaller ones. */
const IN_A_ROW = 4;
const SMALLER_SHARE = 0.7;
const SEED = 'in-a-row';

const LEAK = {
  cause: 'state-leaks',
  title: 'One call leaves something behind for the next',
  message:
    'Something that one call stores is still there in the next. Make each list, set or table afresh inside the function that fills it.',
};

export interface Leak {
  readonly question: string;
  /** What was seen, in a sentence or two. */
  readonly symptom: string;
}

/** Asks one loaded player several of these questions in a row, and one of them twice. */
export async function findLeak(inquiry: Inquiry, cases: readonly QuestionCase[]): Promise<Leak | undefined> {
  const row = [...new Set(cases.map(({ question }) => question))].flatMap((name) =>
    rowOf(cases.filter(({ question }) => question === name)),
  );
  if (row.length === 0 || !inquiry.mayRun) return undefined;
  const outcome = await askInRow(inquiry.context, row, SEED);
  const replies = [outcome, ...(outcome.further ?? [])];
  const index = replies.findIndex((reply, i) => row[i] && !isRight(inquiry, row[i], reply));
  const [made, fault] = [row[index], replies[index]?.fault];
  // A busy machine can cause a timeout.
  if (
    !made ||
    index === 0 ||
    fault?.kind === 'timeout' ||
    !isRight(inquiry, made, await askInRow(inquiry.context, [made], SEED))
  )
    return undefined;
  const then = row.slice(0, index).every((earlier) => earlier === made)
    ? 'when it is asked the same again'
    : 'after it has answered other questions';
  const symptom = `${made.question} is right when it is first asked for ${made.title}, but ${fault ? 'crashes' : 'wrong'} ${then}. In a game, one player is asked again and again.`;
  return { question: made.question, symptom: inquiry.spell(symptom) };
}

export async function diagnoseLeak({ source }: Inquiry, { question }: Leak): Promise<Diagnosis> {
  const [trap] = await source.traps({ kind: 'leak' }, [question]);
  return trap ? fromTrap(trap) : LEAK;
}

/** For a failed game: a trap in the code that plays, which the game's first questions show to leak. */
export async function leakInPlay(inquiry: Inquiry): Promise<Diagnosis | undefined> {
  const { context, source, resources } = inquiry;
  const [stage] = context.syllabus.game.stages;
  const inPlay = await source.traps({ kind: 'leak' }, PLAYER_FUNCTIONS);
  if (!stage || inPlay.length === 0) return undefined;
  const cases = Array.from({ length: stage.defaults.cases }, (_, index) =>
    stage.makeCase({ index, seed: `${SEED}-${index}`, settings: stage.defaults, resources }),
  ).filter((made) => made.kind === 'question');
  const leak = await findLeak(inquiry, cases);
  const inAnswer = leak ? await source.traps({ kind: 'leak' }, [leak.question]) : [];
  const trap = inPlay.find(({ file, line }) => inAnswer.some((other) => other.file === file && other.line === line));
  return trap && { ...fromTrap(trap), evidence: leak?.symptom };
}

/** The largest twice, the smaller ones in turn, and the largest once more. */
function rowOf(cases: readonly QuestionCase[]): QuestionCase[] {
  const smaller = cases.toSorted((a, b) => a.size - b.size).slice(0, Math.ceil(cases.length * SMALLER_SHARE));
  const step = Math.max(1, Math.floor(smaller.length / IN_A_ROW));
  const [largest, ...rest] = smaller.toReversed().filter((_, index) => index % step === 0);
  return largest ? [largest, largest, ...rest.slice(0, IN_A_ROW - 1), largest] : [];
}

function isRight({ context }: Inquiry, made: QuestionCase, { value, fault }: Reply): boolean {
  const schema = context.syllabus.game.schemas.questions[made.question]?.returns;
  const answer = schema && !fault ? readAnswer(made.question, schema, value) : undefined;
  return answer?.ok === true && made.judge(answer.value).passed;
}
