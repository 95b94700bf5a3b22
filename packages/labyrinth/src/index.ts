// What a student's player may import. Nothing here solves an assignment, or depends on another package.
export { BOARD_SIZE, formatCell, formatMove, formatShift, parseMove, sameCell } from './notation.js';
export type * from './types.js';
