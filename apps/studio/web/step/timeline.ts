// The steps of several calls as one list, and the ways to move through it.
import { readRecording, type RecordedStep } from '@ludus/runner/portable';
import type { Place } from '../../src/project.js';
import type { TrialResult } from '../../src/wire.js';

export interface Timeline {
  readonly steps: readonly RecordedStep[];
  /** Each call that Ludus made, with the index of its first step. */
  readonly parts: readonly { readonly name: string; readonly start: number }[];
  readonly isCut: boolean;
}

type Steps = Timeline['steps'];
export type Direction = 1 | -1;

/** `isShown` can leave out steps, such as those in the course's own files. */
export function timelineOf(
  calls: TrialResult['calls'],
  isShown: (step: RecordedStep) => boolean = () => true,
): Timeline {
  const recorded = calls.flatMap(({ name, recording }) => {
    const { steps, isCut } = recording === undefined ? { steps: [], isCut: false } : readRecording(recording);
    return { name, isCut, steps: steps.filter(isShown) };
  });
  let start = 0;
  const parts = recorded.flatMap(({ name, steps }) =>
    steps.length === 0 ? [] : { name, start: (start += steps.length) - steps.length },
  );
  return { steps: recorded.flatMap(({ steps }) => steps), parts, isCut: recorded.some(({ isCut }) => isCut) };
}

/** The nearest step in that direction that passes the test. */
export function find(
  steps: Steps,
  from: number,
  direction: Direction,
  test: (step: RecordedStep) => boolean,
): number | undefined {
  for (let index = from + direction; index >= 0 && index < steps.length; index += direction)
    if (test(steps[index] as RecordedStep)) return index;
  return undefined;
}

/** The next line, passing over the calls that this one makes. */
export function over(steps: Steps, from: number, direction: Direction): number {
  const { depth = 0 } = steps[from] ?? {};
  return find(steps, from, direction, (step) => step.depth <= depth) ?? (direction === 1 ? steps.length - 1 : 0);
}

/** Back in the function that called this one. */
export function out(steps: Steps, from: number): number {
  const { depth = 0 } = steps[from] ?? {};
  return find(steps, from, 1, (step) => step.depth < depth) ?? steps.length - 1;
}

/** The next time that a line runs, or else the first. */
export function atLine(steps: Steps, from: number, { file, line }: Place): number | undefined {
  const test = (step: RecordedStep): boolean => step.file === file && step.line === line && step.returned === undefined;
  return find(steps, from, 1, test) ?? find(steps, -1, 1, test);
}

/** The step of the same call that gave a variable its present value. Undefined if the call began with it. */
export function lastChange(steps: Steps, from: number, name: string): number | undefined {
  const now = steps[from];
  const valueIn = (step: RecordedStep | undefined): unknown => step?.variables.find((one) => one.name === name)?.value;
  return find(steps, from, -1, (step) => step.call === now?.call && valueIn(step) !== valueIn(now));
}

/** The same call's step before this one. */
export function before(steps: Steps, from: number): RecordedStep | undefined {
  const now = steps[from];
  const found = steps[find(steps, from, -1, (step) => step.depth <= (now?.depth ?? 0)) ?? -1];
  return found?.call === now?.call ? found : undefined;
}

/** The functions that others call, each with the share of all steps that are taken within it. The largest come first. */
export function busiestFunctions(steps: Steps): { name: string; share: number }[] {
  const counts = new Map<string, number>();
  const within = new Map<object, ReadonlySet<string>>();
  for (const { call, caller, function: name } of steps) {
    const outer = (caller && within.get(caller.call)) ?? new Set<string>();
    const names = within.get(call) ?? (caller && name !== undefined ? new Set([...outer, name]) : outer);
    within.set(call, names);
    for (const one of names) counts.set(one, (counts.get(one) ?? 0) + 1);
  }
  for (const { caller, function: name = '' } of steps) if (!caller) counts.delete(name);
  return Array.from(counts, ([name, count]) => ({ name, share: count / steps.length })).sort(
    (a, b) => b.share - a.share,
  );
}
