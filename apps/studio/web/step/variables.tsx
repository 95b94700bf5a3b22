import type { RecordedStep } from '@ludus/runner/portable';
import type { VNode } from 'preact';
import type { Light } from '../board/index.js';
import { Value, type Notations } from './value.js';

interface Props {
  readonly frame: RecordedStep;
  /** The same call's step before, to show what has changed. */
  readonly earlier: RecordedStep | undefined;
  readonly lights: readonly Light[];
  readonly notations: Notations;
  onBack(name: string): void;
}

export function Variables({ frame, earlier, lights, notations, onBack }: Props): VNode {
  if (frame.variables.length === 0) return <p class="muted">There are none yet.</p>;
  return (
    <ul class="variables">
      {frame.variables.map(({ name, value }) => {
        const hasChanged = earlier !== undefined && earlier.variables.find((one) => one.name === name)?.value !== value;
        const light = lights.find(({ variables }) => variables.includes(name));
        return (
          <li key={name} class={hasChanged ? 'changed' : undefined} style={light && { '--light': light.colour }}>
            <Value name={name} value={value} notations={notations} />
            {frame.call.globals?.includes(name) && <small>global</small>}
            {hasChanged && <span class="unseen">has just changed</span>}
            <button
              class="back"
              title={`Back to where ${name} got this value`}
              aria-label={`Back to where ${name} got this value`}
              onClick={() => onBack(name)}
            >
              ↶
            </button>
          </li>
        );
      })}
    </ul>
  );
}
