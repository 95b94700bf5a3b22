import { accept, at, quote, refuse, type Checked, type QuestionMaker } from '@ludus/core';
import { mazeOf, placeOf } from '../maze.js';
import { BOARD_SIZE, formatCell, isOnBoard, parseCell } from '../notation.js';
import { pieceNamed, pieceOfGlyph, tileOf, TILES_ARE, TREASURES } from '../tiles.js';
import type { Cell, Tile } from '../types.js';
import { pathQuestion } from './find-path.js';

export const questionMakers: Readonly<Record<string, QuestionMaker>> = {
  findPath: {
    notation: { board: readBoard, start: readCell, end: readCell },
    make(board: Tile[][], start: Cell, end: Cell) {
      if (board.length !== BOARD_SIZE || board.some((row) => row.length !== BOARD_SIZE))
        return refuse('bad-board', 'A board has seven rows of seven tiles.');
      const odd = board.flat().find((tile) => !isTile(tile));
      if (odd)
        return refuse('bad-tile', `${quote(odd)} is not a tile. It has two or three of N, E, S and W, in that order.`);
      const outside = [start, end].find((cell) => !isOnBoard(cell));
      if (outside) return refuse('off-board', `${formatCell(outside)} is off the board. Both numbers go from 0 to 6.`);
      // The question never shows the spare, so any tile will do.
      return accept(pathQuestion(mazeOf(board, at(board.flat(), 0)), placeOf(start), placeOf(end)));
    },
  },
};

function isTile({ openings, treasure }: Tile): boolean {
  const isKnown = treasure === null || TREASURES.includes(treasure);
  return isKnown && pieceNamed(openings) !== undefined;
}

function readCell(text: string): Checked<Cell> {
  const cell = parseCell(text.replaceAll(' ', ''));
  return cell ? accept(cell) : refuse('bad-cell', `${quote(text)} is not a cell. Write "4,2", with the quotes.`);
}

function readBoard(text: string): Checked<Tile[][]> {
  const rows = text.split(/[\s/]+/).filter(Boolean);
  const stray = [...rows.join('')].find((glyph) => pieceOfGlyph(glyph) === undefined);
  if (stray) return refuse('bad-tile', `${quote(stray)} is not a tile. ${TILES_ARE}`);
  return accept(rows.map((row) => [...row].map((glyph) => tileOf(pieceOfGlyph(glyph) ?? 0))));
}
