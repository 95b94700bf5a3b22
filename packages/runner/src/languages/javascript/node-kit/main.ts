// Hosts one TypeScript or JavaScript player. It is bundled into kit.cjs, beside the player's own bundle.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import { inspect } from 'node:util';
import type { Inspection as Limits } from '../../../portable/protocol.js';
import { Inspection } from './inspect/inspection.js';
import { createLoader, functionsOf, type Exports, type KitSettings, type Loader } from './load.js';
import { capPrinting, renewPrinting } from './printing.js';
import { random, seedRandom } from './random.js';
import { readStack } from './stack.js';
import { checkProcess } from './traces.js';
import { receive, send } from './wire.js';

interface Request {
  readonly id: number;
  readonly type: 'load' | 'init' | 'move' | 'ask' | 'end';
  readonly seed?: number;
  readonly inspect?: Limits;
  readonly setup?: object;
  readonly updates?: readonly object[];
  readonly name?: string;
  readonly args?: readonly unknown[];
}

const TOO_DEEP =
  'an object that contains itself, or a very long chain of objects, such as nodes that each keep their parent. Return only the fields that are asked for';

const directory = path.dirname(process.argv[1] ?? '.');
const exit = process.exit.bind(process);
const { settings, load } = prepare();

let player: Exports = {};
/** The request being served, and the update within it. */
let current: { id: number; update?: number } | undefined;
let inspection: Inspection | undefined;
let readsInput = false;
/** Whether no player has run since the process was last known to be clean. */
let clean = true;

/** None of the player's code has run yet, so a failure here is ours. */
function prepare(): { settings: KitSettings; load: Loader } {
  try {
    const settings = JSON.parse(readFileSync(path.join(directory, 'kit.json'), 'utf8')) as KitSettings;
    return { settings, load: createLoader(directory, settings) };
  } catch (error) {
    send({ id: (receive() as Request | undefined)?.id, error: { kind: 'kit', message: String(error) } });
    return exit(1);
  }
}

function report(kind: string, message: string, trace: readonly object[]): void {
  if (current)
    send({ id: current.id, error: { kind, message, trace, update: current.update }, busiest: inspection?.busiest() });
  current = undefined;
}

function fail(kind: string, message: string, error?: Error): void {
  if (!current) return;
  const stack = readStack(error?.stack ?? '').slice(0, 50);
  report(kind, message, inspection?.traceOf(stack, error) ?? stack);
}

/** This throws nothing, since a `catch` in the player would swallow it. */
function stop(kind: string): void {
  report(kind, '', inspection?.position() ?? []);
  exit(1);
}

function failWith(thrown: unknown): void {
  if (!(thrown instanceof Error)) return fail('exception', `it threw ${inspect(thrown).slice(0, 500)}`);
  const text = `${thrown.name}: ${thrown.message}`;
  let kind = 'exception';
  if (thrown.message === 'Not written yet') kind = 'not-written';
  else if (thrown instanceof RangeError && /call stack size/.test(text)) kind = 'recursion';
  else if (thrown instanceof RangeError && /allocation failed|Invalid string length/i.test(text)) kind = 'memory';
  else if (/^ReferenceError: prompt is not defined/.test(text)) kind = 'input';
  fail(kind, text, thrown);
}

function call(name: string, args: readonly unknown[]): unknown {
  return Reflect.apply(player[name] as () => unknown, player, args);
}

function services(): object {
  const bind =
    (title: string) =>
    (...args: unknown[]): unknown => {
      send({ call: title, args });
      const { value, error } = (receive() ?? exit(0)) as { value?: unknown; error?: string };
      if (error !== undefined) throw new Error(error);
      return value;
    };
  return Object.fromEntries(
    Object.entries(settings.services).map(([service, names]) => [
      service,
      Object.fromEntries(names.map((name) => [name, bind(`${service}.${name}`)])),
    ]),
  );
}

async function answer(request: Request, serving: { update?: number }): Promise<object> {
  inspection?.begin(request.type === 'init');
  const updates = request.updates ?? [];
  for (let index = 0; index < updates.length; index++) {
    serving.update = index;
    const pending = call('update', [updates[index]]);
    if (pending instanceof Promise) await pending;
  }
  serving.update = undefined;
  switch (request.type) {
    case 'load':
      // Only a forged reply can have brought us here. The referee starts a new process in place of one that ends.
      if (!clean) exit(1);
      clean = false;
      seedRandom(request.seed ?? 0);
      if (request.inspect) inspection = await Inspection.of(path.join(directory, settings.file), request.inspect, stop);
      inspection?.begin(true);
      player = await load(inspection?.code);
      return { functions: functionsOf(player) };
    case 'init':
      await call('init', [{ ...request.setup, ...services() }]);
      return {};
    case 'move':
      return { value: await call('move', []) };
    case 'ask':
      return { value: await call(request.name ?? '', request.args ?? []), busiest: inspection?.busiest() };
    case 'end':
      player = {};
      return {};
  }
}

/** Serves requests until a match has ended. */
async function serve(): Promise<void> {
  for (let request = receive() as Request | undefined; request; request = receive() as Request | undefined) {
    renewPrinting();
    current = { id: request.id };
    const reply = await answer(request, current).catch(failWith);
    if (reply && request.type === 'end') return checkProcess(finish);
    try {
      if (reply && current) send({ id: request.id, ...reply });
    } catch (error) {
      fail('bad-answer', /circular|call stack size/.test(String(error)) ? TOO_DEEP : (error as Error).message);
    }
    current = undefined;
  }
  exit(0);
}

function finish(reusable: boolean): void {
  clean = reusable;
  send({ id: current?.id, reusable });
  current = undefined;
  void serve();
}

Error.stackTraceLimit = 50;
Math.random = random;
if (process.env.LUDUS_DEBUG_ROOT === undefined) capPrinting();
const stdin = Object.getOwnPropertyDescriptor(process, 'stdin');
Object.defineProperty(process, 'stdin', {
  ...stdin,
  get: () => ((readsInput = true), stdin?.get?.call(process) as unknown),
});
process.on('uncaughtException', (error) => (failWith(error), exit(1)));
// Node has nothing left to wait for, yet the player has not answered.
process.on('beforeExit', () => fail(readsInput ? 'input' : 'stuck', ''));
process.on('exit', (code) => fail('exit', `process.exit(${code})`, new Error()));
void serve();
