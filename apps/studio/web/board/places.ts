// Reads a value as one place: a cell in any of its forms, or one of the game's own things.
import type { SpotMeaning } from '@ludus/core';
import type { Snapshot } from '@ludus/runner/portable';
import { isWithin, numbered, ordered, spotOf, type Cell, type Guess } from './grid.js';
import { isDistance, isHeap, isParent, isPath, isPlace, isQueue, isSearched, snakeCase } from './names.js';
import { remembered, type Lens } from './reading.js';
import { axesOf, isWhole, numberIn, plainOf, recordOf, sequenceOf, type Fields, type Sequence } from './snapshots.js';

export interface Place {
  /** Undefined for a cell that is off the board. */
  readonly spot: string | undefined;
  /** Where it was read from numbers, and not by the game. */
  readonly cell?: Cell;
  readonly guess?: Guess | undefined;
  readonly number?: number | undefined;
  readonly parent?: Place | undefined;
}

const WRITTEN_PAIR = /^[([]?(-?\d{1,2})(?:, ?|[ :;_|-])(-?\d{1,2})[)\]]?$/;

export function placeAt({ board }: Lens, cell: Cell, guess?: Guess): Place {
  return { spot: isWithin(board, cell) ? spotOf(cell) : undefined, cell, guess };
}

export function numberedPlace(lens: Lens, value: Snapshot): Place | undefined {
  const { board, order } = lens;
  const isCell = isWhole(value) && value >= 0 && value < board.rows * board.columns;
  return isCell ? placeAt(lens, numbered(board, value, order.numbers), 'numbers') : undefined;
}

/** The game is handed whatever a student made, so a view that throws only loses that light. */
export function askGame({ board }: Lens, plain: unknown, name: string): SpotMeaning | undefined {
  try {
    return plain === undefined ? undefined : board.read?.(plain, name);
  } catch {
    return undefined;
  }
}

export const meaningOf = remembered((lens, value: Snapshot, name) => askGame(lens, plainOf(value), name));

export const placeOf = remembered((lens, value: Snapshot, name): Place | undefined => {
  const meaning = meaningOf(lens, value, name);
  if (meaning) return meaning.spots.length === 1 ? { spot: meaning.spots[0] } : undefined;
  if (typeof value === 'string') {
    const [, first, second] = WRITTEN_PAIR.exec(value) ?? [];
    return first === undefined ? undefined : pairAt(lens, Number(first), Number(second));
  }
  const sequence = sequenceOf(value);
  if (sequence)
    return sequence.kind === 'set' || sequence.kind === 'queue' ? undefined : inSequence(lens, sequence, name);
  const fields = recordOf(value);
  return fields && inRecord(lens, fields, name);
});

function pairAt(lens: Lens, first: number, second: number): Place {
  return placeAt(lens, ordered(first, second, lens.order.pairs), 'pairs');
}

/** An object with a row and a column, or a search's node that holds a cell. */
function inRecord(lens: Lens, fields: Fields, name: string): Place | undefined {
  const field = (test: (key: string) => boolean): Snapshot | undefined =>
    Object.entries(fields).find(([key]) => test(snakeCase(key)))?.[1];
  const axes = axesOf(fields);
  const held = field((key) => /^(square|cell|pos|position|loc|location|coords?|place|to|node|state)$/.test(key));
  const place = axes ? placeAt(lens, axes) : held === undefined ? undefined : placeOf(lens, held, name);
  if (!place) return undefined;
  const parent = field((key) => isParent(key) || key === 'from');
  return {
    ...place,
    number: numberIn(field(isDistance)),
    parent: parent === undefined ? undefined : placeOf(lens, parent, name),
  };
}

function inSequence(lens: Lens, { items, kind }: Sequence, name: string): Place | undefined {
  const [first, second] = items;
  if (items.length < 2 || items.length > 5) return undefined;
  if (items.length === 2 && isWhole(first) && isWhole(second)) return pairAt(lens, first, second);
  const record = asRecord(lens, items, name);
  if (record) return record;
  // Of a list of cells, no one is the place.
  const places = items.map((item) => placeOf(lens, item, name));
  if (kind === 'list' && places.every(Boolean)) return undefined;
  return isQueue(name) || isSearched(name) || isPlace(name) || /entry|item/.test(name)
    ? inEntry(lens, items, places, name)
    : undefined;
}

/** One of the game's records, held as a tuple. */
function asRecord(lens: Lens, items: readonly Snapshot[], name: string): Place | undefined {
  const keys = lens.board.records?.find(({ length }) => length > 2 && length === items.length);
  if (!keys) return undefined;
  const fields = Object.fromEntries(items.map((item, index) => [keys[index] ?? '', plainOf(item)]));
  const isSwapped = lens.order.pairs !== (lens.board.isColumnFirst ?? false);
  const meaning = askGame(lens, isSwapped ? { ...fields, row: fields.column, column: fields.row } : fields, name);
  return meaning && meaning.spots.length <= 1 ? { spot: meaning.spots[0], guess: 'pairs' } : undefined;
}

/** What a search puts in its queue: `(square, distance)`, `(square, path)`, `(row, column, distance)` and the like. */
function inEntry(
  lens: Lens,
  items: readonly Snapshot[],
  places: readonly (Place | undefined)[],
  name: string,
): Place | undefined {
  const numbers = items.flatMap((item) => numberIn(item) ?? []);
  const [place, other] = places.filter((found) => found !== undefined);
  if (place) return { ...place, number: numbers.length === 1 ? numbers[0] : undefined, parent: other };
  const [first, second] = isHeap(name) ? numbers.slice(-2) : numbers;
  if (isWhole(first) && isWhole(second) && numbers.length <= 3 && !isPath(name))
    return { ...pairAt(lens, first, second), number: numbers.length === 3 ? numbers[isHeap(name) ? 0 : 2] : undefined };
  const last = items.map((item) => sequenceOf(item)?.items.at(-1)).find((item) => item !== undefined);
  return last === undefined ? undefined : placeOf(lens, last, name);
}
