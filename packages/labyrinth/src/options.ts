import {
  accept,
  integerOption,
  parsedOption,
  plural,
  quote,
  refuse,
  suggest,
  type Checked,
  type OptionSchemas,
  type Refusal,
} from '@ludus/core';
import { CORNERS, fixedPiece } from './layout.js';
import { nameOf, placeOf } from './maze.js';
import { BOARD_SIZE, formatCell, isOnBoard, parseCell, parseShift } from './notation.js';
import { checkShift } from './rules.js';
import { glyphOf, openingsOf, pieceOfGlyph, sidesOf, TILES_ARE, TREASURES, type Piece } from './tiles.js';
import type { Cell, Shift } from './types.js';

export interface Options {
  readonly board: readonly Piece[] | undefined;
  readonly spare: Piece | undefined;
  readonly pawns: Cell[] | undefined;
  readonly lastShift: Shift | undefined;
  readonly treasures: number | undefined;
  readonly maxRounds: number | undefined;
  readonly homes?: Cell[];
  readonly cards?: string[];
}

export const options: OptionSchemas<Options> = {
  board: parsedOption('The maze: seven rows of seven box characters, joined by /. Default: shuffled.', readBoard),
  spare: parsedOption(
    'The spare tile: a box character, or its open sides such as NE. Default: the one left over.',
    readSpare,
  ),
  pawns: parsedOption('Where the pawns start, by seat, such as 6,6/6,4. Default: at home.', readPawns),
  lastShift: parsedOption('The shift before the first move, such as bottom5. Default: none.', readShift),
  treasures: integerOption(
    'How many treasures each player has to collect. Default: all 24, shared out.',
    0,
    TREASURES.length,
  ),
  maxRounds: integerOption(
    'Turns for each player, after which the fewest treasures left wins. Default: 150, or 200 alone.',
    1,
    1000,
  ),
  homes: parsedOption('The corner that each seat has to get back to, such as 6,0/0,6. Default: the usual.', readHomes),
  cards: parsedOption(
    "The first treasures to be dealt, such as crown/bat. Seat 0's list is filled first. Default: shuffled.",
    readCards,
  ),
};

function bad(message: string): Refusal {
  return refuse('bad-option', message);
}

function readBoard(text: string): Checked<Piece[]> {
  const rows = text.split('/');
  if (rows.length !== BOARD_SIZE) return bad(`it has ${plural(rows.length, 'row')}, but needs 7, joined by /.`);
  const pieces: Piece[] = [];
  for (const [row, line] of rows.entries()) {
    const glyphs = [...line.trim()];
    if (glyphs.length !== BOARD_SIZE)
      return bad(`row ${row} (counting from 0), ${quote(line)}, has ${plural(glyphs.length, 'tile')}, but needs 7.`);
    for (const [column, glyph] of glyphs.entries()) {
      const [piece, fixed] = [pieceOfGlyph(glyph), fixedPiece(pieces.length)];
      const found = `cell ${nameOf(pieces.length)} (row ${row}, column ${column}) has ${quote(glyph)}`;
      if (piece === undefined) return bad(`${found}, which is not a tile. ${TILES_ARE}`);
      if (fixed !== undefined && piece !== fixed)
        return bad(`${found}, but the fixed tile there is ${glyphOf(fixed)}.`);
      pieces.push(piece);
    }
  }
  return accept(pieces);
}

function readSpare(text: string): Checked<Piece> {
  const letters = text.toUpperCase();
  const piece = pieceOfGlyph(openingsOf(sidesOf(letters)) === letters ? glyphOf(sidesOf(letters)) : text);
  return piece === undefined ? bad(`${quote(text)} is not a tile. ${TILES_ARE}`) : accept(piece);
}

function readPawns(text: string): Checked<Cell[]> {
  const cells: Cell[] = [];
  for (const [seat, part] of text.split('/').entries()) {
    const cell = parseCell(part.trim());
    if (!cell || !isOnBoard(cell))
      return bad(`${quote(part)}, for seat ${seat}, is not a cell. Give a row and a column from 0 to 6, such as 6,4.`);
    cells.push(cell);
  }
  return accept(cells);
}

function readHomes(text: string): Checked<Cell[]> {
  const cells = readPawns(text);
  const stray = cells.ok && cells.value.find((cell) => !CORNERS.includes(placeOf(cell)));
  return stray ? bad(`${formatCell(stray)} is not a corner. The corners are 0,0 and 0,6 and 6,6 and 6,0.`) : cells;
}

function readCards(text: string): Checked<string[]> {
  const names = text.split('/').map((name) => name.trim().toLowerCase());
  const unknown = names.find((name) => !TREASURES.includes(name));
  if (unknown !== undefined) return bad(`${quote(unknown)} is not a treasure. ${suggest(unknown, TREASURES)}`);
  const repeated = names.find((name, i) => names.indexOf(name) < i);
  return repeated === undefined ? accept(names) : bad(`it has ${quote(repeated)} twice.`);
}

function readShift(text: string): Checked<Shift> {
  const shift = parseShift(text);
  return shift && checkShift(shift).ok
    ? accept(shift)
    : bad(`${quote(text)} is not a shift. Give top, right, bottom or left and then 1, 3 or 5, such as bottom5.`);
}
