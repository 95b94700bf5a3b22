import { spawn, type ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { languageNamed } from '../languages/index.js';
import type { Ending, Listener, Runtime, Transport, Usage } from '../portable/transport.js';
import { OUTPUT_PER_REQUEST, type Conditions } from '../portable/limits.js';
import type { Program } from '../portable/types.js';
import { MAX_LINE, parseMessage } from '../portable/protocol.js';
import { killTree, noteProcess, signal } from '../system/reaper.js';
import { HAS_CPU_CLOCK, readUsage, threadBusyMs } from '../system/usage.js';
import { confine } from './confine.js';
import { runtimeOf } from './runtime.js';

const TAIL = 6000;

/** A player in a child process, which speaks the protocol over pipes. */
export class PlayerProcess implements Transport {
  readonly runtime: Runtime;
  listener: Listener | undefined;
  ending: Ending | undefined;
  tail = '';
  private readonly child: ChildProcess;
  private readonly input: Writable;
  private readonly wrappers: number;
  private readonly echo: boolean;
  private partial = '';
  private output = '';
  private cut = false;
  private killed = false;

  constructor(program: Program, conditions: Conditions) {
    const language = languageNamed(program.language);
    const launch = language.launch(program, conditions);
    this.runtime = runtimeOf(program, language, launch);
    const { argv, cwd, env, wrappers } = confine(program, launch, conditions);
    const [command = '', ...args] = argv;
    const onStdio = launch.channel === 'stdio';
    this.wrappers = wrappers;
    this.echo = conditions.debug ?? false;
    this.child = spawn(command, args, {
      cwd,
      env,
      ...conditions.account,
      stdio: onStdio ? 'pipe' : ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    this.child.on('error', (error) => this.end({ how: 'unspawned', error }));
    const { pid, stdio } = this.child;
    // Out of descriptors, Node makes no pipes at all.
    if (!stdio) throw new Error(`Could not start ${program.name}: this machine has too many files open.`);
    if (pid !== undefined) noteProcess({ pid, alive: true });
    if (this.echo) process.stderr.write(`${launch.debugHelp ?? `${program.name} is running as process ${pid}.`}\n`);

    this.input = stdio[onStdio ? 0 : 3] as Writable;
    const replies = stdio[onStdio ? 1 : 4] as Readable;
    for (const stream of stdio) stream?.on('error', () => undefined);
    replies.setEncoding('utf8').on('data', (text: string) => this.receive(text));
    for (const stream of onStdio ? [stdio[2]] : [stdio[1], stdio[2]])
      stream?.setEncoding('utf8').on('data', (text: string) => this.print(text));
    this.child.on('close', (code, signal) => this.end({ how: 'exited', code, signal }));
    this.child.on('exit', (code, exitSignal) => {
      if (pid === undefined) return;
      // Its children may hold the pipes open. If one has left the group too, do not wait for it.
      if (process.platform !== 'win32') signal(-pid, 'SIGKILL');
      noteProcess({ pid, alive: false });
      setTimeout(() => this.end({ how: 'exited', code, signal: exitSignal }), 500).unref();
    });
  }

  get alive(): boolean {
    return !this.ending && !this.killed;
  }

  send(message: object): void {
    this.input.write(`${JSON.stringify(message)}\n`);
  }

  /** The sandbox's own processes are not counted. */
  usage(thorough = false): Usage | undefined {
    if (!HAS_CPU_CLOCK || this.child.pid === undefined) return undefined;
    const usage = readUsage(this.child.pid, thorough);
    return this.wrappers === 0 ? usage : { ...usage, pids: usage.pids.slice(this.wrappers) };
  }

  hostBusyMs(): number {
    return threadBusyMs();
  }

  /** Printing comes down another pipe, which has been read by the end of this turn. */
  afterOutput(callback: () => void): void {
    setImmediate(callback);
  }

  takeOutput(): string {
    const output = this.cut ? `${this.output}\n[The rest of this output was cut.]\n` : this.output;
    this.output = this.tail = '';
    this.cut = false;
    return output;
  }

  interrupt(): boolean {
    const { pid } = this.child;
    if (pid === undefined || process.platform === 'win32' || !this.alive) return false;
    for (const target of this.usage()?.pids ?? [-pid]) signal(target, 'SIGINT');
    return true;
  }

  kill(): void {
    if (this.killed) return;
    this.killed = true;
    const { pid, exitCode, signalCode, stdio } = this.child;
    if (pid !== undefined && exitCode === null && signalCode === null) killTree(pid);
    for (const stream of stdio ?? []) stream?.destroy();
  }

  private end(ending: Ending): void {
    if (this.ending) return;
    this.ending = ending;
    this.print(this.partial);
    this.listener?.onEnd(ending);
    this.kill();
  }

  private receive(text: string): void {
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      const line = this.partial + text.slice(start, end);
      this.partial = '';
      start = end + 1;
      const message = parseMessage(line);
      if (line !== '' && (!message || !this.listener?.onMessage(message))) this.print(`${line}\n`);
    }
    this.partial += text.slice(start);
    if (this.partial.length <= MAX_LINE) return;
    this.partial = '';
    this.end({ how: 'overflowed' });
  }

  private print(text: string): void {
    if (this.echo) return void process.stderr.write(text);
    const room = OUTPUT_PER_REQUEST - this.output.length;
    if (room > 0) this.output += text.slice(0, room);
    this.cut ||= text.length > room;
    this.tail = (this.tail + text.slice(-TAIL)).slice(-TAIL);
  }
}
