// What a student's player may import. Nothing here solves an assignment, or depends on another package.
export { formatBoard, formatMove } from './notation.js';
export { pointsFor } from './scoring.js';
export type * from './types.js';
