import type { ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { shownName } from '@ludus/core';
import { languageNamed } from '../languages/index.js';
import { underTester } from '../languages/whole/index.js';
import type { Ending, Listener, Runtime, Transport, Usage } from '../portable/transport.js';
import type { Conditions } from '../portable/limits.js';
import type { Program } from '../portable/types.js';
import { Printout } from '../portable/printout.js';
import { Traffic } from '../portable/traffic.js';
import { removeCgroup } from '../system/cgroups.js';
import { noteHandled } from '../system/garbage.js';
import { Gauge } from '../system/gauge.js';
import { removeLent } from '../system/lent-folder.js';
import { killTree, noteProcess, signal } from '../system/reaper.js';
import { spawnProgram } from '../system/spawn.js';
import { HAS_CPU_CLOCK, isStopped, threadBusyMs } from '../system/usage.js';
import { confine, READY_FD, type Command } from './confine.js';
import { Leftovers } from './leftovers.js';
import { runtimeOf } from './runtime.js';

/** A player in a child process, which speaks the protocol over pipes. */
export class PlayerProcess implements Transport {
  readonly runtime: Runtime;
  listener: Listener | undefined;
  ending: Ending | undefined;
  private readonly child: ChildProcess;
  private readonly input: Writable;
  private readonly wrappers: number;
  private readonly echo: boolean;
  private readonly isTester: boolean;
  private readonly endsChildren: boolean;
  private readonly gauge: Gauge | undefined;
  private readonly printout = new Printout();
  private readonly traffic = new Traffic({
    onMessage: (message) => this.listener?.onMessage(message) ?? false,
    onPrint: (text) => this.print(text),
    onExcess: (cap) => this.end({ how: 'overflowed', cap }),
  });
  private leftovers: Leftovers | undefined;
  private hasLentChanged: (() => boolean) | undefined;
  /** Until then, nothing of the player's has run. */
  private ready: boolean;
  private killed = false;

  constructor(program: Program, conditions: Conditions) {
    const language = underTester(languageNamed(program.language), program.recipe.whole);
    const launch = language.launch({ ...program, name: shownName(program.name) }, conditions);
    this.runtime = runtimeOf(program, language, launch);
    const command = confine(program, launch, conditions);
    const onStdio = launch.channel === 'stdio';
    this.wrappers = command.wrappers;
    this.isTester = launch.isTester ?? false;
    this.endsChildren = launch.endsChildren ?? false;
    this.ready = !command.saysReady;
    this.echo = conditions.debug ?? false;
    this.child = start(command, onStdio, conditions);
    this.child.on('error', (error) => this.end({ how: 'unspawned', error }));
    const { pid } = this.child;
    const stdio: readonly (Readable | Writable | null | undefined)[] | undefined = this.child.stdio;
    // Out of descriptors, Node makes no pipes at all.
    if (!stdio) throw new Error(`Could not start ${program.name}: this machine has too many files open.`);
    if (pid !== undefined && HAS_CPU_CLOCK)
      this.gauge = new Gauge(pid, command.cgroup, command.lent ? 0 : (command.copy?.bytes ?? 0) / 2 ** 20);
    if (this.echo) process.stderr.write(`${launch.debugHelp ?? `${program.name} is running as process ${pid}.`}\n`);

    for (const stream of stdio) stream?.on('error', () => undefined);
    const textOf = (descriptor: number): Readable => (stdio[descriptor] as Readable).setEncoding('utf8');
    this.input = stdio[onStdio ? 0 : 3] as Writable;
    textOf(onStdio ? 1 : 4).on('data', (text: string) => this.receive(text));
    for (const descriptor of onStdio ? [2] : [1, 2])
      textOf(descriptor).on('data', (text: string) => {
        noteHandled(text.length, 'received');
        this.traffic.print(text);
      });
    for (const [index, content] of command.inputs?.entries() ?? []) {
      const pipe = stdio[READY_FD + 1 + index] as Writable;
      pipe.end(content).on('finish', () => pipe.destroy());
    }
    if (command.saysReady) {
      // The first request waits, so that the sandbox is seen before the player can touch it.
      this.input.cork();
      textOf(READY_FD).once('data', () => this.onReady(launch.runtime, command));
    }
    this.child.on('close', (code, signal) => this.onExit(code, signal));
    this.child.on('exit', (code, exitSignal) => {
      if (pid === undefined) return;
      // Its children may hold the pipes open. If one has left the group too, do not wait for it.
      if (process.platform !== 'win32') signal(-pid, 'SIGKILL');
      this.guard(() => this.gauge?.close());
      noteProcess({ pid, alive: false });
      // After a pause of our own, the pipes have to be read before the timer is believed.
      setTimeout(() => setImmediate(() => this.onExit(code, exitSignal)), 500).unref();
    });
  }

  get alive(): boolean {
    return !this.ending && !this.killed;
  }

  get tail(): string {
    return this.printout.tail;
  }

  send(message: object): void {
    const line = `${JSON.stringify(message)}\n`;
    noteHandled(line.length, 'sent');
    if (this.traffic.maySend(line.length, this.input.writableLength)) this.input.write(line);
  }

  /** The sandbox's own processes are not counted. */
  usage(thorough = false): Usage | undefined {
    const usage = this.gauge?.read(thorough);
    const pids = usage?.pids.slice(this.wrappers) ?? [];
    // A tester that its program has stopped would only sit out its time limit, which is long.
    if (this.isTester && pids[0] !== undefined && isStopped(pids[0])) signal(pids[0], 'SIGKILL');
    return usage && { ...usage, pids };
  }

  countedMs(): number | undefined {
    return this.gauge?.countedMs();
  }

  /** Readies it for another match. It is ended instead if the last one left a process or a file in the sandbox. */
  renew(): void {
    this.takeOutput();
    this.traffic.renew();
    this.guard(() => {
      if (this.hasLentChanged?.()) this.kill();
      if (!this.leftovers) return;
      const processes = this.usage()?.pids.length ?? 0;
      if (this.leftovers.found || processes > 1 + this.runtime.overhead.processes) this.kill();
    });
  }

  /** It may be idle for long. */
  rest(): void {
    this.gauge?.rest();
  }

  hostBusyMs(): number {
    return threadBusyMs();
  }

  /** Printing comes down another pipe, which may have filled since this turn looked. The next turn reads it. */
  afterOutput(callback: () => void): void {
    setImmediate(() => setImmediate(callback));
  }

  takeOutput(): string {
    return this.printout.take();
  }

  interrupt(): boolean {
    const { pid } = this.child;
    // Before it is ready there is no kit to ask, and the signal would look like a sandbox that had failed.
    if (pid === undefined || process.platform === 'win32' || !this.alive || !this.ready) return false;
    for (const target of this.usage()?.pids ?? [-pid]) signal(target, 'SIGINT');
    return true;
  }

  kill(): void {
    if (this.killed) return;
    this.killed = true;
    const { pid, exitCode, signalCode, stdio } = this.child;
    if (pid !== undefined && exitCode === null && signalCode === null) {
      if (this.endsChildren) signal(pid, 'SIGKILL');
      else killTree(pid);
    }
    for (const stream of stdio ?? []) stream?.destroy();
  }

  /** For work that pipes and timers call for. What it throws is a failure of ours, which must not end the thread. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.end({ how: 'unspawned', error: error as Error });
    }
  }

  private onReady(mounted: readonly string[], { copy, lent }: Command): void {
    this.ready = true;
    this.guard(() => {
      if (lent) this.hasLentChanged = copy?.watch(lent.folder);
      const first = this.wrappers > 0 ? this.gauge?.read().pids[this.wrappers - 1] : undefined;
      if (!this.gauge || first === undefined) return;
      this.leftovers = new Leftovers(first, mounted, copy);
      this.gauge.scratch = this.leftovers.scratch;
    });
    this.input.uncork();
  }

  private onExit(code: number | null, signal: string | null): void {
    const ours = (cause: string): void => this.end({ how: 'unspawned', error: new Error(cause) });
    const isExplained = this.killed || this.gauge?.ranOutOfMemory;
    if (!isExplained && !this.ready)
      ours(`its limits or its sandbox could not be set up (${this.tail.trim() || (signal ?? `exit status ${code}`)}).`);
    // A player cannot name the outer bubblewrap, which passes the player's own signal on as a status.
    else if (!isExplained && signal && this.wrappers > 0) ours(`its sandbox was ended from outside, by ${signal}.`);
    else this.end({ how: 'exited', code, signal });
  }

  private end(ending: Ending): void {
    if (this.ending) return;
    this.ending = ending;
    this.print(this.traffic.takeUnfinished());
    this.listener?.onEnd(ending);
    this.kill();
  }

  private receive(text: string): void {
    noteHandled(text.length, 'received');
    // The answers to calls that came together leave together.
    if (text.indexOf('\n', 1) === text.length - 1) return this.traffic.receive(text);
    this.input.cork();
    this.traffic.receive(text);
    this.input.uncork();
  }

  private print(text: string): void {
    if (this.echo) process.stderr.write(text);
    else this.printout.add(text);
  }
}

function start(
  { argv, cwd, env, saysReady, inputs = [], cgroup, lent }: Command,
  onStdio: boolean,
  { account }: Conditions,
): ChildProcess {
  const [command = '', ...args] = argv;
  const piped = [onStdio, true, true, !onStdio, !onStdio, saysReady, ...inputs.map(() => true)];
  let child: ChildProcess | undefined;
  try {
    child = spawnProgram(command, args, {
      cwd,
      env,
      ...account,
      stdio: piped.slice(0, piped.lastIndexOf(true) + 1).map((wanted) => (wanted ? 'pipe' : 'ignore')),
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    return child;
  } finally {
    if (child?.pid === undefined) {
      cgroup?.folders.forEach(removeCgroup);
      if (lent) removeLent(lent);
    } else noteProcess({ pid: child.pid, alive: true, cgroups: cgroup?.folders, lent });
  }
}
