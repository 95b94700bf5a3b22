// One case of a stage: why it failed, or what the player does in it.
import type { Failure } from '@ludus/grading/check';
import type { Frame } from '@ludus/viewer/portable';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { OpenedCase, Replayed, TrialResult } from '../../src/wire.js';
import { LitBoard } from '../board/index.js';
import { Outcome, Printed } from '../outcome.js';
import { StepButton, stepAt } from '../step/step-button.js';
import { useStudio } from '../studio.js';
import { ErrorNotice, useTask, Waiting } from '../task.js';
import { Answers, Boards, FailureNotice, Findings, MatchView, patchAll } from '../viewer.js';

export function FailedCase({
  stage,
  failure,
  heading,
}: {
  readonly stage: number;
  readonly failure: Failure;
  readonly heading: string;
}): VNode {
  const { connection, step } = useStudio();
  const { question, match, picture, seed, title, output, code } = failure;
  const { value: replayed, error, start } = useTask<Replayed>();
  const hasRun = !code.startsWith('no-start/');
  useEffect(
    () => void (match && hasRun && start(() => connection.engine.replay(stage, { case: failure.case, match }))),
    [],
  );
  const name = `Case ${failure.case}`;
  const subject = question
    ? {
        title: `${name}: ${title}`,
        stage,
        scene: { kind: 'question', name: question.name, args: question.args, seed } as const,
      }
    : replayed &&
      match && {
        ...stepAt(name, replayed.scene, placeToLook(failure, match), stage),
        opensAtStart: code === 'wrong-position',
      };
  return (
    <section class="case">
      <div class="case-heading">
        <h2>{heading}</h2>
        {subject && hasRun && <button onClick={() => step(subject)}>Step through it</button>}
      </div>
      <FailureNotice failure={failure} />
      <Findings failure={failure} />
      <Printed output={output} />
      <Boards failure={failure} />
      <ErrorNotice error={error} />
      {hasRun && question && <Answers {...question} title={title} picture={picture} />}
      {replayed && match && <Film title={name} stage={stage} replayed={replayed} failure={{ ...failure, ...match }} />}
      {hasRun && !question && !match && picture && <pre tabIndex={0}>{picture}</pre>}
    </section>
  );
}

/** By the number of moves played. Nothing is to be seen at the end of a game that merely ended badly. */
function placeToLook(
  { isFault, review }: Failure,
  { afterMoves, replay, seat }: NonNullable<Failure['match']>,
): number {
  if (isFault || afterMoves < replay.moves.length) return afterMoves;
  return review?.turn
    ? review.turn.number - 1
    : Math.max(
        0,
        replay.moves.findIndex((move) => move.seat === seat),
      );
}

export function OtherCase({ stage, number }: { readonly stage: number; readonly number: number }): VNode {
  const { connection, work, step } = useStudio();
  const { engine } = connection;
  const { value, error, isRunning, start } = useTask<OpenedCase & { readonly result?: TrialResult }>();
  useEffect(() => {
    start(async () => {
      const opened = await engine.openCase(work.files, stage, number);
      return {
        ...opened,
        result: opened.question && (await engine.trial(work.files, { scene: opened.question, stage })),
      };
    });
  }, []);
  if (isRunning) return <Waiting>Running case {number}…</Waiting>;
  if (!value) return <ErrorNotice error={error} />;
  const { question, match, result } = value;
  const title = `Case ${number}: ${value.title}`;
  return (
    <section class="case">
      <div class="case-heading">
        <h2>{title}.</h2>
        {question && <button onClick={() => step({ title, stage, scene: question })}>Step through it</button>}
      </div>
      {result && <Outcome result={result} />}
      {question && (
        <div class="picture">
          <LitBoard picture={{ ...question, answer: result?.answer }} lights={[]} />
        </div>
      )}
      {match && <Film title={`Case ${number}`} stage={stage} replayed={match} />}
    </section>
  );
}

interface FilmProps {
  readonly title: string;
  readonly stage: number;
  readonly replayed: Replayed;
  readonly failure?: Failure & { readonly seat: number; readonly afterMoves: number };
}

function Film({ title, stage, replayed: { film, scene }, failure }: FilmProps): VNode {
  const frames = useMemo(() => patchAll<Frame>(film.frames), [film]);
  return (
    <MatchView
      {...{ ...film, frames, failure, review: failure?.review }}
      start={{ index: failure?.afterMoves ?? 0, playing: false }}
      alone={false}
      actions={(index) => <StepButton subject={stepAt(title, scene, index, stage)} />}
    />
  );
}
