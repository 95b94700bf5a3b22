// The presenter's keys. A slide clicker sends them to whichever window has the focus, so screens pass them on.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Command } from '../../src/auditorium/wire.js';

/** A clicker sends the first four, and often B. */
const KEYS: Readonly<Record<string, Command>> = {
  PageDown: { type: 'next' },
  ArrowRight: { type: 'next' },
  PageUp: { type: 'back' },
  ArrowLeft: { type: 'back' },
  b: { type: 'pause' },
  p: { type: 'pause' },
  a: { type: 'again' },
};
/** A second press of the same key as soon as this is a slip, and would skip what the first has just shown. */
const SLIP_MS = 700;
/** A presenter's page says this when it opens or gets the focus, so that of several only one obeys the screens. */
const MINE = 'mine';

/** Only a presenter has `send`. The channel reaches no further than this browser, so an audience's keys do nothing. */
export function usePresenterKeys(title: string | undefined, send: ((command: Command) => void) | undefined): void {
  const latest = useRef(send);
  latest.current = send;
  const isPresenter = send !== undefined;
  useLayoutEffect(() => {
    const channel = new BroadcastChannel(`ludus-presenter ${title}`);
    let last = { type: '', at: 0 };
    const obey = (key: string): void => {
      const command = KEYS[key];
      if (!command || (command.type === last.type && performance.now() - last.at < SLIP_MS)) return;
      last = { type: command.type, at: performance.now() };
      latest.current?.(command);
    };
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (!KEYS[key] || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLSelectElement && !key.startsWith('Page')) return;
      event.preventDefault();
      if (latest.current) obey(key);
      else channel.postMessage(key);
    };
    let isListening = false;
    const claim = (): void => {
      isListening = isPresenter;
      if (isPresenter) channel.postMessage(MINE);
    };
    channel.onmessage = ({ data }) => {
      if (data === MINE) isListening = false;
      else if (isListening) obey(String(data));
    };
    claim();
    addEventListener('focus', claim);
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('focus', claim);
      removeEventListener('keydown', onKey);
      channel.close();
    };
  }, [title, isPresenter]);
  // Firefox sends no keys at all while a button that has been disabled has the focus.
  useLayoutEffect(() => document.querySelector<HTMLElement>(':focus:disabled')?.blur());
}
