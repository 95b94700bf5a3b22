// What a student's player may import. Nothing here solves an assignment, or depends on another package.
export { BOARD_SIZE, formatMove, parseMove, STATION_COUNT } from './notation.js';
export type * from './types.js';
