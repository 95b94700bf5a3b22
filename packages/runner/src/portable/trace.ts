import { shorten, type Fault, type TraceFrame } from '@ludus/core';
import type { Runtime } from './transport.js';
import type { RawFrame, Variable } from './types.js';

const SHOWN_FRAMES = 8;

/** The frames with their lines of code, and their variables if the kit gave any. A recursion's repeats are left out. */
export function traceOf(
  runtime: Runtime,
  frames: readonly RawFrame[],
): { trace: TraceFrame[] } & Pick<Fault, 'locals'> {
  const distinct = frames
    .filter((frame, i) => frames.findIndex((other) => onOneLine(frame, other)) === i)
    .slice(0, SHOWN_FRAMES);
  const trace = distinct.map((frame) => withSource(runtime, frame));
  if (!distinct.some(({ locals }) => locals)) return { trace };
  return { trace, locals: distinct.map((frame) => variablesOf(frames.slice(frames.indexOf(frame)))) };
}

export function withSource(runtime: Runtime, { file, line, function: name }: RawFrame): TraceFrame {
  const text = runtime.sourceLine(file, line);
  return { file, line, function: name, source: text === undefined ? undefined : shorten(text.trim(), 160) };
}

function onOneLine(one: RawFrame, other: RawFrame): boolean {
  return one.file === other.file && one.line === other.line;
}

/** Those of the first frame. A lambda or a comprehension knows only some of its line's, and its caller has the rest. */
function variablesOf([frame, ...callers]: readonly RawFrame[]): Variable[] {
  const own = frame?.locals ?? [];
  if (!frame || frame.function !== undefined || !callers[0] || !onOneLine(frame, callers[0])) return [...own];
  return [...own, ...variablesOf(callers).filter(({ name }) => !own.some((known) => known.name === name))];
}
