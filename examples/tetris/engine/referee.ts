import { WIDTH, type Move, type Position } from '@ludus/tetris';
import type { Start, Status } from './engine.js';
import { rotations } from './shapes.js';
import { Well } from './well.js';

/** The checker's games end long before the limits on rows and ticks, so here only an overflow ends one. */
export class Referee {
  private wells: Well[];

  constructor({ pieces, current, next, draws }: Start) {
    this.wells = draws.map((ids) => new Well([current, next, ...ids].map((id) => pieces[id].shape)));
  }

  play(move: Move): void {
    if (!('commands' in move)) throw new Error('A move that is played is always a list of commands.');
    this.wells[this.mover()].commands = move.commands;
    while (this.wells.every((well) => well.commands !== null)) this.tick();
  }

  position(): Position {
    return {
      wells: this.wells.map(({ rows, receivedRows, rowsCleared }) => ({ rows: [...rows], receivedRows, rowsCleared })),
    };
  }

  isLegal(move: Move): boolean {
    if ('commands' in move) return true;
    if (move.rotation < 0 || move.rotation > 3) return false;
    const turned = rotations(this.wells[this.mover()].shape())[move.rotation];
    return move.column >= 0 && move.column + turned.split('/')[0].length <= WIDTH;
  }

  status(): Status {
    const survivors = this.wells.filter((well) => !well.hasLost()).length;
    return {
      turn: survivors < this.wells.length ? null : this.mover(),
      scores: this.wells.map((well) => well.score()),
      ranks: this.wells.map((well) => (well.hasLost() ? 1 + survivors : 1)),
    };
  }

  private mover(): number {
    return this.wells.findIndex((well) => well.commands === null);
  }

  /** All rows are sent before any come in, because both pieces may lock on the same tick. */
  private tick(): void {
    const locked = this.wells.filter((well) => well.falling.tick(well.rows, well.commands ?? []));
    for (const well of locked) {
      const sent = well.lock();
      this.wells.find((other) => other !== well)?.waiting.unshift(...sent);
    }
    for (const well of locked) well.carryOn();
  }
}
