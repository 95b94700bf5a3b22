import type { Cell } from '@ludus/boggle';

/** A board whose cubes are numbered row by row, so that a path is a list of numbers. */
export class Grid {
  readonly faces: string[];
  private readonly cells: Cell[];
  private readonly neighbors: number[][];

  constructor(board: string[][]) {
    this.faces = board.flat();
    this.cells = board.flatMap((faces, row) => faces.map((_, column) => ({ row, column })));
    this.neighbors = this.cells.map((a) =>
      [...this.cells.keys()].filter((cube) => {
        const b = this.cells[cube];
        return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;
      }),
    );
  }

  /** The cubes that may come next. An empty path may start anywhere. */
  steps(path: number[]): number[] {
    if (path.length === 0) return [...this.faces.keys()];
    return this.neighbors[path[path.length - 1]].filter((cube) => !path.includes(cube));
  }

  /** Carries the path on so that it spells `rest` too. Gives an empty list if it cannot. */
  trace(rest: string, path: number[] = []): Cell[] {
    if (rest === '') return path.map((cube) => this.cells[cube]);
    for (const cube of this.steps(path)) {
      if (!rest.startsWith(this.faces[cube])) continue;
      const whole = this.trace(rest.slice(this.faces[cube].length), [...path, cube]);
      if (whole.length > 0) return whole;
    }
    return [];
  }
}
