// Running a player's file again gives it fresh variables, but not a fresh process. This notices whatever a match may
// have left behind, so that the process is replaced before the next.
const { getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
const { is } = Object;

/** Built-in modules that keep no state of their own between calls. */
const STATELESS = new Set([
  'assert',
  'assert/strict',
  'crypto',
  'events',
  'path',
  'perf_hooks',
  'process',
  'url',
  'util',
]);
const WATCHED =
  'Object Array Function String Number Boolean Symbol BigInt Math JSON Reflect Map Set WeakMap WeakSet Promise RegExp Date Error Int8Array Int32Array Uint8Array Float64Array console performance process';

const watched = new Map<object, unknown[]>();
let marked = false;

function contents(object: object): unknown[] {
  const list: unknown[] = [getPrototypeOf(object)];
  for (const key of ownKeys(object)) {
    const descriptor = getOwnPropertyDescriptor(object, key);
    list.push(key, descriptor?.get ?? descriptor?.value);
  }
  return list;
}

function watch(object: unknown): void {
  const isObject = typeof object === 'function' || (typeof object === 'object' && object !== null);
  if (isObject && !watched.has(object)) watched.set(object, contents(object));
}

/** Takes the process as it is now for clean. */
export function watchProcess(): void {
  // A timer can outlive its match, even unreferenced.
  for (const name of ['setTimeout', 'setInterval', 'setImmediate'] as const) {
    const original = globalThis[name];
    Reflect.set(
      globalThis,
      name,
      new Proxy(original, { apply: (target, self, args) => (leaveTrace(), Reflect.apply(target, self, args)) }),
    );
  }
  // These two replace themselves when first used.
  for (const name of ['performance', 'structuredClone']) Reflect.get(globalThis, name);
  for (const name of WATCHED.split(' ')) {
    const value = Reflect.get(globalThis, name) as { prototype?: object };
    watch(value);
    watch(value.prototype);
  }
  watch(globalThis);
  watch(process.env);
  watch(Reflect.get(process, '_events'));
}

export function noteBuiltin(name: string, module: unknown): void {
  if (STATELESS.has(name.replace(/^node:/, ''))) watch(module);
  else leaveTrace();
}

export function leaveTrace(): void {
  marked = true;
}

export function isClean(): boolean {
  if (marked) return false;
  for (const [object, before] of watched) {
    const now = contents(object);
    if (now.length !== before.length) return false;
    for (let i = 0; i < now.length; i++) if (!is(now[i], before[i])) return false;
  }
  return true;
}
