import './step.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Outcome } from '../outcome.js';
import { useStudio, type Subject } from '../studio.js';
import { ErrorNotice, useTask, Waiting } from '../task.js';
import { useWork } from '../work/index.js';
import { CutNotice } from './cut-notice.js';
import { record, type Recorded } from './record.js';
import { Stepper, type EditorLink } from './stepper.js';

interface Props {
  readonly subject: Subject | undefined;
  readonly isShown: boolean;
  onLink(link: EditorLink | undefined): void;
}

export function StepPanel({ subject, isShown, onLink }: Props): VNode {
  const { connection, work, step } = useStudio();
  const files = useWork(work);
  const { value, error, isRunning, start } = useTask<Recorded>();
  useEffect(() => subject && start(() => record(connection.engine, work.files, subject)), [subject]);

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
        <h2>{title}</h2>
        {afterMoves !== undefined && allMoves && (
          <label class="move-number" title="0 is the start, with init()">
            After move{' '}
            <input
              type="number"
              min={0}
              max={allMoves.length}
              value={afterMoves}
              onChange={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
            />{' '}
            of {allMoves.length}
          </label>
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
          <Stepper key={value} {...value} isShown={isShown} isStale={isStale} onLink={onLink} />
        ) : (
          <>
            <p>
              None of your lines ran here
              {value.result.fault ? '.' : ': your player was told nothing, and asked for nothing.'}
            </p>
            <Outcome result={value.result} />
          </>
        ))}
      {isCurrent && <CutNotice recorded={value} />}
    </div>
  );
}
