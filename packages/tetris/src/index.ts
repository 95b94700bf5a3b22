// What a student's player may import. Nothing here solves an assignment, or depends on another package.
export { formatShape, GRAVITY_TICKS, HEIGHT, parseShape, WIDTH, type Command } from './notation.js';
export type * from './types.js';
