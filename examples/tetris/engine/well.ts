import { HEIGHT, WIDTH, type Command } from '@ludus/tetris';
import { Falling } from './falling.js';

const EMPTY = '.'.repeat(WIDTH);
const FULL = '#'.repeat(WIDTH);

/** One player's half of the game. */
export class Well {
  rows: string[] = [];
  receivedRows = 0;
  rowsCleared = 0;
  /** The rows that come in at the next lock, bottom first. */
  waiting: string[] = [];
  /** The move for the falling piece, once it has been given. */
  commands: Command[] | null = null;
  falling: Falling;
  private shapes: string[];
  private entered = 1;

  /** `shapes` are the pieces that this player gets, in order. */
  constructor(shapes: string[]) {
    this.shapes = shapes;
    this.falling = new Falling(shapes[0]);
  }

  shape(): string {
    return this.shapes[this.entered - 1];
  }

  hasLost(): boolean {
    return this.rows.length > HEIGHT;
  }

  score(): number {
    return this.entered + 10 * this.rowsCleared;
  }

  /** Fixes the piece where it is, and removes the full rows. Returns the rows to send. */
  lock(): string[] {
    const before = this.rows;
    const rows = [...before];
    for (const { x, y } of this.falling.cells()) {
      while (rows.length <= y) rows.push(EMPTY);
      rows[y] = `${rows[y].slice(0, x)}#${rows[y].slice(x + 1)}`;
    }
    const cleared = [...rows.keys()].filter((y) => rows[y] === FULL);
    const own = cleared.filter((y) => y >= this.receivedRows);
    this.rows = rows.filter((row) => row !== FULL);
    this.rowsCleared += cleared.length;
    this.receivedRows -= cleared.length - own.length;
    return own.map((y) => before[y]);
  }

  /** After a lock: the waiting rows come in, and then the next piece. */
  carryOn(): void {
    this.rows = [...this.waiting, ...this.rows];
    this.receivedRows += this.waiting.length;
    this.waiting = [];
    this.commands = null;
    if (this.hasLost()) return;
    this.entered += 1;
    this.falling = new Falling(this.shape());
  }
}
