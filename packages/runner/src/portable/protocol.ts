// The referee's end of the protocol that docs/protocol.md describes.
import type { Limits } from './limits.js';
import { LocalsReader } from './locals-reader.js';
import type { RecordingTerms } from './recording.js';
import type { RawFrame } from './types.js';

export const PROTOCOL_VERSION = 1;

/** Frames of a trace that a kit sends, and that are read. */
export const MAX_FRAMES = 50;

/** Asks a kit to inspect, and gives the limits within which it should stop the player itself. */
export type Inspection = Pick<Limits, 'startMs' | 'moveMs' | 'memoryMb'>;

export type Request = Task & { readonly record?: RecordingTerms };

type Task =
  | {
      readonly type: 'load';
      readonly protocol: number;
      readonly game: string;
      readonly seed: number;
      readonly inspect?: Inspection;
    }
  | { readonly type: 'init'; readonly setup: object }
  | { readonly type: 'move' | 'hear' | 'end'; readonly updates: readonly object[] }
  | {
      readonly type: 'ask';
      readonly updates: readonly object[];
      readonly name: string;
      readonly args: readonly unknown[];
    }
  | ({ readonly type: 'line' } & Line);

/** A line of code, which may use the parameters of a question as variables. */
export interface Line {
  readonly code: string;
  readonly name?: string;
  readonly args?: readonly unknown[];
}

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
  readonly busiest?: unknown;
  readonly recording?: unknown;
}

/** For a line that begins with a brace. */
export function parseMessage(line: string): Message | undefined {
  try {
    return JSON.parse(line) as Message;
  } catch {
    return undefined;
  }
}

function text(value: unknown, length: number): string | undefined {
  return typeof value === 'string' ? value.slice(0, length) : undefined;
}

function whole(value: unknown): number | undefined {
  return Number.isSafeInteger(value) ? (value as number) : undefined;
}

function readFrame(item: unknown, reader?: LocalsReader): RawFrame | undefined {
  const frame = Object(item) as Record<string, unknown>;
  const [file, line] = [text(frame.file, 1000), whole(frame.line)];
  if (file === undefined || line === undefined) return undefined;
  const locals = reader?.read(frame.locals);
  return { file, line, column: whole(frame.column), function: text(frame.function, 100), ...(locals && { locals }) };
}

export function readBusiest(busiest: unknown): { readonly frame: RawFrame; readonly count: number } | undefined {
  const [frame, count = 0] = [readFrame(busiest), whole((Object(busiest) as Record<string, unknown>).count)];
  return frame && frame.line > 0 && count > 0 ? { frame, count } : undefined;
}

/** Variables are read only in an inspected run, whatever the player sends. */
export function readKitError(error: unknown, inspected = false): KitError {
  const { kind, message, trace, update } = Object(typeof error === 'string' ? { message: error } : error) as Record<
    string,
    unknown
  >;
  const reader = inspected ? new LocalsReader() : undefined;
  const frames = (Array.isArray(trace) ? trace.slice(0, MAX_FRAMES) : []).flatMap(
    (item: unknown) => readFrame(item, reader) ?? [],
  );
  return {
    kind: text(kind, 40) ?? 'exception',
    message: text(message, 1000) ?? '',
    trace: frames,
    update: whole(update),
  };
}
