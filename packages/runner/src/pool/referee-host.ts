import { loadGame } from '../games.js';
import type { Conditions } from '../portable/limits.js';
import { Referee } from '../portable/referee.js';
import type { GamePackage, Program } from '../portable/types.js';
import { WarmProcesses } from '../process/warm-processes.js';
import { threadCpuMs } from '../system/usage.js';

/** A referee whose players are processes on this machine, which it keeps warm. */
export class RefereeHost extends Referee<Program, GamePackage> {
  private readonly warm: WarmProcesses;

  constructor(warmProcesses = 8) {
    const transports = new WarmProcesses(warmProcesses);
    super({ transports, loadGame, cpuMs: threadCpuMs });
    this.warm = transports;
  }

  /** Starts processes that later jobs of this program will take. */
  startAhead(program: Program, conditions: Conditions, count: number): void {
    this.warm.startAhead(program, conditions, count);
  }

  close(): void {
    this.warm.close();
  }

  /** Unlike `close`, this also ends players in the middle of a job, whose outcome then means nothing. */
  endAll(): void {
    this.warm.endAll();
  }
}
