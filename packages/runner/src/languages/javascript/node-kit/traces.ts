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

interface Property {
  readonly key: PropertyKey;
  readonly getter: unknown;
  readonly value: unknown;
}

interface Contents {
  readonly prototype: object | null;
  readonly properties: readonly Property[];
}

const watched = new Map<object, Contents>();
let marked = false;

function contents(object: object): Contents {
  const properties = ownKeys(object).map((key): Property => {
    const descriptor = getOwnPropertyDescriptor(object, key);
    return { key, getter: descriptor?.get, value: descriptor?.value };
  });
  return { prototype: getPrototypeOf(object), properties };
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
  for (const [object, before] of watched) if (!isUnchanged(object, before)) return false;
  return true;
}

/** This runs after every match, so it asks for a descriptor only where reading the property would run a getter. */
function isUnchanged(object: object, { prototype, properties }: Contents): boolean {
  if (getPrototypeOf(object) !== prototype || ownKeys(object).length !== properties.length) return false;
  for (let i = 0; i < properties.length; i++) {
    const { key, getter, value } = properties[i] as Property;
    const same = getter
      ? getOwnPropertyDescriptor(object, key)?.get === getter
      : is((object as Record<PropertyKey, unknown>)[key], value);
    if (!same) return false;
  }
  return true;
}
