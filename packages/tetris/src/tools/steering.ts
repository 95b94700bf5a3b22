import { flightPath } from '../falling.js';
import { GRAVITY_TICKS, type Command } from '../notation.js';
import type { Rows } from '../well.js';

/**
 * Carries out a move at some other pace than one command a tick. A move counts on gravity at certain ticks, so those
 * falls become `down` commands, and each fall that really happens stands in for a `down` that is still to come.
 */
export class Steering {
  private readonly commands: Command[] = [];
  private falls = 0;

  plan(rows: Rows, piece: number, move: readonly Command[]): void {
    const flown = flightPath(rows, piece, move).at(-1)?.commands ?? [];
    for (const [index, command] of flown.entries()) {
      if (command !== 'wait' && command !== 'drop') this.commands.push(command);
      if ((index + 1) % GRAVITY_TICKS === 0) this.commands.push('down');
    }
    while (this.commands.at(-1) === 'down') this.commands.pop();
    this.commands.push('drop');
  }

  fell(): void {
    this.falls++;
  }

  next(): Command | undefined {
    for (; this.falls > 0 && this.commands[0] === 'down'; this.falls--) this.commands.shift();
    return this.commands.shift();
  }

  /** For a command that was thrown away. */
  putBack(command: Command): void {
    this.commands.unshift(command);
  }
}
