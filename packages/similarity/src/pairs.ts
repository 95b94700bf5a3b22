// Finds the pairs through an index by fingerprint. The work for one submission does not grow with the class.
import { common } from './fingerprints.js';
import type { Source } from './sources.js';

/** A pair shares at least so many fingerprints, and at least this share of the smaller side's. */
const MIN_SHARED = 15;
const MIN_SHARE = 0.4;
/** Each fingerprint votes for so many of its other holders, and those with the most votes are compared in full. */
const NEIGHBOURS = 8;
const CANDIDATES = 6;
/** An entry of the index is hash * SLOTS + holder. */
const SLOTS = 2 ** 24;

export interface Pair {
  readonly left: Source;
  readonly right: Source;
  readonly share: number;
  readonly strength: number;
}

/** The strongest first. Among works that are all alike, only enough pairs to connect them. */
export function findPairs(works: readonly Source[], published: readonly Source[]): Pair[] {
  const pairs: Pair[] = [];
  // Two copies of a public source are each listed with it, and with each other only for what else they share.
  const rest = works.map((work) => {
    const [best] = published.flatMap((source) => measure(work, source, () => 1) ?? []).sort(strongestFirst);
    if (!best) return work;
    if (work.kind === 'submission') pairs.push(best);
    const explained = new Set(best.right.hashes);
    return { ...work, hashes: work.hashes.filter((hash) => !explained.has(hash)) };
  });
  const index = new Index(rest);
  const rarity = (hash: number): number => 1 / Math.log2(index.count(hash));
  const found = rest.flatMap((work, holder) => {
    if (work.kind !== 'submission' || work.hashes.length < MIN_SHARED) return [];
    return [...index.votes(work, holder)]
      .sort((a, b) => b[1] - a[1])
      .flatMap(([other]) => rest[other] ?? [])
      .filter((other) => !other.teams?.some((team) => work.teams?.includes(team)))
      .slice(0, CANDIDATES)
      .flatMap((other) => measure(work, other, rarity) ?? []);
  });
  return [...pairs, ...connecting(found.sort(strongestFirst))].sort(strongestFirst);
}

function strongestFirst(a: Pair, b: Pair): number {
  return b.strength - a.strength;
}

/** A high share counts for less when it is of little code, or of code that much of the class has. */
function measure(left: Source, right: Source, rarity: (hash: number) => number): Pair | undefined {
  const shared = common(left.hashes, right.hashes);
  const share = shared.length / Math.min(left.hashes.length, right.hashes.length);
  if (shared.length < MIN_SHARED || share < MIN_SHARE) return undefined;
  const evidence = shared.reduce((sum, hash) => sum + rarity(hash), 0);
  return { left, right, share, strength: (share * evidence) / (evidence + MIN_SHARED) };
}

function connecting(pairs: readonly Pair[]): Pair[] {
  const groups = new Map<Source, Source[]>();
  return pairs.filter(({ left, right }) => {
    const [a, b] = [groups.get(left) ?? [left], groups.get(right) ?? [right]];
    if (a === b) return false;
    const [small, large] = a.length < b.length ? [a, b] : [b, a];
    for (const member of small) large.push(member);
    for (const member of [...small, left, right]) groups.set(member, large);
    return true;
  });
}

class Index {
  private readonly entries: Float64Array;

  constructor(works: readonly Source[]) {
    this.entries = new Float64Array(works.reduce((sum, { hashes }) => sum + hashes.length, 0));
    let at = 0;
    for (const [holder, { hashes }] of works.entries())
      for (const hash of hashes) this.entries[at++] = hash * SLOTS + holder;
    this.entries.sort();
  }

  count(hash: number): number {
    return this.find((hash + 1) * SLOTS) - this.find(hash * SLOTS);
  }

  /** A rare fingerprint's vote weighs more. */
  votes({ hashes }: Source, holder: number): Map<number, number> {
    const votes = new Map<number, number>();
    for (const hash of hashes) {
      const start = this.find(hash * SLOTS);
      const count = this.find((hash + 1) * SLOTS) - start;
      const own = this.find(hash * SLOTS + holder) - start;
      for (let step = 1; step < count && step <= NEIGHBOURS; step++) {
        const other = (this.entries[start + ((own + step) % count)] ?? 0) - hash * SLOTS;
        votes.set(other, (votes.get(other) ?? 0) + 1 / count);
      }
    }
    return votes;
  }

  /** Where the first entry that is not less than this is. */
  private find(entry: number): number {
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.entries[middle] ?? 0) < entry) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
