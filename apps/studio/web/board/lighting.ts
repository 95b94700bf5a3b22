// Chooses which of a step's variables to light.
import type { Spots } from '@ludus/core';
import type { Variable } from '@ludus/runner/portable';
import { callsOf, readCalls, type Step } from './calls.js';
import { readFrame, type Found } from './frames.js';
import { cellAt, type Order } from './grid.js';
import { isQueue, isSearched } from './names.js';
import { orderShown } from './order.js';
import { Palette, PALETTE_SIZE, type Look } from './palette.js';
import { remembered, type Lens, type Reading } from './reading.js';
import { fieldsIn, plainOf } from './snapshots.js';

const MOST_NAMED = 3;
const MOST_OUTER = 3;
/** The rank of what stays put while a call does its work, such as its goal. */
const SCENERY = 6;

/** A name keeps its look while the picture stays the same. */
export interface Light extends Reading, Look {
  /** The variable's: `queue`, `self.walls`, `row, col` or `the calls`. */
  readonly name: string;
  /** The names of the variables that it comes from. */
  readonly variables: readonly string[];

  /** For a screen reader: "e2, e3 and 4 more". */
  readonly words: string;
  /** Whether it was read from bare pairs, tables or numbers, whose order is a guess. */
  readonly hasPairs: boolean;
  /** Whether it is a variable of a call that is waiting for this one. */
  readonly isOuter: boolean;
  /** An outer light is faint, and so is one that the picture most likely shows already. */
  readonly isFaint: boolean;
}

/** The lights on one picture. */
export class Lighting {
  private readonly lenses = new Map<string, Lens>();
  /** By the outermost call: what has been learned of its order. */
  private readonly learned = new WeakMap<object, Partial<Order>>();

  constructor(
    private readonly board: Spots,
    private readonly palette = new Palette(),
  ) {}

  /** The most telling first. */
  lightsOf(step: Step, swapsPairs = false): Light[] {
    const calls = callsOf(step);
    const lens = this.lensFor(calls, swapsPairs);
    if (calls.some(({ variables }) => isElsewhere(lens, variables, ''))) return [];
    const chosen = choose(lens, calls);
    const names = chosen.map(({ name }) => name);
    return chosen.map((found) => {
      const { name, variables, reading, isOuter } = found;
      return {
        ...reading,
        ...this.palette.lookOf(name, reading.form, names),
        ...{ name, variables, isOuter },
        words: wordsFor(this.board, reading),
        hasPairs: reading.guess !== undefined,
        isFaint: isOuter || rankOf(found) === SCENERY,
      };
    });
  }

  private lensFor(calls: readonly Step[], isSwapped: boolean): Lens {
    const usual = { pairs: this.board.isColumnFirst ?? false, tables: false, numbers: false };
    const outermost = calls.at(-1)?.call ?? {};
    const learned = { ...orderShown(this.lens(usual), calls), ...this.learned.get(outermost) };
    this.learned.set(outermost, learned);
    const { pairs, tables, numbers } = { ...usual, ...learned };
    return this.lens({ pairs: pairs !== isSwapped, tables: tables !== isSwapped, numbers: numbers !== isSwapped });
  }

  private lens(order: Order): Lens {
    const key = JSON.stringify(order);
    const lens = this.lenses.get(key) ?? { board: this.board, order };
    this.lenses.set(key, lens);
    return lens;
  }
}

const isElsewhere = remembered(({ board }, variables: readonly Variable[]) =>
  variables.some(({ value }) => fieldsIn(value) && board.isElsewhere?.(plainOf(value))),
);

function choose(lens: Lens, calls: readonly Step[]): (Found & { isOuter: boolean })[] {
  const recursion = readCalls(lens, calls);
  const chosen = recursion ? [{ ...recursion, isOuter: false }] : [];
  const names = new Set<string>();
  for (const [depth, { variables }] of calls.entries()) {
    for (const found of readFrame(lens, variables, '').toSorted((a, b) => rankOf(a) - rankOf(b))) {
      const { name, reading } = found;
      const isMany = reading.form !== 'one';
      if (depth > 0 && (!isMany || names.has(name) || rankOf(found) === SCENERY)) continue;
      // One collection often goes by several names, as it is handed from call to call.
      const isRepeat = (depth > 0 || name.includes('.')) && chosen.some((other) => isSame(other.reading, reading));
      if (!isRepeat) chosen.push({ ...found, isOuter: depth > 0 });
    }
    for (const { name } of [...variables, ...chosen]) names.add(name);
  }
  const cost = (found: Found & { isOuter: boolean }): number => rankOf(found) + (found.isOuter ? 4.5 : 0);
  chosen.sort((a, b) => cost(a) - cost(b));
  const surplus = chosen.filter(({ isOuter }) => isOuter).slice(MOST_OUTER);
  return chosen.filter((found) => !surplus.includes(found)).slice(0, PALETTE_SIZE);
}

function isSame(a: Reading, b: Reading): boolean {
  const sizes = ({ form, spots, numbers, parents }: Reading): string =>
    `${form} ${spots.length} ${numbers?.size ?? 0} ${parents?.size ?? 0}`;
  return sizes(a) === sizes(b) && a.spots.every((spot, index) => spot === b.spots[index]);
}

/** A search comes first, then what the call is looking at, then what it was given and what objects keep. */
function rankOf({ name, word, reading }: Found): number {
  if (word === 'calls' || isQueue(word)) return 0;
  if (isSearched(word)) return 1;
  const areThings = reading.form !== 'one' && !reading.spots.some(cellAt);
  if (areThings || /^(start|ends?|goals?|home)$/.test(word)) return SCENERY;
  return { path: 2, one: 3, list: 4, area: 4 }[reading.form] + (name.includes('.') ? 5 : 0);
}

function wordsFor(board: Spots, { form, spots, lines = [] }: Reading): string {
  const nameOf = (spot = ''): string => (board.nameOf?.(spot) ?? spot).replace(/^\d+,\d+$/, '($&)');
  if (lines.length > 1) return `${lines.length} paths`;
  if (form === 'path' && spots.length > 1)
    return `a path of ${spots.length}, from ${nameOf(spots[0])} to ${nameOf(spots.at(-1))}`;
  const named = spots.slice(0, spots.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED).map((spot) => nameOf(spot));
  const last = spots.length > named.length ? `${spots.length - named.length} more` : named.pop();
  return named.length > 0 ? `${named.join(', ')} and ${last}` : (last ?? '');
}
