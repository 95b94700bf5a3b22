import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const MOST_GROWTH = 12 * 2 ** 20;
/** Each collection makes V8 compile much of the referee again. So for this long after one, the heap may grow by more. */
const PAUSE_MS = 20_000;
const MOST_GROWTH_IN_PAUSE = 48 * 2 ** 20;
/** A piece of text that is longer than any usual message. */
const LARGE = 30_000;
const LOOK_EVERY = 250_000;

let handled = 0;
let collect: (() => void) | undefined;
let collectedAt = -Infinity;
/** The least that this thread's heap has held since it was last collected here. */
let lowest = Infinity;

/**
 * Collects this thread's garbage if much has piled up. Left alone, V8 lets each thread's heap grow by hundreds of
 * megabytes first, and a player that sends one large answer after another would make it do so.
 */
export function limitGarbage(isUrgent = false): void {
  const used = heapBytes();
  lowest = Math.min(lowest, used);
  const allowed = isUrgent || performance.now() - collectedAt > PAUSE_MS ? MOST_GROWTH : MOST_GROWTH_IN_PAUSE;
  // A heap that is large for good reasons takes long to collect, so it may grow by more.
  if (used - lowest < Math.max(allowed, lowest / 2)) return;
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
  [lowest, collectedAt] = [heapBytes(), performance.now()];
}

/** So many characters have gone to or from a player. Now and then, this limits the garbage that they leave. */
export function noteHandled(characters: number, way: 'sent' | 'received'): void {
  handled += characters;
  if (handled < LOOK_EVERY) return;
  handled = 0;
  // Reading a large answer can take tens of megabytes on top.
  limitGarbage(way === 'received' && characters > LARGE);
}

function heapBytes(): number {
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  return heap + buffers;
}
