import './step.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Files } from '../../src/project.js';
import type { TrialResult } from '../../src/wire.js';
import { Outcome } from '../outcome.js';
import { useStudio, type Subject } from '../studio.js';
import { ErrorNotice, useTask, Waiting } from '../task.js';
import { IconButton } from '../viewer.js';
import { useWork } from '../work/index.js';
import { Stepper, type EditorLink } from './stepper.js';
import { timelineOf, type Timeline } from './timeline.js';

interface Props {
  readonly subject: Subject | undefined;
  readonly isShown: boolean;
  onLink(link: EditorLink | undefined): void;
}

interface Recorded {
  readonly subject: Subject;
  readonly files: Files;
  readonly result: TrialResult;
  readonly timeline: Timeline;
}

export function StepPanel({ subject, isShown, onLink }: Props): VNode {
  const { connection, work, step } = useStudio();
  const files = useWork(work);
  const { value, error, isRunning, start } = useTask<Recorded>();
  useEffect(() => {
    if (!subject) return;
    start(async () => {
      const { files } = work;
      const result = await connection.engine.trial(files, { scene: subject.scene, stage: subject.stage, record: true });
      return { subject, files, result, timeline: timelineOf(result.calls) };
    });
  }, [subject]);

  if (!subject)
    return (
      <div class="empty">
        <h2>Watch your code run</h2>
        <p>
          Go through it a line at a time, forwards and backwards, while your variables light up on the board. First
          choose what to run: press <b>Step through</b> on a case in Check, on a move in Play, or on a board in Run.
        </p>
      </div>
    );

  const { scene, allMoves, title } = subject;
  const isCurrent = value?.subject === subject && !isRunning;
  const afterMoves =
    scene.kind === 'match' ? ((isCurrent ? value.result.afterMoves : undefined) ?? scene.moves.length) : undefined;
  const goTo = (moves: number): void => {
    if (scene.kind === 'match' && allMoves && moves >= 0 && moves <= allMoves.length)
      step({ ...subject, scene: { ...scene, moves: allMoves.slice(0, moves) } });
  };
  const isStale = isCurrent && value.files !== files;
  return (
    <div class="filled">
      <div class="case-heading">
        <h2>
          {title}
          {afterMoves !== undefined && allMoves && (afterMoves === 0 ? ', at the start' : `, after move ${afterMoves}`)}
        </h2>
        {afterMoves !== undefined && allMoves && (
          <>
            <IconButton icon="back" label="The move before" onClick={() => goTo(afterMoves - 1)} />
            <IconButton icon="forward" label="The next move" onClick={() => goTo(afterMoves + 1)} />
          </>
        )}
      </div>
      {isRunning && <Waiting>Recording…</Waiting>}
      <ErrorNotice error={error} />
      {isStale && (
        <p class="stale">
          Your code has changed since this was recorded.{' '}
          <button onClick={() => step({ ...subject })}>Record it again</button>
        </p>
      )}
      {isCurrent && value.result.differsAt !== undefined && (
        <p class="stale">
          Your player now chooses otherwise at move {value.result.differsAt}. It has been told the game's own moves.
        </p>
      )}
      {isCurrent &&
        (value.timeline.steps.length > 0 ? (
          <Stepper
            key={value}
            {...value}
            scene={scene}
            stage={subject.stage}
            isShown={isShown}
            isStale={isStale}
            onLink={onLink}
          />
        ) : (
          <>
            <p>
              None of your lines ran here
              {value.result.fault ? '.' : ': your player was told nothing, and asked for nothing.'}
            </p>
            <Outcome result={value.result} />
          </>
        ))}
    </div>
  );
}
