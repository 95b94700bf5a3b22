import type { Cell, Move } from './types.js';

/** What a person sends to end their search early. It cannot be taken for a word. */
export const DONE = '/done';

/** "cat,dog", or "-" for no word. */
export function formatMove(move: Move): string {
  return move.words.join(',') || '-';
}

/** As the `board` option takes it: "keuh/iecc/usxs/grtj", with q for the Qu cube. */
export function formatBoard(board: readonly (readonly string[])[]): string {
  return board.map((row) => row.map((face) => face.charAt(0)).join('')).join('/');
}

export function formatCell({ row, column }: Cell): string {
  return `${row},${column}`;
}
