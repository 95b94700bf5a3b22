import { formatShape, parseShape, type Cell } from '@ludus/tetris';

/** The shape after 0, 1, 2 and 3 clockwise quarter turns. */
export function rotations(shape: string): string[] {
  const found = [shape];
  while (found.length < 4) {
    const cells = parseShape(found[found.length - 1]);
    found.push(formatShape(cells.map(({ x, y }) => ({ x: y, y: -x }))));
  }
  return found;
}

function around({ x, y }: Cell): Cell[] {
  return [
    { x: x + 1, y },
    { x: x - 1, y },
    { x, y: y + 1 },
    { x, y: y - 1 },
  ];
}

function has(cells: Cell[], { x, y }: Cell): boolean {
  return cells.some((cell) => cell.x === x && cell.y === y);
}

/** Seven squares are too few to shut in more than a single cell. */
function hasHole(cells: Cell[]): boolean {
  return cells.flatMap(around).some((gap) => !has(cells, gap) && around(gap).every((side) => has(cells, side)));
}

/** Grows every piece that is one square smaller, in every way. */
export function pieces(size: number): string[] {
  if (size === 1) return ['#'];
  const found = new Set<string>();
  for (const cells of pieces(size - 1).map(parseShape)) {
    for (const added of cells.flatMap(around)) {
      const grown = [...cells, added];
      if (!has(cells, added) && !hasHole(grown)) found.add(rotations(formatShape(grown)).sort()[0]);
    }
  }
  return [...found];
}
