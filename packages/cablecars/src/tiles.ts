import { at } from '@ludus/core';

/** A side is its place in this string, so the opposite one is `side ^ 2`. */
export const SIDES = 'NESW';
export const SIDE_NAMES = ['north', 'east', 'south', 'west'] as const;

/** A tile is its place in `TILE_NAMES`. */
export type Tile = number;

const NAMES_BY_COPIES = [
  [4, 'EWNS WSNE SNWE SWEN SWNE'],
  [3, 'WSEN ENWS'],
  [2, 'NWSE SENW ESNW NSWE SEWN EWSN NWES WENS WNSE SNEW NEWS WESN ENSW NSEW NESW WNES ESWN'],
] as const;

export const TILE_NAMES: readonly string[] = NAMES_BY_COPIES.flatMap(([, names]) => names.split(' '));

export const tileNamed = (name: string): Tile | undefined => BY_NAME.get(name);
export const nameOf = (tile: Tile | undefined): string => TILE_NAMES[tile ?? -1] ?? '';

const BY_NAME = new Map(TILE_NAMES.map((name, tile) => [name, tile]));

/** For names that are known to be right. */
export function tileOf(name: string): Tile {
  const tile = tileNamed(name);
  if (tile === undefined) throw new RangeError(`There is no tile ${name}.`);
  return tile;
}

/** All 60 tiles. Stored replays depend on this order. */
export const FULL_DECK: readonly Tile[] = NAMES_BY_COPIES.flatMap(([copies, names]) =>
  names.split(' ').flatMap((name) => Array<Tile>(copies).fill(tileOf(name))),
);

/** At `tile * 4 + side`, the side by which a car that enters there leaves. */
export const EXITS = Int8Array.from(TILE_NAMES.join(''), (letter) => SIDES.indexOf(letter));

export const exitOf = (tile: Tile, entry: number): number => at(EXITS, tile * 4 + entry);

/** A clockwise quarter turn moves both ends of every track on by one side. */
function turned(tile: Tile): Tile {
  return tileOf([3, 0, 1, 2].map((entry) => SIDES.charAt((exitOf(tile, entry) + 1) % 4)).join(''));
}

const ROTATIONS = TILE_NAMES.map((_, tile) => {
  const ways = [tile];
  for (let next = turned(tile); next !== tile; next = turned(next)) ways.push(next);
  return ways;
});

/** The different ways in which a held tile may lie, starting with the way it is held. */
export function waysToLay(tile: Tile, rotation: boolean): readonly Tile[] {
  return rotation ? at(ROTATIONS, tile) : [tile];
}

export const TILE_RULE = "A tile's name has each of the capital letters N, E, S and W once, such as SWNE.";
