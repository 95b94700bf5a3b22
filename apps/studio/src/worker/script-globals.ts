// What a TypeScript or JavaScript player finds around it in a worker, which many players use one after another.
import { inspect } from '#loupe';

/** A little more than the referee keeps, so that it can tell that something was cut. */
const CHARACTERS_PER_REQUEST = 33_000;
const BUILT_IN = [Object, Array, String, Number, Map, Set, Function, Promise].flatMap((kind) => [kind, kind.prototype]);

export function describe(value: unknown): string {
  return typeof value === 'string' ? value : inspect(value, { truncate: 2000, depth: 3 });
}

export interface Surroundings {
  /** They take the place of the worker's own globals of these names. */
  readonly globals: Readonly<Record<string, unknown>>;
  /** A request begins. */
  renew(): void;
  close(): void;
}

export function surroundings(print: (text: string) => void): Surroundings {
  let left = 0;
  const write = (text: unknown): void => {
    if (left > 0) print(String(text).slice(0, left));
    left -= String(text).length;
  };
  const log = (...values: unknown[]): void => void (left > 0 && write(`${values.map(describe).join(' ')}\n`));
  const timers: ReturnType<typeof setTimeout>[] = [];
  const timed =
    (start: (work: () => void, ms?: number) => ReturnType<typeof setTimeout>) =>
    (work: () => void, ms?: number): unknown =>
      timers[timers.push(start(work, ms)) - 1];
  const stream = { write };
  return {
    globals: {
      console: {
        ...Object.fromEntries(Object.keys(console).map((name) => [name, () => undefined])),
        ...Object.fromEntries(['log', 'info', 'debug', 'warn', 'error', 'table', 'dir'].map((name) => [name, log])),
        assert: (holds: unknown, ...values: unknown[]) => holds || log('Assertion failed', ...values),
      },
      process: { stdout: stream, stderr: stream, env: {}, argv: [] },
      setTimeout: timed((work, ms) => setTimeout(work, ms)),
      setInterval: timed((work, ms) => setInterval(work, ms)),
    },
    renew: () => void (left = CHARACTERS_PER_REQUEST),
    close: () => timers.forEach((timer) => clearTimeout(timer)),
  };
}

/** Gives a function that takes away the globals that players have made since, and undoes what they did to built-ins. */
export function rememberGlobals(): () => void {
  const names = new Set(Reflect.ownKeys(globalThis));
  const builtIn = [...BUILT_IN, Math, JSON].map(
    (object: object) => [object, Object.getOwnPropertyDescriptors(object)] as const,
  );
  return () => {
    for (const name of Reflect.ownKeys(globalThis)) if (!names.has(name)) Reflect.deleteProperty(globalThis, name);
    for (const [object, properties] of builtIn)
      for (const key of Reflect.ownKeys(object) as string[]) {
        const before = Object.hasOwn(properties, key) ? properties[key] : undefined;
        if (!before) Reflect.deleteProperty(object, key);
        else if (!Object.is(before.value, Reflect.getOwnPropertyDescriptor(object, key)?.value))
          Reflect.defineProperty(object, key, before);
      }
  };
}
