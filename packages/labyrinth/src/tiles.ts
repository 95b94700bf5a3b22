import { at } from '@ludus/core';
import type { Tile } from './types.js';

/** A tile as one number: a bit for each open side, and above those its treasure's number, from 1. */
export type Piece = number;

export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;
export const SIDES = 15;

/** Those of the fixed tiles in reading order, then those of the six corner pieces, then those of the six T pieces. */
export const TREASURES: readonly string[] = [
  'book purse map crown keys skull ring chest emerald sword candlestick helmet',
  'spider moth owl mouse lizard beetle',
  'bat dragon ghost genie sorceress troll',
].flatMap((names) => names.split(' '));

const OPENINGS = Array.from({ length: 16 }, (_, bits) => [...'NESW'].filter((_, side) => bits & (1 << side)).join(''));
/** By open sides. A space stands for what is no tile. */
const GLYPHS = '   └ │┌├ ┘─┴┐┤┬ ';
const TILE_GLYPHS = '│─└┌┐┘├┬┤┴';
export const TILES_ARE = `The tiles are ${[...TILE_GLYPHS].join(' ')}.`;

export type Shape = 'straight' | 'corner' | 'T';

export function openingsOf(piece: Piece): string {
  return at(OPENINGS, piece & SIDES);
}

/** The open sides that some letters name, in whatever order. */
export function sidesOf(openings: string): number {
  return [...'NESW'].reduce((bits, letter, side) => (openings.includes(letter) ? bits | (1 << side) : bits), 0);
}

export function glyphOf(piece: Piece): string {
  return GLYPHS.charAt(piece & SIDES);
}

/** Undefined unless the text is one of the ten tiles. */
export function pieceOfGlyph(glyph: string): Piece | undefined {
  return glyph.length === 1 && TILE_GLYPHS.includes(glyph) ? GLYPHS.indexOf(glyph) : undefined;
}

/** Undefined unless it is one of the ten tiles, written as it should be. */
export function pieceNamed(openings: string): Piece | undefined {
  const sides = sidesOf(openings);
  return openingsOf(sides) === openings ? pieceOfGlyph(glyphOf(sides)) : undefined;
}

export function treasureOf(piece: Piece): string | null {
  return piece > SIDES ? at(TREASURES, (piece >> 4) - 1) : null;
}

export function withTreasure(piece: Piece, treasure: string | null): Piece {
  return (piece & SIDES) | (treasure === null ? 0 : (TREASURES.indexOf(treasure) + 1) << 4);
}

export function tileOf(piece: Piece): Tile {
  return { openings: openingsOf(piece), treasure: treasureOf(piece) };
}

export function pieceOf({ openings, treasure }: Tile): Piece {
  return withTreasure(sidesOf(openings), treasure);
}

export function shapeOf(piece: Piece): Shape {
  const openings = openingsOf(piece);
  if (openings.length === 3) return 'T';
  return openings === 'NS' || openings === 'EW' ? 'straight' : 'corner';
}

const ROTATIONS = Array.from({ length: 16 }, (_, bits) => {
  const turned = [0, 1, 2, 3].map((quarters) => ((bits << quarters) | (bits >> (4 - quarters))) & SIDES);
  return [...new Set(turned)].sort((a, b) => a - b);
});

/** The open sides that a piece can be turned to have: two choices, or four. */
export function rotationsOf(piece: Piece): readonly number[] {
  return at(ROTATIONS, piece & SIDES);
}

export function turnedTo(piece: Piece, sides: number): Piece {
  return (piece & ~SIDES) | sides;
}
