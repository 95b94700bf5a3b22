import { GRAVITY_TICKS, HEIGHT, parseShape, WIDTH, type Cell, type Command } from '@ludus/tetris';

/** A piece on its way down. It sits in a square box, and turns about the middle of that. */
export class Falling {
  /** Where its squares are, counted from the lower left corner of the box. */
  private inBox: Cell[];
  private size: number;
  private x: number;
  private y = HEIGHT;
  private age = 0;

  constructor(shape: string) {
    const rows = shape.split('/');
    this.size = rows[0].length;
    const beneath = Math.floor((this.size - rows.length) / 2);
    this.inBox = parseShape(shape).map(({ x, y }) => ({ x, y: y + beneath }));
    this.x = Math.floor((WIDTH - this.size) / 2);
  }

  /** Where its squares are in the well. */
  cells(): Cell[] {
    return this.inBox.map(({ x, y }) => ({ x: this.x + x, y: this.y + y }));
  }

  /** Lives for one tick, in a well with these rows. Returns whether it has locked. */
  tick(rows: string[], commands: Command[]): boolean {
    const command = commands[this.age] ?? 'wait';
    const last = this.size - 1;
    this.age += 1;
    if (command === 'left') this.tryMove(rows, -1, 0);
    if (command === 'right') this.tryMove(rows, 1, 0);
    if (command === 'down') this.tryMove(rows, 0, -1);
    if (command === 'cw' || command === 'ccw') {
      const turned = this.inBox.map(({ x, y }) => (command === 'cw' ? { x: y, y: last - x } : { x: last - y, y: x }));
      this.tryMove(rows, 0, 0, turned);
    }
    if (command === 'drop') {
      while (this.tryMove(rows, 0, -1)) continue;
      return true;
    }
    return this.age % GRAVITY_TICKS === 0 && !this.tryMove(rows, 0, -1);
  }

  /** Moves if there is room, and returns whether there was. */
  private tryMove(rows: string[], right: number, up: number, inBox = this.inBox): boolean {
    const fits = inBox.every((cell) => {
      const x = this.x + right + cell.x;
      const y = this.y + up + cell.y;
      return x >= 0 && x < WIDTH && y >= 0 && rows[y]?.[x] !== '#';
    });
    if (!fits) return false;
    this.x += right;
    this.y += up;
    this.inBox = inBox;
    return true;
  }
}
