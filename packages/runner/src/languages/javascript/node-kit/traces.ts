// Running a player's file again gives it fresh variables, but not a fresh process. So all that a player can reach is
// either in a snapshot, which is compared after each match, or behind a tripwire.
import { createRequire } from 'node:module';
import process from 'node:process';
import { setImmediate } from 'node:timers';
import { inspect } from 'node:util';
import { promiseHooks } from 'node:v8';
import { Snapshot } from './snapshot.js';
import { isSpent, spend, wired, wireFunctionConstructors, wireGlobal, wireObject } from './tripwires.js';

/** Globals that syntax alone leads to, or that the kit uses. */
const ALWAYS =
  /^(global|globalThis|Object|Function|Array|String|Number|Boolean|Symbol|BigInt|RegExp|Promise|\w*Error|Math|JSON|Reflect|Set|Map|console|performance|process)$/;
/** Globals that keep no hidden state. To keep the snapshot small, it has only those that the player's code names. */
const IF_NAMED =
  /^(\w+Array|ArrayBuffer|DataView|Date|WeakMap|WeakSet|Proxy|Iterator|parse(Int|Float)|is(NaN|Finite)|(en|de)codeURI\w*|structuredClone)$/;
const HTTP_CLASSES = 'FormData Headers Request Response MessageEvent CloseEvent ErrorEvent WebSocket EventSource'.split(
  ' ',
);
const STATELESS_MODULES = ['assert', 'assert/strict', 'path'];
/** Promises that may still be made or settled after a match, before we take it that they never end. */
const LAST_PROMISES = 1000;

const modules = Object.create(null) as Record<string, unknown>;
let snapshot: Snapshot | undefined;

/** Takes the process as it is now for clean. `given` is what the kit itself hands to the player. */
export function watchProcess(code: string, given: readonly unknown[]): void {
  settleLazyGlobals(code);
  const roots = [globalThis, ...given, ...hiddenBuiltins(), ...wireHostObjects()];
  if (code.includes('structuredClone')) roots.push(structuredClone, DOMException);
  for (const name of STATELESS_MODULES) {
    if (!code.includes(`${name}")`)) continue;
    roots.push((modules[name] = modules[`node:${name}`] = createRequire(process.execPath)(name) as unknown));
  }
  wireFunctionConstructors();
  for (const name of Object.getOwnPropertyNames(globalThis))
    if (!ALWAYS.test(name) && !(IF_NAMED.test(name) && code.includes(name))) wireGlobal(name);
  snapshot = new Snapshot(roots, wired);
}

/** From Node 22 on, a mere look at some globals loads a library, which would trip those that are wired by then. */
function settleLazyGlobals(code: string): void {
  if (parseInt(process.versions.node, 10) < 22) return;
  // That for HTTP is slow to load, and goes on working for a while. Code that names none of its classes does without.
  if (!HTTP_CLASSES.some((name) => code.includes(name)))
    for (const name of HTTP_CLASSES) Reflect.deleteProperty(globalThis, name);
  Object.getOwnPropertyDescriptors(globalThis);
}

/** A built-in module that can be used without spending the process. */
export function watchedModule(name: string): unknown {
  return typeof name === 'string' ? modules[name] : undefined;
}

/** Lets what the player left pending run out, and then says, once, whether another match can start afresh. */
export function checkProcess(report: (clean: boolean) => void): void {
  if (isSpent()) return report(false);
  let promises = 0;
  const count = (): void => {
    if (++promises !== LAST_PROMISES) return;
    spend();
    report(false);
  };
  const stop = promiseHooks.createHook({ init: count, before: count }) as () => void;
  process.on('unhandledRejection', spend);
  setImmediate(() => {
    if (promises >= LAST_PROMISES) return;
    stop();
    process.off('unhandledRejection', spend);
    if (!snapshot?.holds()) spend();
    report(!isSpent());
  });
}

/** Leaves free what ordinary players use: printing and clocks. Returns those parts. */
function wireHostObjects(): object[] {
  const pick = <T extends object>(object: T, ...names: (keyof T)[]): Record<string, unknown> =>
    Object.fromEntries(names.map((name) => [name, object[name]]));
  const printing = pick(console, 'log', 'info', 'debug', 'warn', 'error');
  const clock = { now: performance.now.bind(performance), timeOrigin: performance.timeOrigin };
  const writing = pick(process.stdout, 'write');
  const stream = wireObject(process.stdout, writing);
  const facts = {
    ...pick(process, 'pid', 'platform', 'version', 'argv', 'env', 'hrtime', 'uptime', 'cpuUsage', 'memoryUsage'),
    stdout: stream,
    stderr: stream,
  };
  const globals = {
    console: wireObject(console, printing),
    performance: wireObject(performance, clock),
    process: wireObject(process, facts),
  };
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, writable: true });
  const hooks = createRequire(process.execPath)('node:perf_hooks') as object;
  modules.perf_hooks = modules['node:perf_hooks'] = wireObject(hooks, { performance: globals.performance });
  modules.process = modules['node:process'] = globals.process;
  return [printing, clock, writing, facts];
}

/** What a player can reach, though no property of a global leads there. */
function hiddenBuiltins(): unknown[] {
  const { prepareStackTrace } = Error;
  Error.prepareStackTrace = (_, sites) => sites[0];
  const callSite: unknown = new Error().stack;
  Error.prepareStackTrace = prepareStackTrace;
  const { Iterator } = globalThis as { Iterator?: { from(source: object): { drop(count: number): object } } };
  const wrapped = Iterator?.from({ next: () => ({ done: true }) });
  return [
    [[].values(), new Map().values(), new Set().values(), ''[Symbol.iterator](), ''.matchAll(/^/g)],
    [wrapped, wrapped?.drop(0), callSite, Uint8Array],
    [async () => undefined, function* () {}, async function* () {}],
    // An object that says how it is to be printed is handed these.
    [inspect, inspect.defaultOptions],
  ].flat();
}
