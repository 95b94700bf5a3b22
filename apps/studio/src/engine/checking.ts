// A stage's practice cases: checked all together, or opened one at a time.
import { InputError, playBack, unwrap, type Replay } from '@ludus/core';
import { checkStage, firstFailure, playCase, practiceCases, practiceSeed, stageOfFile } from '@ludus/grading/check';
import { stageRemarks, withOwnCases, type CheckContext, type CourseStage } from '@ludus/grading/check';
import type { PlayerCode } from '@ludus/runner/portable';
import { matchFramesOf, type ViewableGame } from '@ludus/viewer/portable';
import type { Files } from '../project.js';
import type { Checked, OpenedCase, Replayed } from '../wire.js';

export const YOUR_PLAYER = 'your player';

export async function checkWithOwnCases<Code extends PlayerCode, Package>(
  context: CheckContext<Code, Package>,
  stage: CourseStage,
  files: Files,
  onCase: (done: number, total: number) => void,
): Promise<Checked['results']> {
  const caseFiles = Object.entries(files).flatMap(([name, text]) => {
    const file = /^cases\/([^/]+\.ya?ml)$/i.exec(name)?.[1];
    return file === undefined ? [] : { stage: stageOfFile(file), name, text, isHidden: false };
  });
  const own = withOwnCases(stage, context.syllabus.game, caseFiles);
  const results = [];
  for (const one of own ? [stage, own] : [stage]) {
    const seedOf = (number: number): string => practiceSeed(stage.number, number);
    const result = await checkStage(context, one, { seedOf, impatient: true, onCase });
    const isOwn = one === own;
    const first = result.passed ? undefined : firstFailure(result, isOwn, stage.stage.whole?.name);
    results.push({ result, isOwn, first, remarks: stageRemarks(result) });
  }
  return results;
}

export async function openCase<Code extends PlayerCode, Package>(
  context: CheckContext<Code, Package>,
  viewable: ViewableGame,
  stage: CourseStage,
  number: number,
): Promise<OpenedCase> {
  for await (const { title, seed, made } of practiceCases(context.syllabus, stage, number)) {
    if (made.kind === 'question')
      return { title, question: { kind: 'question', name: made.question, args: made.args, seed } };
    const replay = await playCase(context, stage, made, seed);
    return { title, match: replayed(viewable, replay, made.seat, made.position !== undefined) };
  }
  throw new InputError(`Stage ${stage.number} has no case ${number}.`);
}

export function replayed(
  viewable: ViewableGame,
  replay: Replay,
  seat: number,
  asksPosition: boolean,
  failedAt?: number,
): Replayed {
  const { seats, seed, options, moves } = replay;
  return {
    film: matchFramesOf(viewable, unwrap(playBack(viewable.rules, replay)), {
      failedCase: failedAt === undefined ? undefined : { seat, afterMoves: failedAt },
    }),
    scene: {
      ...{ kind: 'match', players: seats.length, seed, options, moves: moves.map(({ text }) => text) },
      ...{ seat, isReplay: true, asksPosition },
    },
  };
}
