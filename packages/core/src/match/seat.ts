import type { Checked } from '../checked.js';
import type { Fault } from '../fault.js';
import type { BaseSetup, BaseUpdate, Player } from '../player.js';
import type { Schemas } from '../schemas.js';
import { quote } from '../words.js';

export interface Reply {
  readonly value?: unknown;
  readonly fault?: Fault;
  /** Which of the request's updates the fault came from, if it came from one. */
  readonly faultyUpdate?: number;
  /** The time that the player was charged. */
  readonly ms?: number;
  readonly output?: string;
}

/** Answers one call of a service function. */
export type CallService = (service: string, name: string, args: readonly unknown[]) => Checked<unknown>;

/**
 * The match loop's line to one player, wherever it runs. Each request first delivers the updates that have queued up,
 * so that a move costs one round trip. After a fault in `init`, `move` or `end`, nothing more is asked.
 */
export interface Seat {
  init(setup: BaseSetup, callService: CallService): Promise<Reply>;
  move(updates: readonly BaseUpdate[]): Promise<Reply>;
  /** Whether the player has a function for this question. Known after `init`. */
  answers(question: string): boolean;
  ask(question: string, args: readonly unknown[], updates: readonly BaseUpdate[]): Promise<Reply>;
  end(updates: readonly BaseUpdate[]): Promise<Reply>;
}

/**
 * Seats a player in this process, with no limits. A trusted player is one of ours: what it throws is our bug, and is
 * never turned into a fault. Any other gets copies of everything, as it would in a process of its own.
 */
export function seatPlayer(player: Player, schemas: Schemas, trusted: boolean, now?: () => number): Seat {
  const give = trusted ? <T>(value: T): T => value : copy;

  async function request(name: string, updates: readonly BaseUpdate[], call: () => unknown): Promise<Reply> {
    const started = now?.() ?? 0;
    let delivered = 0;
    try {
      for (const update of updates) {
        const pending = player.update(give(update));
        if (pending) await pending;
        delivered++;
      }
      const result = call();
      const value: unknown = result instanceof Promise ? await result : result;
      return { value, ms: now ? now() - started : 0 };
    } catch (error) {
      if (trusted) throw error;
      const inUpdate = delivered < updates.length;
      const fault: Fault = {
        kind: 'crash',
        code: 'exception',
        message: `${inUpdate ? 'update' : name}() crashed: ${error instanceof Error ? String(error) : quote(error)}`,
      };
      return inUpdate ? { fault, faultyUpdate: delivered } : { fault };
    }
  }

  return {
    init: (setup, callService) =>
      request('init', [], () => player.init(withServices(give(setup), schemas, callService))),
    move: (updates) => request('move', updates, () => player.move()),
    answers: (question) => typeof Reflect.get(player, question) === 'function',
    ask: (question, args, updates) =>
      request(question, updates, () => Reflect.apply(Reflect.get(player, question), player, give(args))),
    end: (updates) => request('update', updates, () => undefined),
  };
}

function withServices(setup: BaseSetup, schemas: Schemas, callService: CallService): BaseSetup {
  if (!schemas.services) return setup;
  const bind =
    (service: string, name: string) =>
    (...args: unknown[]): unknown => {
      const answer = callService(service, name, args);
      if (answer.ok) return answer.value;
      throw new Error(answer.message);
    };
  const services = Object.entries(schemas.services).map(([service, { functions }]) => [
    service,
    Object.fromEntries(Object.keys(functions).map((name) => [name, bind(service, name)])),
  ]);
  return { ...setup, ...Object.fromEntries(services) };
}

function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const copied = { ...value };
  for (const key in copied) copied[key] = copy(copied[key]);
  return copied;
}
