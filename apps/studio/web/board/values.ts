// Reads one variable. A wrong light misleads more than a missing one, so whatever is in doubt is left dark.
import type { SpotMeaning } from '@ludus/core';
import type { Snapshot } from '@ludus/runner/portable';
import { areAdjacent, cellAt, isChain } from './grid.js';
import * as names from './names.js';
import { meaningOf, numberedPlace, placeOf, type Place } from './places.js';
import { remembered, type Lens, type Reading } from './reading.js';
import { entriesOf, isNothing, isWhole, sequenceOf, type Entries, type Sequence } from './snapshots.js';
import { readEntries, readTable, tableOf } from './tables.js';

/** More of a game's own things than this is a list of all there are. */
const MOST_THINGS = 40;

/** `name` is in snake case. A reading with no spots is of a value that was understood, and is not to be lit. */
export const readValue = remembered((lens, value: Snapshot, name): Reading | undefined => {
  const meaning = meaningOf(lens, value, name);
  if (meaning) return readMeaning(meaning, sequenceOf(value) !== undefined);
  const reading = readOne(lens, value, name) ?? readMany(lens, value, name);
  if (!reading) return undefined;
  const parents = [...(reading.parents ?? [])].filter(([spot, parent]) => areAdjacent(lens.board, spot, parent));
  const isEverything = reading.spots.length >= lens.board.rows * lens.board.columns && !reading.numbers?.size;
  const isDull = isEverything && reading.form !== 'path' && !names.isSearched(name);
  const isCatalogue = reading.spots.filter((spot) => !cellAt(spot)).length > MOST_THINGS;
  return isDull || isCatalogue ? { form: reading.form, spots: [] } : { ...reading, parents: new Map(parents) };
});

export function readMeaning({ spots, isPath }: SpotMeaning, isCollection = false): Reading {
  return isPath && spots.length > 1
    ? { form: 'path', spots, lines: [spots] }
    : { form: isCollection ? 'area' : spots.length > 1 ? 'list' : 'one', spots };
}

/** Whether a list of numbers under this name is of numbered cells. */
function holdsCells(name: string): boolean {
  if (names.isDistance(name) || names.isParent(name) || names.isHeap(name) || /words?|scores?/.test(name)) return false;
  return names.isPath(name) || names.isQueue(name) || names.isSearched(name) || /^neighbou?rs$/.test(name);
}

function readOne(lens: Lens, value: Snapshot, name: string): Reading | undefined {
  const sequence = sequenceOf(value);
  if (sequence && (holdsCells(name) || names.isGroup(name) || tableOf(lens, sequence, name))) return undefined;
  const place = names.isNumberedCell(name) && isWhole(value) ? numberedPlace(lens, value) : placeOf(lens, value, name);
  if (!place) return undefined;
  const isOfGame = typeof value === 'object' && value?.kind === 'object' && value.ofGame === true;
  const couldBeStep = place.cell !== undefined && !isOfGame && reachOf(place) <= 1;
  const isBare = place.cell !== undefined && (sequence?.items.every(isWhole) ?? typeof value === 'string');
  if (place.spot === undefined || ((couldBeStep || isBare) && !names.isPlace(name))) return { form: 'one', spots: [] };
  const parents = new Map<string, string>();
  for (let node = place; node.spot && node.parent?.spot; node = node.parent) parents.set(node.spot, node.parent.spot);
  return { form: 'one', spots: [place.spot], parents, guess: place.guess };
}

function readMany(lens: Lens, value: Snapshot, name: string): Reading | undefined {
  const sequence = sequenceOf(value);
  if (!sequence) {
    const entries = entriesOf(value);
    return entries && readMap(lens, entries, name);
  }
  const table = tableOf(lens, sequence, name);
  if (table) return readTable(lens, table, name);
  return names.isPaths(name) && !names.isQueue(name) ? readPaths(lens, sequence) : readList(lens, sequence, name);
}

/** Undefined unless every item is a place, and they look like places and not like steps. */
function placesIn(lens: Lens, items: readonly Snapshot[], name: string, areNumbered: boolean): Place[] | undefined {
  const places: Place[] = [];
  for (const item of items) {
    const last = names.isQueue(name) ? sequenceOf(item)?.items.at(-1) : undefined;
    const place =
      placeOf(lens, item, name) ??
      (areNumbered ? numberedPlace(lens, item) : undefined) ??
      // A queue may hold whole paths.
      (last === undefined ? undefined : placeOf(lens, last, name));
    if (!place) return undefined;
    places.push(place);
  }
  const off = places.filter(({ spot }) => spot === undefined).length;
  const areSteps = off > 0 && places.every((place) => reachOf(place) <= 2);
  return places.length === 0 || areSteps || off > places.length / 2 ? undefined : places;
}

function reachOf({ cell }: Place): number {
  return cell ? Math.max(Math.abs(cell.row), Math.abs(cell.column)) : Infinity;
}

function readList(lens: Lens, { kind, items }: Sequence, name: string): Reading | undefined {
  const places = placesIn(
    lens,
    items.filter((item) => !isNothing(item)),
    name,
    holdsCells(name),
  );
  if (!places) return undefined;
  const spots = places.flatMap(({ spot }) => spot ?? []);
  const guess = places[0]?.guess;
  const isWaiting = kind === 'queue' || names.isQueue(name);
  const isInOrder = kind !== 'set' && !isWaiting && spots.length === places.length;
  const isWalk = spots.length > 2 && !names.isGroup(name) && !names.isSearched(name) && isChain(lens.board, spots);
  // A list that is called a path is drawn as one even where it is broken, since that is the mistake to see.
  if (isInOrder && (isWalk || (names.isPath(name) && spots.every(cellAt))))
    return { form: 'path', spots, lines: [spots], guess };
  const known = <Value>(pick: (place: Place) => Value | undefined): Map<string, Value> =>
    new Map(
      places.flatMap((place) => (place.spot && pick(place) !== undefined ? [[place.spot, pick(place) as Value]] : [])),
    );
  return {
    form: !isWaiting && (kind === 'set' || names.isSearched(name)) ? 'area' : 'list',
    spots: [...new Set(spots)],
    numbers: known(({ number }) => number),
    parents: known(({ parent }) => parent?.spot),
    guess,
  };
}

function readPaths(lens: Lens, { items }: Sequence): Reading | undefined {
  const paths = items.flatMap((item) => readValue(lens, item, 'path') ?? []).filter(({ form }) => form === 'path');
  const lines = paths.map(({ spots }) => spots);
  return paths[0] && { form: 'path', spots: [...new Set(lines.flat())], lines, guess: paths[0].guess };
}

function readMap(lens: Lens, entries: Entries, name: string): Reading | undefined {
  const keys = placesIn(
    lens,
    entries.map(([key]) => key),
    name,
    names.isSearched(name),
  );
  if (!keys) {
    // Such as each player's pawn, by seat.
    const items = entries.map(([, item]) => item);
    const isOfPlaces = /pawns|positions|locations|homes|goals|targets/.test(name);
    return isOfPlaces ? readList(lens, { kind: 'queue', length: items.length, items }, name) : undefined;
  }
  const onBoard = entries.flatMap(([, item], index) => {
    const spot = keys[index]?.spot;
    return spot === undefined ? [] : [[spot, item] as const];
  });
  return readEntries(lens, { guess: keys[0]?.guess, entries: onBoard }, name);
}
