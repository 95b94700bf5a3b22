// The strategy that the Purdue paper suggests: keep the height, the holes and the bumpiness low, and clear rows.
// With the equal weights of weights.json it passes stage 2, but does not qualify in stage 4. Try other weights.
import { formatShape, HEIGHT, parseShape, WIDTH } from '@ludus/tetris';
import type { Cell, Move, Setup, Update } from '@ludus/tetris';
import weights from './weights.json' with { type: 'json' };

const COLUMNS = [...Array(WIDTH).keys()];

let game: Setup;
let current: number;
let next: number;
/** Bottom row first. */
let well: string[];

export function init(setup: Setup): void {
  game = setup;
  ({ current, next } = setup);
  well = [];
}

export function update(update: Update): void {
  if (update.seat !== game.seat) return;
  well = [...update.received, ...lock(update.cells).rows];
  [current, next] = [next, update.next];
}

export function move(): Move {
  const heights = heightsOf(well);
  let best = { rotation: 0, column: 0 };
  let bestValue = -Infinity;
  let cells = parseShape(game.pieces[current].shape);
  for (let rotation = 0; rotation < 4; rotation++) {
    const width = Math.max(...cells.map(({ x }) => x)) + 1;
    for (let column = 0; column + width <= WIDTH; column++) {
      const bottom = Math.max(...cells.map(({ x, y }) => heights[column + x] - y));
      const value = judge(cells.map(({ x, y }) => ({ x: column + x, y: bottom + y })));
      if (value > bestValue) [best, bestValue] = [{ rotation, column }, value];
    }
    cells = parseShape(formatShape(cells.map(({ x, y }) => ({ x: y, y: -x }))));
  }
  return best;
}

function judge(cells: Cell[]): number {
  const { rows, rowsCleared } = lock(cells);
  if (rows.length > HEIGHT) return -Infinity;
  const heights = heightsOf(rows);
  const holes = sum(rows.map((row, y) => COLUMNS.filter((x) => row[x] === '.' && y < heights[x]).length));
  const bumpiness = sum(heights.slice(1).map((height, x) => Math.abs(height - heights[x])));
  return (
    weights.height * rows.length +
    weights.holes * holes +
    weights.bumpiness * bumpiness +
    weights.rowsCleared * rowsCleared
  );
}

/** The well as it would be with these cells filled, and the full rows removed. */
function lock(cells: Cell[]): { rows: string[]; rowsCleared: number } {
  const filled = [...well];
  for (const { x, y } of cells) {
    while (filled.length <= y) filled.push('.'.repeat(WIDTH));
    filled[y] = `${filled[y].slice(0, x)}#${filled[y].slice(x + 1)}`;
  }
  const rows = filled.filter((row) => row.includes('.'));
  return { rows, rowsCleared: filled.length - rows.length };
}

function heightsOf(rows: string[]): number[] {
  return COLUMNS.map((x) => rows.findLastIndex((row) => row[x] === '#') + 1);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
