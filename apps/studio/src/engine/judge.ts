// What the game makes of the outcome of a trial.
import { at, playMove, quote, readAnswer, type Game, type QuestionCase } from '@ludus/core';
import { readValues, writeSnapshot } from '@ludus/runner/portable';
import { frameMaker, type ViewableGame } from '@ludus/viewer/portable';
import type { MatchScene, QuestionScene, TrialResult } from '../wire.js';
import type { Played, TrialOutcome } from './trial.js';

type Judgement = Pick<TrialResult, 'answer' | 'answerText' | 'verdict' | 'frame' | 'nextFrame'>;

/** Larger values have no notation worth looking for. */
const MOST_PARTS = 60;

export function judgeAnswer(game: Game, { name, args }: QuestionScene, { value, fault }: TrialOutcome): Judgement {
  const signature = game.schemas.questions[name];
  if (fault || !signature) return {};
  const answer = readAnswer(name, signature.returns, value);
  if (!answer.ok) return { verdict: { passed: false, message: answer.message } };
  const made = game.questionMakers?.[name]?.make(...(args as never[]));
  const known: QuestionCase | undefined = made?.ok ? made.value : undefined;
  const format = (one: unknown): string => known?.formatAnswer?.(one) ?? quote(one, 400);
  const verdict = known?.judge(answer.value);
  return {
    answer: answer.value,
    answerText: format(answer.value),
    verdict: verdict?.passed
      ? { passed: true, message: 'That is right.' }
      : verdict && { passed: false, message: verdict.message, expectedText: format(known?.expected) },
  };
}

export function judgeMatch(
  viewable: ViewableGame,
  { seat }: MatchScene,
  played: readonly Played[],
  { calls, value, fault, afterMoves = 0 }: TrialOutcome,
): Judgement {
  const game = viewable.rules;
  const { state } = at(played, afterMoves);
  const frameOf = frameMaker(viewable, seat);
  const frame = frameOf(state);
  const last = fault ? undefined : calls.at(-1)?.name;
  if (last === 'move') {
    const move = playMove(game, state, value);
    if (!move.ok) return { frame, verdict: { passed: false, message: `${move.message} ${move.rule ?? ''}`.trim() } };
    const verdict = { passed: true, message: 'That move is legal.' };
    return { frame, verdict, answerText: move.value.text, nextFrame: frameOf(move.value.state) };
  }
  if (last !== 'position' || value === undefined || value === null) return { frame };
  const claimed = readAnswer('position', game.schemas.position, value);
  const difference = claimed.ok ? game.comparePosition(claimed.value, state) : undefined;
  const wrong = claimed.ok ? difference && `Your position ${difference}` : claimed.message;
  return { frame, verdict: { passed: !wrong, message: wrong || "Your position is the referee's." } };
}

/** The page has no rules, so it is told how the game writes the small objects among these values. */
export function notationsOf(game: Game, tables: readonly Parameters<typeof readValues>[0][]): Record<string, string> {
  const notations: Record<string, string> = {};
  const notate = (fields: Readonly<Record<string, unknown>>): string => {
    const text = game.tutor?.notate?.(fields);
    if (text) notations[JSON.stringify(fields)] = text;
    return text ?? '';
  };
  for (const stored of game.tutor?.notate ? tables : []) {
    const values = readValues(stored);
    const sizes: number[] = [];
    for (const [index, value] of stored.entries()) {
      const { items = [], entries = [], fields = {} } = Object(value) as Record<string, never>;
      const parts = [...items, ...(entries as number[][]).flat(), ...Object.values<number>(fields)];
      const size = parts.reduce((sum, part) => sum + (sizes[part] ?? 0), 1);
      sizes.push(size);
      if (size <= MOST_PARTS && Object.keys(fields).length > 0) writeSnapshot(values[index] ?? null, '', notate);
    }
  }
  return notations;
}
