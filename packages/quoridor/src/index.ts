// What a student's player may import. Nothing here solves an assignment, or depends on another package.
export {
  BOARD_SIZE,
  formatMove,
  formatSquare,
  formatWall,
  parseMove,
  parseSquare,
  parseWall,
  sameSquare,
} from './notation.js';
export type * from './types.js';
