// What a student's player may import. Nothing here may solve an assignment, or depend on another package.
export type * from './types.js';

export const ROWS = 6;
export const COLUMNS = 7;
/** What a cell holds until a disc lands in it. After that, it holds the seat of the disc's owner. */
export const EMPTY = -1;
