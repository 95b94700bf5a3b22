// The referee's end of the protocol that docs/protocol.md describes.
import type { RawFrame } from './types.js';

export const PROTOCOL_VERSION = 1;

/** Frames of a trace that a kit sends, and that are read. */
export const MAX_FRAMES = 50;

export type Request =
  | { readonly type: 'load'; readonly protocol: number; readonly game: string; readonly seed: number }
  | { readonly type: 'init'; readonly setup: object }
  | { readonly type: 'move' | 'end'; readonly updates: readonly object[] }
  | {
      readonly type: 'ask';
      readonly updates: readonly object[];
      readonly name: string;
      readonly args: readonly unknown[];
    };

export interface KitError {
  readonly kind: string;
  readonly message: string;
  readonly trace: readonly RawFrame[];
  readonly update?: number;
}

/** A line from a player. Nothing in it can be trusted to have the right type. */
export interface Message {
  readonly id?: unknown;
  readonly value?: unknown;
  readonly functions?: unknown;
  readonly reusable?: unknown;
  readonly seal?: unknown;
  readonly error?: unknown;
  readonly call?: unknown;
  readonly args?: unknown;
}

/** For a line that begins with a brace. */
export function parseMessage(line: string): Message | undefined {
  try {
    return JSON.parse(line) as Message;
  } catch {
    return undefined;
  }
}

export function readKitError(error: unknown): KitError {
  const { kind, message, trace, update } = Object(typeof error === 'string' ? { message: error } : error) as Record<
    string,
    unknown
  >;
  const text = (value: unknown, length: number): string | undefined =>
    typeof value === 'string' ? value.slice(0, length) : undefined;
  const whole = (value: unknown): number | undefined => (Number.isSafeInteger(value) ? (value as number) : undefined);
  const frames = (Array.isArray(trace) ? trace.slice(0, MAX_FRAMES) : []).flatMap((item: unknown) => {
    const frame = Object(item) as Record<string, unknown>;
    const [file, line] = [text(frame.file, 1000), whole(frame.line)];
    return file === undefined || line === undefined
      ? []
      : [{ file, line, column: whole(frame.column), function: text(frame.function, 100) }];
  });
  return {
    kind: text(kind, 40) ?? 'exception',
    message: text(message, 1000) ?? '',
    trace: frames,
    update: whole(update),
  };
}
