import { languageNamed } from '../languages/index.js';
import type { Conditions } from '../portable/limits.js';
import type { Transport, Transports } from '../portable/transport.js';
import type { Program } from '../portable/types.js';
import { PlayerProcess } from './player-process.js';

/** So many of the latest are likely to play again at once. */
const LATEST = 2;
const IS_WINDOWS = process.platform === 'win32';
/** Python cannot fork there, so each case takes a new process. The next one starts while this one is at work. */
const SPARES_WITHOUT_FORK = 1;
const MOST_SPARES = 4;

/** Idle processes, each kept for the one program that it has run. The longest unused goes first. */
export class WarmProcesses implements Transports<Program> {
  private idle: { readonly key: string; readonly process: PlayerProcess }[] = [];
  /** Started ahead, and not yet used. */
  private spares: { readonly key: string; readonly process: PlayerProcess }[] = [];
  private started: PlayerProcess[] = [];

  constructor(private readonly capacity: number) {}

  start(program: Program, conditions: Conditions): Transport {
    const key = keyOf(program, conditions);
    const spare = this.spares.find((one) => one.key === key && one.process.alive);
    this.spares = this.spares.filter((one) => one !== spare);
    const taken = spare?.process ?? this.launch(program, conditions);
    if (IS_WINDOWS && program.language === 'python') this.startAhead(program, conditions, SPARES_WITHOUT_FORK);
    return taken;
  }

  /**
   * Has so many processes ready for this program. Nothing limits a spare, so this is
   * only for our own kits, which run none of the player's code until they are asked to.
   */
  startAhead(program: Program, conditions: Conditions, count: number): void {
    if (program.language === 'command' || program.recipe.whole !== undefined || conditions.debug) return;
    const key = keyOf(program, conditions);
    const ready = [...this.idle, ...this.spares].filter((one) => one.key === key && one.process.alive).length;
    for (let more = ready; more < count; more++) this.spares.push({ key, process: this.launch(program, conditions) });
    for (const { process } of this.spares.splice(0, this.spares.length - MOST_SPARES)) process.kill();
  }

  private launch(program: Program, conditions: Conditions): PlayerProcess {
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
    for (const { process } of [...this.idle.splice(0), ...this.spares.splice(0)]) process.kill();
  }

  /** Ends those that are playing too. */
  endAll(): void {
    for (const process of this.started.splice(0)) process.kill();
  }
}

function keyOf(
  { directory, root, language }: Program,
  { limits, sandbox, account, debug, inspect, apart = false }: Conditions,
): string {
  const differs = Boolean(inspect && languageNamed(language).launchesToInspect);
  return [directory, root, limits.memoryMb, sandbox, account?.uid, account?.gid, debug, differs, apart].join('\0');
}
