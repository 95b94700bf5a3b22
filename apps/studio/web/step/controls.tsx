import type { RecordedStep } from '@ludus/runner/portable';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../viewer.js';
import { out, over } from './timeline.js';

/** In steps a second. */
const SPEEDS = [2, 8, 30, 120, 500, 2000];
const SHORTEST_MS = 33;
/** The speed at first is the slowest at which the whole recording takes no longer than this. */
const PLAYING_SECONDS = 40;

export interface Position {
  readonly index: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Goes there, and pauses. */
  seek(index: number): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

export function usePosition({ length }: readonly RecordedStep[], first: number, isShown: boolean): Position {
  const [index, setIndex] = useState(first);
  const [wantsToPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS.find((one) => one * PLAYING_SECONDS >= length) ?? Math.max(...SPEEDS));
  const isPlaying = wantsToPlay && isShown && index < length - 1;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const ms = Math.max(1000 / speed, SHORTEST_MS);
    const timer = setInterval(() => setIndex((now) => Math.min(length - 1, now + Math.round((speed * ms) / 1000))), ms);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);
  return {
    ...{ index, isPlaying, speed, setSpeed },
    seek(to) {
      setPlaying(false);
      setIndex(Math.max(0, Math.min(length - 1, to)));
    },
    toggle() {
      if (index === length - 1) setIndex(0);
      setPlaying(!isPlaying);
    },
  };
}

export function useStepKeys(
  steps: readonly RecordedStep[],
  { index, seek, toggle }: Position,
): (event: KeyboardEvent) => void {
  return (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const actions: Record<string, () => void> = {
      ArrowLeft: () => seek(index - 1),
      ArrowRight: () => seek(index + 1),
      ArrowUp: () => seek(over(steps, index, -1)),
      ArrowDown: () => seek(over(steps, index, 1)),
      Home: () => seek(0),
      End: () => seek(steps.length),
      o: () => seek(out(steps, index)),
      ' ': toggle,
    };
    const isOwn = (target as Element).closest(key === ' ' ? 'button, select, summary, [type=checkbox]' : 'select');
    if (!actions[key] || isOwn || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    actions[key]();
  };
}

interface Props {
  readonly steps: readonly RecordedStep[];
  readonly position: Position;
  /** The line, in words. */
  readonly where: string;
}

export function StepControls({ steps, position, where }: Props): VNode {
  const { index, isPlaying, speed, seek, toggle, setSpeed } = position;
  const count = `${(index + 1).toLocaleString('en')} of ${steps.length.toLocaleString('en')}`;
  return (
    <div class="step-controls">
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={isPlaying ? 'playing' : `${where}, step ${count}`}
        min={0}
        max={steps.length - 1}
        value={index}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span class="counter">{count}</span>
      <div class="row">
        <IconButton icon="first" label="First step" keys="Home" onClick={() => seek(0)} />
        <IconButton icon="back" label="One step back" keys="←" onClick={() => seek(index - 1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Pause' : 'Play the steps'}
          keys="Space"
          onClick={toggle}
        />
        <IconButton icon="forward" label="One step on" keys="→" onClick={() => seek(index + 1)} />
        <IconButton icon="last" label="Last step" keys="End" onClick={() => seek(steps.length)} />
        <select
          aria-label="Steps a second"
          value={speed}
          onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((one) => (
            <option value={one}>{one}/s</option>
          ))}
        </select>
        <span class="gap" />
        <button
          title="The line before in this function, passing over its calls (↑)"
          onClick={() => seek(over(steps, index, -1))}
        >
          Line before
        </button>
        <button
          title="The next line in this function, passing over its calls (↓)"
          onClick={() => seek(over(steps, index, 1))}
        >
          Next line
        </button>
        <button title="On until this function has returned (O)" onClick={() => seek(out(steps, index))}>
          Step out
        </button>
      </div>
    </div>
  );
}
