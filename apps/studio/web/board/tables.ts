// Reads a value that has an item for each cell: `visited[row][column]`, or the same in one flat list.
import type { Snapshot } from '@ludus/runner/portable';
import { numbered, ordered, spotOf, type Cell, type Guess } from './grid.js';
import { isBoard, isDistance, isParent, isSearched } from './names.js';
import { numberedPlace, placeOf } from './places.js';
import type { Lens, Reading } from './reading.js';
import { isNothing, numberIn, sequenceOf, type Sequence } from './snapshots.js';

/** A number from here up stands for "not reached". */
const FAR = 999;

export interface Table {
  readonly guess: Guess | undefined;
  readonly entries: readonly (readonly [spot: string, value: Snapshot])[];
}

export function tableOf({ board, order }: Lens, { kind, items }: Sequence, name: string): Table | undefined {
  const { rows, columns } = board;
  if (kind !== 'list' && kind !== 'tuple') return undefined;
  const entry = (cell: Cell, value: Snapshot): [string, Snapshot] => [spotOf(cell), value];
  const lines = items.map((item) => sequenceOf(item)?.items ?? []);
  const fits = (outer: number, inner: number): boolean =>
    lines.length === outer && lines.every(({ length }) => length === inner);
  if (fits(rows, columns) || fits(columns, rows)) {
    const isColumnFirst = rows === columns ? order.tables : lines.length === columns;
    const entries = lines.flatMap((line, i) => line.map((value, j) => entry(ordered(i, j, isColumnFirst), value)));
    return { guess: rows === columns ? 'tables' : undefined, entries };
  }
  const isFlags = items.every((item) => typeof item === 'boolean');
  const isNumbers =
    (isDistance(name) || isParent(name) || items.every((item) => item === 0 || item === 1)) && isSearched(name);
  if (items.length !== rows * columns || !(isFlags || isNumbers)) return undefined;
  return {
    guess: 'numbers',
    entries: items.map((value, index) => entry(numbered(board, index, order.numbers), value)),
  };
}

export function readTable(lens: Lens, { guess, entries }: Table, name: string): Reading | undefined {
  if (isBoard(name) && !isSearched(name)) return undefined;
  const values = entries.map(([, value]) => value);
  const isFlags = !isDistance(name) && values.every((value) => value === 0 || value === 1);
  // Where nothing else stands for "not reached", 0 does.
  const isZeroBlank = isFlags || (!values.some(isBlank) && values.filter((value) => value === 0).length > 1);
  const filled = entries.filter(([, value]) => !isBlank(value) && !(isZeroBlank && value === 0));
  const isOfCells = isParent(name) || filled.every(([, value]) => value === true || numberIn(value) !== undefined);
  return isOfCells
    ? readEntries(lens, { guess, entries: isFlags ? filled.map(([spot]) => [spot, true]) : filled }, name)
    : undefined;
}

/** What is known of each cell: that it was reached, how far it is, or where it was reached from. */
export function readEntries(lens: Lens, { guess, entries }: Table, name: string): Reading {
  const spots: string[] = [];
  const origins: string[] = [];
  const numbers = new Map<string, number>();
  const parents = new Map<string, string>();
  for (const [spot, value] of entries) {
    const number = numberIn(value);
    if (value === false || (number !== undefined && isDistance(name) && isBlank(value))) continue;
    spots.push(spot);
    const place =
      number === undefined ? placeOf(lens, value, 'node') : isParent(name) ? numberedPlace(lens, value) : undefined;
    const shown = isParent(name) ? undefined : (number ?? place?.number);
    const parent = place?.spot === spot ? place.parent?.spot : place?.spot;
    if (isNothing(value) || shown === 0) origins.push(spot);
    if (shown !== undefined && Number.isFinite(shown)) numbers.set(spot, shown);
    if (parent !== undefined) parents.set(spot, parent);
  }
  return { form: 'area', spots, numbers, parents, guess, origin: origins.length === 1 ? origins[0] : undefined };
}

function isBlank(value: Snapshot): boolean {
  const number = numberIn(value) ?? 0;
  return value === false || isNothing(value) || number === -1 || Math.abs(number) >= FAR;
}
