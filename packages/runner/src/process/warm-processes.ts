import { languageNamed } from '../languages/index.js';
import type { Conditions } from '../portable/limits.js';
import type { Transport, Transports } from '../portable/transport.js';
import type { Program } from '../portable/types.js';
import { PlayerProcess } from './player-process.js';

/** So many of the latest are likely to play again at once. */
const LATEST = 2;

/** Idle processes, each kept for the one program that it has run. The longest unused goes first. */
export class WarmProcesses implements Transports<Program> {
  private idle: { readonly key: string; readonly process: PlayerProcess }[] = [];
  private started: PlayerProcess[] = [];

  constructor(private readonly capacity: number) {}

  start(program: Program, conditions: Conditions): Transport {
    const process = new PlayerProcess(program, conditions);
    this.started = [...this.started.filter(({ alive }) => alive), process];
    return process;
  }

  reuse(program: Program, conditions: Conditions): Transport | undefined {
    const key = keyOf(program, conditions);
    const found = this.idle.findLast((entry) => entry.key === key && entry.process.alive);
    this.idle = this.idle.filter((entry) => entry !== found && entry.process.alive);
    found?.process.renew();
    return found?.process.alive ? found.process : undefined;
  }

  giveBack(process: PlayerProcess, program: Program, conditions: Conditions): void {
    this.idle.push({ key: keyOf(program, conditions), process });
    this.idle.at(-1 - LATEST)?.process.rest();
    if (this.idle.length > this.capacity) this.idle.shift()?.process.kill();
  }

  close(): void {
    for (const { process } of this.idle.splice(0)) process.kill();
  }

  /** Ends those that are playing too. */
  endAll(): void {
    for (const process of this.started.splice(0)) process.kill();
  }
}

function keyOf(
  { directory, root, language }: Program,
  { limits, sandbox, account, debug, inspect }: Conditions,
): string {
  const differs = Boolean(inspect && languageNamed(language).launchesToInspect);
  return [directory, root, limits.memoryMb, sandbox, account?.uid, account?.gid, debug, differs].join('\0');
}
