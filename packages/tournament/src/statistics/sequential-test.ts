// A sequential test by betting (Waudby-Smith and Ramdas, "Estimating means of bounded random variables by betting").
// If A's true share of the points is m, betting that it is more is a fair game, and the chance of ever multiplying
// one's money by k is at most 1 / k. So a share is ruled out once such a bet has paid that well, and looking after
// every pair costs nothing.

/** The money is divided between gamblers, each of whom stakes one of these shares of what it has on every pair. */
const STAKES = [0.03, 0.06, 0.12, 0.25, 0.45, 0.7, 0.95];

export interface SequentialTestSettings {
  /** The chance, at most, of a wrong verdict. */
  readonly error: number;
  /** A share of the points that is within this of a half counts as even. */
  readonly margin: number;
}

/** Of A against B. */
export type SequentialTestVerdict = 'stronger' | 'weaker' | 'even';

export class SequentialTest {
  /** How many pairs gave A each share of the points. */
  private readonly counts = new Map<number, number>();
  private total = 0;
  private count = 0;

  constructor(private readonly settings: SequentialTestSettings) {}

  /** Counts A's share of the points, from 0 to 1, in one deal played from both seats. */
  add(share: number): void {
    if (!(share >= 0 && share <= 1)) throw new RangeError(`${share} is not a share of the points.`);
    this.counts.set(share, (this.counts.get(share) ?? 0) + 1);
    this.total += share;
    this.count++;
  }

  get pairs(): number {
    return this.count;
  }

  get share(): number {
    return this.count === 0 ? 0.5 : this.total / this.count;
  }

  /** Nothing, until the pairs so far settle it. */
  verdict(): SequentialTestVerdict | undefined {
    if (this.exceeds(0.5, 'a')) return 'stronger';
    if (this.exceeds(0.5, 'b')) return 'weaker';
    const least = 0.5 - this.settings.margin;
    return this.exceeds(least, 'a') && this.exceeds(least, 'b') ? 'even' : undefined;
  }

  /** The shares for A that have not been ruled out. It holds whenever the test is stopped. */
  interval(): { low: number; high: number } {
    return { low: this.leastShare('a'), high: 1 - this.leastShare('b') };
  }

  private leastShare(side: 'a' | 'b'): number {
    let [low, high] = [0, 1];
    while (high - low > 1e-6) {
      const middle = (low + high) / 2;
      if (this.exceeds(middle, side)) low = middle;
      else high = middle;
    }
    return low;
  }

  /** Whether it is shown that this side's true share is above `bound`. Each side gets half of the allowed error. */
  private exceeds(bound: number, side: 'a' | 'b'): boolean {
    let money = 0;
    for (const stake of STAKES) {
      let growth = 0;
      for (const [share, count] of this.counts)
        growth += count * Math.log1p(stake * ((side === 'a' ? share : 1 - share) / bound - 1));
      money += Math.exp(growth) / STAKES.length;
    }
    return money >= 2 / this.settings.error;
  }
}
