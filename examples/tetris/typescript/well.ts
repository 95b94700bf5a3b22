import { WIDTH, type Cell, type Update, type WellState } from '@ludus/tetris';

const EMPTY = '.'.repeat(WIDTH);
const FULL = '#'.repeat(WIDTH);

/** The rows with these cells filled, and the full rows removed. */
export function lock(before: string[], cells: Cell[]): { rows: string[]; cleared: number[] } {
  const rows = [...before];
  for (const { x, y } of cells) {
    while (rows.length <= y) rows.push(EMPTY);
    rows[y] = `${rows[y].slice(0, x)}#${rows[y].slice(x + 1)}`;
  }
  return { rows: rows.filter((row) => row !== FULL), cleared: [...rows.keys()].filter((y) => rows[y] === FULL) };
}

export function afterUpdate(well: WellState, update: Update): WellState {
  const { rows, cleared } = lock(well.rows, update.cells);
  const gone = cleared.filter((y) => y < well.receivedRows).length;
  return {
    rows: [...update.received, ...rows],
    receivedRows: well.receivedRows - gone + update.received.length,
    rowsCleared: well.rowsCleared + cleared.length,
  };
}

/** Where a shape's cells come to rest when it is dropped with its left edge in `column`. */
export function drop(rows: string[], cells: Cell[], column: number): Cell[] {
  const height = (x: number) => rows.findLastIndex((row) => row[x] === '#') + 1;
  const bottom = Math.max(...cells.map(({ x, y }) => height(column + x) - y));
  return cells.map(({ x, y }) => ({ x: column + x, y: bottom + y }));
}
