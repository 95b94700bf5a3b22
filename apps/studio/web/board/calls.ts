// The calls of a recursion, as the path of their cells.
import type { RecordedStep } from '@ludus/runner/portable';
import { readFrame, type Found } from './frames.js';
import { isChain } from './grid.js';
import type { Lens } from './reading.js';

export type Step = Pick<RecordedStep, 'variables' | 'caller'> & Partial<Pick<RecordedStep, 'function' | 'call'>>;

/** From the innermost. */
export function callsOf(step: Step): Step[] {
  const calls: Step[] = [];
  for (let call: Step | undefined = step; call; call = call.caller) calls.push(call);
  return calls;
}

/** It follows the variable that makes the longest path and, of equals, the first, which is most likely a parameter. */
export function readCalls(lens: Lens, calls: readonly Step[]): Found | undefined {
  const trails = new Map<string, Found[]>();
  for (const call of calls.toReversed()) {
    for (const found of readFrame(lens, call.variables, '')) {
      if (found.reading.form !== 'one') continue;
      const key = `${call.function ?? call.caller?.function} ${found.name}`;
      const trail = trails.get(key) ?? [];
      if (trail.at(-1)?.reading.spots[0] !== found.reading.spots[0]) trail.push(found);
      trails.set(key, trail);
    }
  }
  const [longest] = [...trails.values()]
    .map((trail) => ({ guess: trail[0]?.reading.guess, spots: trail.flatMap(({ reading }) => reading.spots) }))
    .filter(({ spots }) => spots.length > 1 && isChain(lens.board, spots))
    .sort((a, b) => b.spots.length - a.spots.length);
  return (
    longest && {
      name: 'the calls',
      word: 'calls',
      variables: [],
      reading: { form: 'path', ...longest, lines: [longest.spots] },
    }
  );
}
