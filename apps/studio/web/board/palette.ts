import type { Reading } from './reading.js';

/** For each form, the seats whose colours it takes, the best first. A pale yellow makes a ring, but no tint on wood. */
const SEATS: Readonly<Record<Reading['form'], readonly number[]>> = {
  area: [4, 2, 3, 6, 0, 1, 5],
  list: [6, 2, 0, 3, 1, 4, 5],
  path: [0, 6, 2, 3, 1, 4, 5],
  one: [1, 3, 2, 5, 0, 6, 4],
};

export const PALETTE_SIZE = SEATS.one.length;

export interface Look {
  /** In CSS. */
  readonly colour: string;
  /** Which badge it has. Names that have to share a colour differ in this. */
  readonly shape: number;
}

/** Gives each name a look, which it keeps. */
export class Palette {
  private readonly looks = new Map<string, Look>();

  /** A name keeps its colour in `earlier` if that is free. */
  constructor(private readonly earlier: ReadonlyMap<string, Look> = new Map()) {}

  next(): Palette {
    return new Palette(new Map([...this.earlier, ...this.looks]));
  }

  /** `beside` are the names that are lit with it. */
  lookOf(name: string, form: Reading['form'], beside: readonly string[]): Look {
    const look = this.looks.get(name) ?? this.choose(name, form, beside);
    this.looks.set(name, look);
    return look;
  }

  private choose(name: string, form: Reading['form'], beside: readonly string[]): Look {
    const offers = SEATS[form].map((seat, rank) => {
      const colour = `var(--seat-${seat})`;
      const holders = [...this.looks].filter(([, look]) => look.colour === colour).map(([holder]) => holder);
      const isTaken = holders.some((holder) => beside.includes(holder));
      const cost = isTaken ? 1000 : this.earlier.get(name)?.colour === colour ? -1 : holders.length * 2.5 + rank;
      return { colour, shape: (seat + holders.length) % PALETTE_SIZE, cost };
    });
    const { colour, shape } = offers.reduce((best, offer) => (offer.cost < best.cost ? offer : best));
    return { colour, shape };
  }
}
