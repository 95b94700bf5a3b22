// The keyboard, and a button for each key: it plays, or while keys are being changed it asks for a new one.
import type { BoardInput } from '@ludus/core';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LiveView } from '../tools/session.js';
import { ACTIONS, defaultLayout, keyOf, loadLayout, rebind, saveLayout, type Action, type Layout } from './keys.js';
import { Repeater } from './repeater.js';

const TITLES: Record<Action, string> = {
  left: 'Left',
  right: 'Right',
  cw: 'Turn',
  ccw: 'Turn back',
  down: 'Down',
  drop: 'Drop',
  pause: 'Pause',
};

/** A click must leave the focus alone, or Space would press that button again. */
function keepFocus(event: Event): void {
  event.preventDefault();
}

export function Controls({ input, live }: { input: BoardInput; live: LiveView['live'] }): JSX.Element {
  const [layout, setLayout] = useState(() => loadLayout(input.seats.length));
  const [editing, setEditing] = useState(false);
  const [asking, setAsking] = useState<{ person: number; action: Action }>();
  const [stored, setStored] = useState(true);
  const actions = ACTIONS.filter((action) => action !== 'pause' || live.canPause);
  const isRunning = live.phase === 'playing' || live.phase === 'countdown';

  const change = (next: Layout): void => {
    setLayout(next);
    setStored(saveLayout(next));
    setAsking(undefined);
  };
  const act = (seat: number, action: Action): void => {
    if (action !== 'pause') {
      if (live.phase === 'playing') input.send(seat, action);
    } else if (live.phase === 'paused') input.send(seat, 'resume');
    else if (isRunning && live.canPause) input.send(seat, 'pause');
  };
  const toggleEditing = (): void => {
    if (editing ? live.phase === 'paused' : isRunning) act(input.seats[0] ?? 0, 'pause');
    setEditing(!editing);
    setAsking(undefined);
  };
  const onKey = (event: KeyboardEvent): void => {
    const { code, key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || code === 'Tab' || code === '') return;
    const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
    if (isIn('input, textarea, select')) return;
    if (asking) {
      event.preventDefault();
      if (event.repeat) return;
      if (code === 'Escape') setAsking(undefined);
      else change(rebind(layout, asking.person, asking.action, keyOf(code, key)));
      return;
    }
    if ((key === ' ' || key === 'Enter') && isIn(isRunning ? '.tetris-tools button' : 'button, a, summary')) return;
    for (const [person, seat] of input.seats.entries()) {
      const action = actions.find((candidate) => layout[person]?.[candidate].code === code);
      if (!action) continue;
      event.preventDefault();
      if (!event.repeat) repeater.press(code, seat, action);
    }
  };

  const latest = useRef({ act, onKey });
  latest.current = { act, onKey };
  const [repeater] = useState(() => new Repeater((seat, action) => latest.current.act(seat, action)));
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', (event) => latest.current.onKey(event), { signal, capture: true });
    addEventListener('keyup', (event) => repeater.release(event.code), { signal, capture: true });
    addEventListener('blur', () => repeater.release(), { signal });
    return () => {
      listening.abort();
      repeater.release();
    };
  }, [repeater]);

  const button = (person: number, seat: number, action: Action): JSX.Element => {
    const isAsked = asking?.person === person && asking.action === action;
    const source = `${seat} ${action}`;
    return (
      <button
        key={action}
        type="button"
        class={isAsked ? 'tetris-asked' : undefined}
        onMouseDown={keepFocus}
        onContextMenu={keepFocus}
        onPointerDown={({ button }) => button === 0 && !editing && repeater.press(source, seat, action)}
        onPointerUp={() => repeater.release(source)}
        onPointerLeave={() => repeater.release(source)}
        onPointerCancel={() => repeater.release(source)}
        onClick={({ detail }) => (editing ? setAsking({ person, action }) : detail === 0 && act(seat, action))}
      >
        <span>{action === 'pause' && live.phase === 'paused' && !editing ? 'Resume' : TITLES[action]}</span>{' '}
        <kbd>{isAsked ? '?' : layout[person]?.[action].label}</kbd>
      </button>
    );
  };

  return (
    <div class={`tetris-controls${editing ? ' tetris-editing' : ''}`}>
      <div class="tetris-pads">
        {input.seats.map((seat, person) => (
          <div key={seat} class="tetris-pad" role="group" aria-label={`Keys of seat ${seat}`} data-seat={seat}>
            {input.seats.length > 1 && <b class="tetris-badge">{seat}</b>}
            {actions.map((action) => button(person, seat, action))}
          </div>
        ))}
      </div>
      <div class="tetris-tools">
        <p aria-live="polite">
          <Hint editing={editing} asked={asking?.action} stored={stored} />
        </p>
        {editing && (
          <button type="button" onMouseDown={keepFocus} onClick={() => change(defaultLayout(input.seats.length))}>
            Reset keys
          </button>
        )}
        <button key="edit" type="button" onMouseDown={keepFocus} onClick={toggleEditing}>
          {editing ? 'Done' : 'Change keys'}
        </button>
      </div>
    </div>
  );
}

function Hint({ editing, asked, stored }: { editing: boolean; asked?: Action; stored: boolean }): JSX.Element {
  if (asked) return <>Press the new key for “{TITLES[asked]}”, or Escape to keep the old one.</>;
  if (editing && !stored) return <>This browser will not store your keys, so they last until you reload.</>;
  if (editing) return <>Choose an action, then press its new key.</>;
  return (
    <>
      <span class="tetris-for-mouse">Use the keys, or point to steer, right-click to turn and click to drop.</span>
      <span class="tetris-for-touch">Drag to steer, tap to turn, flick down to drop.</span>
    </>
  );
}
