// A Tetris player that passes all four stages. It tries every straight drop, and judges each by Dellacherie's features
// with the weights of El-Tetris.
import { HEIGHT, parseShape, WIDTH } from '@ludus/tetris';
import type { Cell, Move, Piece, Position, Setup, Update, WellState } from '@ludus/tetris';
import { rotations } from './shapes.js';
import { afterUpdate, drop, lock } from './well.js';

export { pieces } from './shapes.js';

let me: number;
let allPieces: Piece[];
let current: number;
let next: number;
let wells: WellState[];

export function init(setup: Setup): void {
  ({ seat: me, pieces: allPieces, current, next } = setup);
  wells = Array.from({ length: setup.players }, () => ({ rows: [], receivedRows: 0, rowsCleared: 0 }));
}

export function update(update: Update): void {
  wells[update.seat] = afterUpdate(wells[update.seat], update);
  if (update.seat === me) [current, next] = [next, update.next];
}

export function position(): Position {
  return { wells };
}

export function move(): Move {
  let best = { rotation: 0, column: 0 };
  let bestValue = -Infinity;
  for (const [rotation, shape] of rotations(allPieces[current].shape).entries()) {
    const cells = parseShape(shape);
    const width = shape.split('/')[0].length;
    for (let column = 0; column + width <= WIDTH; column++) {
      const value = judge(drop(wells[me].rows, cells, column));
      if (value > bestValue) [best, bestValue] = [{ rotation, column }, value];
    }
  }
  return best;
}

function judge(cells: Cell[]): number {
  const { rows, cleared } = lock(wells[me].rows, cells);
  if (rows.length > HEIGHT) return -Infinity;
  const ys = cells.map(({ y }) => y);
  const landingHeight = (Math.min(...ys) + Math.max(...ys)) / 2;

  // The walls and the floor count as filled. The loop below sees neither the empty rows nor the right wall.
  const filled = (x: number, y: number) => x < 0 || x >= WIDTH || y < 0 || rows[y]?.[x] === '#';
  let rowChanges = 2 * (HEIGHT - rows.length) + rows.filter((row) => row.endsWith('.')).length;
  let [columnChanges, holes, shafts] = [0, 0, 0];
  for (let x = 0; x < WIDTH; x++) {
    let [covered, depth] = [false, 0];
    if (!filled(x, 0)) columnChanges++;
    for (let y = rows.length - 1; y >= 0; y--) {
      const here = filled(x, y);
      if (here !== filled(x - 1, y)) rowChanges++;
      if (here !== filled(x, y + 1)) columnChanges++;
      if (!here && covered) holes++;
      covered ||= here;
      depth = !here && filled(x - 1, y) && filled(x + 1, y) ? depth + 1 : 0;
      shafts += depth;
    }
  }
  return (
    3.4 * cleared.length - 4.5 * landingHeight - 3.2 * rowChanges - 9.3 * columnChanges - 7.9 * holes - 3.4 * shafts
  );
}
