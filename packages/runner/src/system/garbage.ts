import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Each collection makes V8 compile much of the referee again, which takes far longer than collecting. */
const MOST_GROWTH = 48 * 2 ** 20;
/** Reading one large answer can take tens of megabytes on top. */
const MOST_GROWTH_WHEN_LARGE = 12 * 2 ** 20;
/** A piece of text that is longer than any usual message. */
const LARGE = 30_000;
const LOOK_EVERY = 250_000;

let handled = 0;
let collect: (() => void) | undefined;
/** The least that this thread's heap has held since it was last collected here. */
let lowest = Infinity;

/**
 * Collects this thread's garbage if much has piled up. Left alone, V8 lets each thread's heap grow by hundreds of
 * megabytes first, and a player that sends one large answer after another would make it do so.
 */
export function limitGarbage(mostGrowth = MOST_GROWTH): void {
  const used = heapBytes();
  lowest = Math.min(lowest, used);
  // A heap that is large for good reasons takes long to collect, so it may grow by more.
  if (used - lowest < Math.max(mostGrowth, lowest / 2)) return;
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
  lowest = heapBytes();
}

/** So many characters have gone to or from a player. Now and then, this limits the garbage that they leave. */
export function noteHandled(characters: number, way: 'sent' | 'received'): void {
  handled += characters;
  if (handled < LOOK_EVERY) return;
  handled = 0;
  limitGarbage(way === 'received' && characters > LARGE ? MOST_GROWTH_WHEN_LARGE : MOST_GROWTH);
}

function heapBytes(): number {
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  return heap + buffers;
}
