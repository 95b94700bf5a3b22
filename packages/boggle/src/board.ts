import { accept, at, plural, quote, refuse, type Checked, type Random } from '@ludus/core';
import type { Cell } from './types.js';

/** Rows of faces: one small letter, or "qu". */
export type Board = string[][];

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

const LONGEST_SIDE = 20;

const CUBES = {
  new: 'aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz',
  classic:
    'aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx denosw dknotu eefhiy egintv egkluy ehinps elpstu gilruw',
  big:
    'aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccenst ceiilt ceilpt ceipst ' +
    'ddhnot dhhlor dhlnor dhlnor eiiitt emottt ensssu fiprsy gorrvw iprrry nootuw ooottu',
};
export type CubeSet = keyof typeof CUBES;

function faceOf(letter: string): string {
  return letter === 'q' ? 'qu' : letter;
}

/** A board with more cells than the set has cubes takes several sets. */
export function dealBoard(set: CubeSet, random: Random, size?: Size): Board {
  const side = set === 'big' ? 5 : 4;
  const { rows, columns } = size ?? { rows: side, columns: side };
  const sets = Array.from({ length: Math.ceil((rows * columns) / side ** 2) }, () => CUBES[set].split(' '));
  const faces = random.shuffle(sets.flat()).map((cube) => faceOf(cube.charAt(random.int(6))));
  return Array.from({ length: rows }, (_, row) => faces.slice(row * columns, (row + 1) * columns));
}

export function parseSize(text: string): Checked<Size> {
  const [rows = 0, columns = 0] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  return [rows, columns].every((side) => side >= 1 && side <= LONGEST_SIDE)
    ? accept({ rows, columns })
    : refuse('bad-size', `${quote(text)} is not a size such as 4x5: rows, then columns, from 1 to ${LONGEST_SIDE}.`);
}

export function parseBoard(text: string): Checked<Board> {
  const bad = (why: string): Checked<Board> =>
    refuse('bad-board', `${quote(text)} is not a board: ${why}. Write its rows like this: keuh/iecc/usxs/grtj.`);
  const rows = text
    .toLowerCase()
    .split(/[/,\s]+/)
    .filter(Boolean);
  if (rows.length === 0) return bad('it has no letters');
  if (rows.length > LONGEST_SIDE || rows.some((row) => row.length > LONGEST_SIDE))
    return bad(`no side may be longer than ${LONGEST_SIDE}`);
  const width = at(rows, 0).length;
  for (const [index, row] of rows.entries()) {
    const stray = /[^a-z]/u.exec(row)?.[0];
    if (stray) return bad(`row ${index + 1} has ${quote(stray)}, which is not a letter from a to z`);
    if (row.length === width) continue;
    const qu = rows.some((other) => other.includes('qu')) ? ' (write just q for the Qu cube)' : '';
    return bad(`row 1 has ${plural(width, 'letter')}, but row ${index + 1} has ${row.length}${qu}`);
  }
  return accept(rows.map((row) => [...row].map(faceOf)));
}

/** Cells are numbered row by row, as in `board.flat()`. */
function cellAt(board: Board, index: number): Cell {
  const width = at(board, 0).length;
  return { row: Math.floor(index / width), column: index % width };
}

export function touches(a: Cell, b: Cell): boolean {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;
}

const neighborsBySize = new Map<number, readonly (readonly number[])[]>();

/** For each cell, the cells that touch it. */
export function neighborsOf(board: Board): readonly (readonly number[])[] {
  const key = board.length * (LONGEST_SIDE + 1) + at(board, 0).length;
  let neighbors = neighborsBySize.get(key);
  if (!neighbors) {
    const cells = board.flat().map((_, index) => cellAt(board, index));
    neighbors = cells.map((cell) => cells.flatMap((other, index) => (touches(cell, other) ? [index] : [])));
    neighborsBySize.set(key, neighbors);
  }
  return neighbors;
}

/** One path that spells the word, or none. With `reuse`, a cube may be used again, as the rules do not allow. */
export function findPath(board: Board, word: string, reuse = false): Cell[] {
  const faces = board.flat();
  const neighbors = neighborsOf(board);
  const path: number[] = [];
  const extend = (cell: number, spelled: number): boolean => {
    const face = at(faces, cell);
    if (!word.startsWith(face, spelled) || (!reuse && path.includes(cell))) return false;
    path.push(cell);
    const length = spelled + face.length;
    if (length === word.length || at(neighbors, cell).some((next) => extend(next, length))) return true;
    path.pop();
    return false;
  };
  // On a board of like letters, a search for a word with one letter too many would try every path.
  const letters = faces.join('');
  const fits = (letter: string): boolean => word.split(letter).length <= letters.split(letter).length;
  if (reuse || [...word].every(fits)) faces.some((_, cell) => extend(cell, 0));
  return path.map((cell) => cellAt(board, cell));
}
