// Answers the referee's requests for a TypeScript or JavaScript player, in Node or in a page. What is used here is taken
// before the student's code can replace it.
import { LINE_FUNCTION } from '../line-parts.js';
import { MAX_FRAMES, type Inspection as Limits, type Request } from '../protocol.js';
import { functionsOf, type Exports } from './exports.js';
import type { Inspection } from './inspection.js';
import { readStack } from './stack.js';

const { stringify } = JSON;
const TOO_DEEP =
  'an object that contains itself, or a very long chain of objects, such as nodes that each keep their parent. Return only the fields that are asked for';

export type NumberedRequest = Request & { readonly id: number };

/** What the kit needs of the place where it runs. */
export interface KitHost {
  /** The functions of each service. */
  readonly services: Readonly<Record<string, readonly string[]>>;
  send(json: string): void;
  /** The referee's answer to a call that has just been sent. */
  receive(): unknown;
  seed(seed: number): void;
  inspect(limits: Limits): Promise<Inspection | undefined>;
  /** Runs the player's code from the top, or else `rewritten` in its place. */
  load(rewritten?: string): Promise<Exports>;
  /** Any value, as a programmer would print it. */
  describe(value: unknown): string;
}

export class ScriptKit {
  private player: Exports = {};
  /** The request being served, and the update within it. */
  private current: { id: number; update?: number } | undefined;
  private inspection: Inspection | undefined;

  constructor(private readonly host: KitHost) {}

  /** True after an `end` that went well, which is left for the caller to answer with `finish`. */
  async serve(request: NumberedRequest): Promise<boolean> {
    const serving = (this.current = { id: request.id });
    const reply = await this.answer(request, serving).catch((error: unknown) => this.failWith(error));
    if (reply && request.type === 'end') return true;
    try {
      if (reply) this.finish(reply);
    } catch (error) {
      this.fail(
        'bad-answer',
        /circular|cyclic|call stack size/.test(String(error)) ? TOO_DEEP : (error as Error).message,
      );
    }
    return false;
  }

  /** Answers the request, unless that has been done. It throws, having sent nothing, for what JSON cannot hold. */
  finish(reply: object): void {
    if (!this.current) return;
    this.host.send(stringify({ id: this.current.id, ...reply, recording: this.inspection?.recording() }, plain));
    this.current = undefined;
  }

  fail(kind: string, message: string, error?: Error): void {
    if (!this.current) return;
    const stack = readStack(error?.stack ?? '').slice(0, MAX_FRAMES);
    this.report(kind, message, this.inspection?.traceOf(stack, error) ?? stack);
  }

  failWith(thrown: unknown): void {
    if (!(thrown instanceof Error))
      return this.fail('exception', `it threw ${this.host.describe(thrown).slice(0, 500)}`);
    const text = `${thrown.name}: ${thrown.message}`;
    let kind = 'exception';
    if (thrown.message === 'Not written yet') kind = 'not-written';
    else if (/^RangeError.*call stack size|^InternalError: too much recursion/.test(text)) kind = 'recursion';
    else if (thrown instanceof RangeError && /allocation failed|Invalid string length/i.test(text)) kind = 'memory';
    else if (/^ReferenceError: prompt is not defined/.test(text)) kind = 'input';
    this.fail(kind, text, thrown);
  }

  /** Says where an inspected player is. The host then has to end it. */
  stop(kind: string): void {
    this.report(kind, '', this.inspection?.position() ?? []);
  }

  private report(kind: string, message: string, trace: readonly object[]): void {
    this.finish({ error: { kind, message, trace, update: this.current?.update }, busiest: this.inspection?.busiest() });
  }

  private async answer(request: Request, serving: { id: number; update?: number }): Promise<object> {
    this.inspection?.begin(request.type === 'init', request.record);
    const updates = 'updates' in request ? request.updates : [];
    for (let index = 0; index < updates.length; index++) {
      serving.update = index;
      const pending = this.call('update', [updates[index]]);
      if (pending instanceof Promise) await pending;
    }
    serving.update = undefined;
    switch (request.type) {
      case 'load':
        this.host.seed(request.seed);
        if (request.inspect) this.inspection = await this.host.inspect(request.inspect);
        this.inspection?.begin(true);
        this.player = await this.host.load(this.inspection?.code);
        return { functions: functionsOf(this.player) };
      case 'init':
        await this.call('init', [{ ...request.setup, ...this.services() }]);
        return {};
      case 'move':
        return { value: await this.call('move', []) };
      case 'ask':
        return { value: await this.call(request.name, request.args), busiest: this.inspection?.busiest() };
      case 'line': {
        const line = Reflect.get(globalThis, LINE_FUNCTION) as () => unknown;
        const result: unknown = await Reflect.apply(line, this.player, request.args ?? []);
        return result === line ? {} : { value: this.inspection?.stored(result) };
      }
      case 'hear':
        return {};
      case 'end':
        this.player = {};
        return {};
    }
  }

  private call(name: string, args: readonly unknown[]): unknown {
    return Reflect.apply(this.player[name] as () => unknown, this.player, args);
  }

  private services(): object {
    const { host } = this;
    const bind =
      (title: string) =>
      (...args: unknown[]): unknown => {
        host.send(stringify({ call: title, args }, plain));
        const { value, error } = host.receive() as { value?: unknown; error?: string };
        if (error !== undefined) throw new Error(error);
        return value;
      };
    return Object.fromEntries(
      Object.entries(host.services).map(([service, names]) => [
        service,
        Object.fromEntries(names.map((name) => [name, bind(`${service}.${name}`)])),
      ]),
    );
  }
}

function plain(_key: string, value: unknown): unknown {
  if (value instanceof Set) return [...value];
  if (typeof value === 'function') throw new TypeError('a function. To call it, put () after its name');
  if (typeof value === 'number' && !Number.isFinite(value)) throw new TypeError(`the number ${value}`);
  return value;
}
