// Lists of shapes, compared in whatever order and rotation they are given.
import { at } from '@ludus/core';
import { formatShape, parseShape } from '../notation.js';
import { hasHole, isWellWritten, neighbors, rotationsOf, shapesOf } from '../pieces.js';
import type { Cell } from '../types.js';

export const HOLED = '###/#.#/##.';
/** What is remembered includes students' own shapes, so it must not grow for ever. */
const MOST_REMEMBERED = 20_000;

export function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

export const isShape = (text: string): boolean => isWellWritten(text) && text.includes('#');
export const sizeOf = (shape: string): number => shape.split('#').length - 1;
export const turnsOf = remembering(rotationsOf);
/** Without empty rows and columns round it. */
export const tight = (shape: string): string => at(turnsOf(shape), 0);
/** The same for every rotation. It is the name that the handout suggests: the first in sorted order. */
export const nameOf = (shape: string): string => at(turnsOf(shape).toSorted(), 0);
export const flipped = (shape: string): string => shape.split('/').reverse().join('/');
export const unique = (shapes: readonly string[]): string[] => [...new Set(shapes)];

export const namesOf = remembering((size: number) => shapesOf(size).map(nameOf));
/** Every piece, in every way that it can lie. */
export const lyingsOf = remembering((size: number) => unique(shapesOf(size).flatMap(turnsOf)));

const isHoled = remembering((shape: string) => sizeOf(shape) >= sizeOf(HOLED) && hasHole(tight(shape)));

/** Keeping the piece with a hole is a mistake of its own, which must not hide another. */
export function withoutHoles(shapes: readonly string[]): string[] {
  return shapes.filter((shape) => !isHoled(shape));
}

export function sameItems(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.toSorted().join() === b.toSorted().join();
}

/** Whether the shapes are just these pieces, once each. */
export function arePieces(shapes: readonly string[], names: readonly string[]): boolean {
  return shapes.every(isShape) && sameItems(withoutHoles(shapes).map(nameOf), names);
}

export const has = (cells: readonly Cell[], { x, y }: Cell): boolean => cells.some((c) => c.x === x && c.y === y);

/** Where a player tries to add a square to a piece. */
export type Growth = (cells: readonly Cell[]) => Cell[];
export const everywhere: Growth = (cells) => cells.flatMap(neighbors);

export function grownFrom(shape: string, growth: Growth): string[] {
  const cells = parseShape(shape);
  return growth(cells).flatMap((added) => (has(cells, added) ? [] : formatShape([...cells, added])));
}

/** The pieces that are found, by size, if `keep` says how each new shape lies when it is grown, or drops it. */
export function growing(growth: Growth, keep: (shape: string) => string | [] = nameOf): (size: number) => string[] {
  const kept: (size: number) => string[] = remembering((size: number) =>
    size <= 1 ? ['#'] : unique(kept(size - 1).flatMap((shape) => grownFrom(shape, growth).flatMap(keep))),
  );
  return remembering((size: number) => withoutHoles(unique(kept(size).map(nameOf))));
}
