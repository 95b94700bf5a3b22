// The order in which a batch is played. Starting a process costs far more than a short match, and each job of a local
// pool keeps eight warm. So a job stays with one block of six entrants, and the others visit it one after another.
import type { Fixture } from '../tournament.js';

/** The other two places are for the visitor and the one before. */
const BLOCK = 6;

function inBlocks(fixtures: readonly Fixture[]): Fixture[][] {
  const numbers = new Map<string, number>();
  const keyed = fixtures.map((fixture) => {
    for (const entrant of fixture.seats) if (!numbers.has(entrant)) numbers.set(entrant, numbers.size);
    const own = fixture.seats.map((entrant) => numbers.get(entrant) ?? 0);
    return { fixture, host: Math.min(...own), visitor: Math.max(...own) };
  });
  const blocks = Array.from({ length: Math.ceil(numbers.size / BLOCK) }, (): Fixture[] => []);
  for (const { fixture, host } of keyed.sort((a, b) => a.visitor - b.visitor || a.host - b.host))
    blocks[Math.floor(host / BLOCK)]?.push(fixture);
  return blocks.filter(({ length }) => length > 0);
}

/** Plays `width` at a time. After a failure it starts no more, and waits for those under way. */
export async function playInBlocks(
  fixtures: readonly Fixture[],
  width: number,
  play: (fixture: Fixture) => Promise<void>,
): Promise<void> {
  const waiting = inBlocks(fixtures);
  const queues = Array.from({ length: Math.max(1, width) }, () => ({ left: [] as Fixture[] }));
  const failures: unknown[] = [];
  const halfOfLongest = (): Fixture[] => {
    const { left } = queues.reduce((longest, queue) => (queue.left.length > longest.left.length ? queue : longest));
    return left.splice(0, Math.ceil(left.length / 2));
  };
  await Promise.all(
    queues.map(async (queue) => {
      while (failures.length === 0) {
        if (queue.left.length === 0) queue.left = waiting.shift()?.reverse() ?? halfOfLongest();
        const fixture = queue.left.pop();
        if (!fixture) return;
        await play(fixture).catch((error: unknown) => failures.push(error));
      }
    }),
  );
  if (failures.length > 0) throw failures[0];
}
