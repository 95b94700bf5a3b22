export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Calls `work` over and over for `ms`, and gives units a second. `work` returns how many units it did. */
export async function rate(work, ms = 1000) {
  const started = performance.now();
  let units = 0;
  while (performance.now() - started < ms) {
    const done = work();
    units += done instanceof Promise ? await done : done;
  }
  return (units * 1000) / (performance.now() - started);
}

/**
 * The rates of two pieces of work, and the ratio of the first to the second: each the median over the windows, after
 * a warm-up. The two take turns, so that a change in the machine's load falls on both.
 */
export async function compareRates(ours, theirs, { windows = 5, ms = 1000 } = {}) {
  const pairs = [];
  for (let i = 0; i <= windows; i++) pairs.push([await rate(ours, ms), await rate(theirs, ms)]);
  pairs.shift();
  const ratios = pairs.map(([a, b]) => a / b);
  return {
    ours: median(pairs.map(([a]) => a)),
    theirs: median(pairs.map(([, b]) => b)),
    ratio: median(ratios),
    detail: `median of ${windows}, from ${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)}`,
  };
}
