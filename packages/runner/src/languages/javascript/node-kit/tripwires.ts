// Much of Node keeps state that no snapshot can see. A player may use all of it, but doing so spends the process.
import { sendSpent } from './wire.js';

const { apply, construct, defineProperty, get, set } = Reflect;
const { hasOwn } = Object;

/** The proxies made here. Looking into one would trip it. */
export const wired = new Set<unknown>();
let spent = false;

/** The referee hears of it before the player gets what it asked for, and so before it could forge a reply. */
export function spend(): void {
  if (!spent) sendSpent();
  spent = true;
}

export function isSpent(): boolean {
  return spent;
}

/** Reading or writing this global spends the process, and puts the global back as it was. */
export function wireGlobal(name: string): void {
  const global = globalThis;
  const original = Object.getOwnPropertyDescriptor(global, name);
  if (!original?.configurable) return;
  Object.setPrototypeOf(original, null);
  const trip = (): void => {
    spend();
    defineProperty(global, name, original);
  };
  defineProperty(global, name, {
    get: (): unknown => (trip(), get(global, name)),
    set: (value) => (trip(), set(global, name, value)),
  });
}

/** Stands in for an object. Anything but reading one of the `harmless` properties spends the process. */
export function wireObject<T extends object>(target: T, harmless: Readonly<Record<string, unknown>>): T {
  const traps = Object.create(null) as Record<string, unknown>;
  for (const name of Object.getOwnPropertyNames(Reflect)) {
    const operation = get(Reflect, name) as () => unknown;
    traps[name] = (...args: unknown[]): unknown => (spend(), apply(operation, undefined, args));
  }
  traps.set = (_: T, key: string, value: unknown) => (spend(), set(target, key, value));
  traps.get = (_: T, key: string): unknown => {
    if (!spent && hasOwn(harmless, key)) return harmless[key];
    spend();
    return get(target, key);
  };
  const proxy = new Proxy(target, traps);
  wired.add(proxy);
  return proxy;
}

/** Code that is made from text can import any module, so making some spends the process. */
export function wireFunctionConstructors(): void {
  const traps = Object.assign(Object.create(null) as ProxyHandler<FunctionConstructor>, {
    apply: (target: FunctionConstructor, self: unknown, args: string[]) => (spend(), apply(target, self, args)),
    construct: (target: FunctionConstructor, args: string[], made: FunctionConstructor) => (
      spend(),
      construct(target, args, made)
    ),
  });
  const plain = new Proxy(Function, traps);
  for (const { constructor } of [async () => undefined, function* () {}, async function* () {}]) {
    Object.setPrototypeOf(constructor, plain);
    defineProperty(constructor.prototype as object, 'constructor', {
      value: new Proxy(constructor as FunctionConstructor, traps),
    });
  }
  Function.prototype.constructor = globalThis.Function = plain;
}
