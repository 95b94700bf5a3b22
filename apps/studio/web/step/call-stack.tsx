import type { RecordedStep } from '@ludus/runner/portable';
import type { VNode } from 'preact';

/** Of a deep recursion, only so many at each end are listed. */
const SHOWN_AT_EACH_END = 6;

interface Props {
  readonly top: RecordedStep;
  readonly chosen: RecordedStep;
  onChoose(frame: RecordedStep): void;
}

export function CallStack({ top, chosen, onChoose }: Props): VNode {
  const frames: RecordedStep[] = [];
  for (let frame: RecordedStep | undefined = top; frame; frame = frame.caller) frames.unshift(frame);
  const hidden = frames.length - 2 * SHOWN_AT_EACH_END;
  const item = (frame: RecordedStep): VNode => (
    <li key={frame.depth}>
      <button
        aria-pressed={frame === chosen}
        title={`${frame.file}, line ${frame.line}`}
        onClick={() => onChoose(frame)}
      >
        {frame.function ?? 'unnamed'}
        <span class="muted">:{frame.line}</span>
      </button>
    </li>
  );
  return (
    <>
      <h3>Calls</h3>
      <ol class="calls">
        {hidden > 1
          ? [
              ...frames.slice(0, SHOWN_AT_EACH_END).map(item),
              <li class="muted">{hidden} more</li>,
              ...frames.slice(-SHOWN_AT_EACH_END).map(item),
            ]
          : frames.map(item)}
      </ol>
    </>
  );
}
