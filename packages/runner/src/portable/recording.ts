// The steps that a player took in one request, as docs/protocol.md describes them.
import type { Snapshot, Variable } from './types.js';

/** A kit stops the player when its recording has so many steps, or is so long as text. */
export const RECORDING_CAPS = { steps: 50_000, characters: 2_500_000 } as const;

/** What a request to record says. The calls of functions that are left out take no steps, nor do those that they make. */
export type RecordingTerms = typeof RECORDING_CAPS & { readonly leaveOut?: readonly string[] };

/** A snapshot whose parts are the indexes of earlier values. Equal values are stored once. */
export type StoredValue =
  | Exclude<Snapshot, { items: unknown } | { entries: unknown } | { fields: unknown }>
  | { kind: 'list' | 'tuple' | 'set' | 'queue'; length: number; items: number[] }
  | { kind: 'map'; size: number; entries: [number, number][] }
  | { kind: 'object'; class: string; fields: Record<string, number>; ofGame?: boolean; partial?: boolean };

/** What a kit sends, as a text of JSON. */
export interface StoredRecording {
  readonly values: readonly StoredValue[];
  /** `from` is the step that made the call, or -1 where the kit made it. */
  readonly calls: readonly {
    readonly file: string;
    readonly function?: string | null;
    readonly from: number;
    readonly globals?: readonly string[];
  }[];
  /** `variables` is an object, with a field for each. A step with `returned` is the end of its call. */
  readonly steps: readonly (readonly [call: number, line: number, variables: number, returned?: number])[];
  readonly isCut?: boolean;
}

/** The moment before a line runs, or at which a call returns. */
export interface RecordedStep {
  readonly file: string;
  readonly line: number;
  readonly function?: string;
  /** The same for all the steps of one call. */
  readonly call: {
    /** Those of its variables that are not its own, where the kit says. */
    readonly globals?: readonly string[];
  };
  /** The step at which this call was made. */
  readonly caller?: RecordedStep;
  /** How many of the player's calls are under way, this one included. */
  readonly depth: number;
  /** A value that has not changed is the very same object in the next step. */
  readonly variables: readonly Variable[];
  readonly returned?: Snapshot;
}

export interface Recording {
  readonly steps: readonly RecordedStep[];
  /** Whether the player was stopped at one of the caps. */
  readonly isCut: boolean;
}

const UNKNOWN: Snapshot = { kind: 'literal', text: '?' };

/** The player's own process wrote the text, so this throws for one that is no recording. */
export function readRecording(text: string): Recording {
  const stored = JSON.parse(text) as StoredRecording;
  const values = readValues(stored.values);
  const lists = new Map<number, Variable[]>();
  const variablesAt = (index: number): Variable[] => {
    const holder = values[index];
    const fields = typeof holder === 'object' && holder?.kind === 'object' ? holder.fields : {};
    const list = lists.get(index) ?? Object.entries(fields).map(([name, value]) => ({ name, value }));
    lists.set(index, list);
    return list;
  };
  const steps: RecordedStep[] = [];
  for (const [index, line, variables, returned] of stored.steps) {
    const call = stored.calls[index];
    if (!call) throw new Error('A step of this recording belongs to no call.');
    const caller = steps[call.from];
    steps.push({
      ...{ file: String(call.file), line: Number(line), function: call.function ? String(call.function) : undefined },
      ...{ call, caller, depth: (caller?.depth ?? 0) + 1, variables: variablesAt(variables) },
      ...(returned !== undefined && { returned: valueAt(values, returned) }),
    });
  }
  return { steps, isCut: stored.isCut === true };
}

export function readValues(stored: readonly StoredValue[]): Snapshot[] {
  const values: Snapshot[] = [];
  const part = (index: number): Snapshot => valueAt(values, index);
  for (const value of stored) {
    if (typeof value !== 'object' || value === null) values.push(value);
    else if ('items' in value) values.push({ ...value, items: value.items.map(part) });
    else if ('entries' in value)
      values.push({ ...value, entries: value.entries.map(([key, item]) => [part(key), part(item)]) });
    else if ('fields' in value) {
      const fields = Object.entries(value.fields).map(([name, index]) => [name, part(index)] as const);
      values.push({ ...value, fields: Object.fromEntries(fields) });
    } else values.push(value);
  }
  return values;
}

function valueAt(values: readonly Snapshot[], index: number): Snapshot {
  const value = values[index];
  return value === undefined ? UNKNOWN : value;
}
