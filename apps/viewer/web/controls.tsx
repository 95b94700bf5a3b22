import type { VNode } from 'preact';
import { SPEEDS, type Playhead } from './playhead.js';

const ICONS = {
  first: 'M5 4h2v12H5zM16 4v12l-8-6z',
  back: 'M13 3l1.6 1.6L9.2 10l5.4 5.4L13 17l-7-7z',
  play: 'M6 3v14l11-7z',
  pause: 'M5 4h3.5v12H5zM11.5 4H15v12h-3.5z',
  forward: 'M7 3L5.4 4.6 10.8 10l-5.4 5.4L7 17l7-7z',
  last: 'M13 4h2v12h-2zM4 4v12l8-6z',
  theme: 'M10 2a8 8 0 100 16 8 8 0 000-16zm0 1.6v12.8a6.4 6.4 0 010-12.8z',
};

export function IconButton(props: { icon: keyof typeof ICONS; label: string; keys?: string; onClick(): void }): VNode {
  const { icon, label, keys, onClick } = props;
  return (
    <button class={`icon ${icon}`} aria-label={label} title={keys ? `${label} (${keys})` : label} onClick={onClick}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} fill-rule="evenodd" />
      </svg>
    </button>
  );
}

export function Controls({ head }: { head: Playhead }): VNode {
  const { index, last, playing, speed, seek } = head;
  return (
    <div class="controls">
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`${index} of ${last}`}
        min={0}
        max={last}
        value={index}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <output class="counter" aria-live="off">
        {index} / {last}
      </output>
      <div class="buttons">
        <IconButton icon="first" label="Start" keys="Home" onClick={() => seek(0)} />
        <IconButton icon="back" label="Back" keys="←" onClick={() => seek(index - 1)} />
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          keys="Space"
          onClick={head.toggle}
        />
        <IconButton icon="forward" label="Forward" keys="→" onClick={() => seek(index + 1)} />
        <IconButton icon="last" label="End" keys="End" onClick={() => seek(last)} />
        <select
          aria-label="Speed"
          title="Speed (+ and -)"
          value={speed}
          onChange={(event) => head.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((value) => (
            <option value={value}>{value}×</option>
          ))}
        </select>
      </div>
    </div>
  );
}

/** Acts on a key, unless it belongs to what has the focus. */
export function obeyKey(event: KeyboardEvent, head: Playhead): void {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (
    target instanceof Element &&
    target.closest(key === ' ' ? 'button, select, summary, input:not([type=range])' : 'input, select')
  )
    return;
  const faster = (steps: number): void => head.setSpeed(SPEEDS[SPEEDS.indexOf(head.speed) + steps] ?? head.speed);
  const actions: Record<string, () => void> = {
    ArrowLeft: () => head.seek(head.index - 1),
    ArrowRight: () => head.seek(head.index + 1),
    Home: () => head.seek(0),
    End: () => head.seek(head.last),
    ' ': head.toggle,
    '+': () => faster(1),
    '=': () => faster(1),
    '-': () => faster(-1),
  };
  if (!actions[key]) return;
  event.preventDefault();
  actions[key]();
}
