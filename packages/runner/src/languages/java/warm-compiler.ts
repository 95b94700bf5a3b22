// A javac that stays for the next build. It only ever saves time: whatever goes wrong here, a new javac has the last word.
import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import path from 'node:path';
import { hardLimits } from '../../system/compiler.js';
import { spawnProgram } from '../../system/spawn.js';
import { watch } from '../../system/watch.js';

const LIMITS = { cpuSeconds: 15, memoryMb: 1024 };
const IDLE_MS = 30 * 60_000;

export interface Compiled {
  readonly status: number;
  readonly printed: string;
}

/** By their command. */
const idle = new Map<string, WarmCompiler[]>();

/** `command` starts the kit's Compiler. Undefined unless javac came to a verdict on the code. */
export async function compileWarm(
  command: readonly string[],
  env: NodeJS.ProcessEnv,
  args: readonly string[],
): Promise<Compiled | undefined> {
  const waiting = idle.get(command.join('\0')) ?? [];
  idle.set(command.join('\0'), waiting);
  let compiler = waiting.pop();
  while (compiler?.hasEnded) compiler = waiting.pop();
  compiler ??= new WarmCompiler(command, env);
  const compiled = await compiler.run(args);
  if (compiled && compiled.status <= 1) {
    waiting.push(compiler);
    return compiled;
  }
  compiler.end();
  return undefined;
}

/** It ends by itself when Ludus does, since its input then closes. */
class WarmCompiler {
  hasEnded = false;
  private readonly child: ChildProcess;
  private readonly timer = setTimeout(() => this.end(), IDLE_MS).unref();
  private received = '';
  private answer: ((line?: string) => void) | undefined;

  constructor(command: readonly string[], env: NodeJS.ProcessEnv) {
    const [program = '', ...args] = [...hardLimits(LIMITS), ...command];
    const cwd = path.dirname(command[0] ?? '.');
    this.child = spawnProgram(program, args, { cwd, env, stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
    this.child.on('error', () => this.end()).on('close', () => this.end());
    this.child.stdin?.on('error', () => undefined);
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      this.received += text;
      if (this.received.endsWith('}\n')) this.answer?.(this.received.slice(this.received.lastIndexOf('\n{')));
    });
  }

  async run(args: readonly string[]): Promise<Compiled | undefined> {
    const { child } = this;
    if (child.pid === undefined) return undefined;
    const handles = [child, child.stdin as Socket, child.stdout as Socket];
    for (const handle of handles) handle.ref();
    this.timer.refresh();
    this.received = '';
    const endWatch = watch(child.pid, LIMITS);
    const line = await new Promise<string | undefined>((resolve) => {
      this.answer = resolve;
      child.stdin?.write(`${JSON.stringify({ args })}\n`);
    });
    for (const handle of handles) handle.unref();
    return endWatch() || !line?.startsWith('\n{') ? undefined : (JSON.parse(line) as Compiled);
  }

  end(): void {
    this.hasEnded = true;
    clearTimeout(this.timer);
    if (this.child.pid !== undefined) this.child.kill('SIGKILL');
    this.answer?.();
  }
}
