import { useLayoutEffect, useRef } from 'preact/hooks';

const PLAYING_KEYS = [' ', 'ArrowLeft', 'ArrowRight'];
const PAUSE_MS = 800;

/** A person goes on pressing keys for a moment after their game ends. Until they pause, those are not for the replay. */
export function useLeftOverKeys(hasEnded: boolean): (event: KeyboardEvent) => boolean {
  const lastAt = useRef(-Infinity);
  useLayoutEffect(() => {
    if (hasEnded) lastAt.current = performance.now();
  }, [hasEnded]);
  return ({ key }) => {
    const isLeftOver = PLAYING_KEYS.includes(key) && performance.now() - lastAt.current < PAUSE_MS;
    lastAt.current = isLeftOver ? performance.now() : -Infinity;
    return isLeftOver;
  };
}
