import { RECORDING_CAPS } from '@ludus/runner/portable';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Trial, TrialResult } from '../../src/wire.js';
import { useStudio } from '../studio.js';
import { useTask } from '../task.js';

/** Code that is only long has to be told from code that never ends, so it is run once more, to its end. */
export function CutNotice({ scene, stage, steps }: Pick<Trial, 'scene' | 'stage'> & { readonly steps: number }): VNode {
  const { connection, work } = useStudio();
  const { value, start } = useTask<TrialResult>();
  useEffect(() => start(() => connection.engine.trial(work.files, { scene, stage })), []);
  const why = steps >= RECORDING_CAPS.steps ? 'the most that it can hold' : 'as it has run out of room or time';
  const ending =
    value?.fault?.message ??
    `it finishes${value?.answerText === undefined ? '' : `, and returns ${value.answerText}`}.`;
  return (
    <p class="stale cut" role="status">
      This recording stops after {steps.toLocaleString('en')} steps, {why}.{' '}
      {value && `When your code is left to go on, ${ending}`}
    </p>
  );
}
