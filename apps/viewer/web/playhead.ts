import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Frame } from '../src/wire.js';
import { gameView } from './game-view.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];
/** Faster than this, moves are skipped instead. */
const SHORTEST_MS = 30;

export interface Playhead {
  /** How many moves are shown. */
  readonly index: number;
  readonly last: number;
  /** Whether it came here by one step forward, which is animated. */
  readonly stepped: boolean;
  readonly stepMs: number;
  readonly playing: boolean;
  readonly speed: number;
  /** Goes there, and pauses. */
  seek(index: number): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

/** While more frames are to come, `growing` keeps it playing at the last one. */
export function usePlayhead(
  frames: readonly Frame[],
  start: { index: number; playing: boolean },
  growing: boolean,
): Playhead {
  const last = frames.length - 1;
  const [place, setPlace] = useState({ index: start.index, stepped: false });
  const [wanted, setPlaying] = useState(start.playing);
  const [speed, setSpeed] = useState(1);
  const arrived = useRef(performance.now());
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const index = Math.min(place.index, last);
  const stepMs = (gameView.stepMs?.(frames[index]?.view) ?? 600) / speed;
  const playing = wanted && (growing || index < last);

  const go = (to: number): void => {
    const bounded = Math.max(0, Math.min(last, to));
    arrived.current = performance.now();
    setPlace({ index: bounded, stepped: bounded === index + 1 });
  };
  const latest = useRef(go);
  latest.current = go;

  const due = playing && index < last;
  useLayoutEffect(() => {
    if (!due) return undefined;
    const wait = Math.max(stepMs, SHORTEST_MS);
    const stride = Math.min(100, Math.round(wait / stepMs));
    timer.current = setTimeout(() => latest.current(index + stride), arrived.current + wait - performance.now());
    return () => clearTimeout(timer.current);
  }, [due, index, stepMs]);

  return {
    index,
    last,
    stepped: place.stepped,
    stepMs,
    playing,
    speed,
    setSpeed,
    seek(to) {
      // The page is drawn a moment later, and a step that fell due meanwhile would undo this.
      clearTimeout(timer.current);
      setPlaying(growing && to >= last);
      if (Math.max(0, Math.min(last, to)) !== index) go(to);
    },
    toggle() {
      if (!playing && index === last && !growing) go(0);
      setPlaying(!playing);
    },
  };
}
