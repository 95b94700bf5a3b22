// Writes down each step of one request, with the variables of the function that takes it.
import type { RECORDING_CAPS, StoredRecording } from '../recording.js';
import type { Frame, Listener } from './steps.js';
import type { ValueTable } from './value-table.js';

/** About what one takes as text. */
const CHARACTERS = { step: 20, call: 70 };

export interface RecorderHost {
  readonly caps: typeof RECORDING_CAPS;
  readonly table: ValueTable;
  placeOf(frame: Frame): { readonly file: string; readonly line: number; readonly function?: string };
  /** The index in the table of each of its variables. */
  variablesOf(frame: Frame): Record<string, number>;
  stop(): never;
}

export class Recorder implements Listener {
  private readonly calls: StoredRecording['calls'][number][] = [];
  private readonly steps: StoredRecording['steps'][number][] = [];
  private readonly known = new WeakMap<Frame, { readonly call: number; step: number; hasThrown: boolean }>();
  private isCut = false;

  constructor(private readonly host: RecorderHost) {}

  step(frame: Frame): void {
    this.add(frame, false);
  }

  threw(frame: Frame): void {
    const known = this.known.get(frame);
    if (known) known.hasThrown = true;
  }

  leave(frame: Frame): void {
    if (this.known.get(frame)?.hasThrown === false) this.add(frame, true);
  }

  toText(): string {
    const rest = JSON.stringify({ calls: this.calls, steps: this.steps, isCut: this.isCut });
    return `{"values":[${this.host.table.texts.join()}],${rest.slice(1)}`;
  }

  /** For a player that is stopped for its time. */
  cut(): void {
    this.isCut = true;
  }

  private add(frame: Frame, isReturning: boolean): void {
    const { caps, table } = this.host;
    const characters = table.characters + CHARACTERS.step * this.steps.length + CHARACTERS.call * this.calls.length;
    if (this.steps.length >= caps.steps || characters >= caps.characters) this.host.stop();
    const { file, line, function: name } = this.host.placeOf(frame);
    let known = this.known.get(frame);
    if (!known) {
      const from = (frame.caller && this.known.get(frame.caller)?.step) ?? -1;
      known = { call: this.calls.push({ file, function: name, from }) - 1, step: -1, hasThrown: false };
      this.known.set(frame, known);
    }
    const variables = table.store({ kind: 'object', class: '', fields: this.host.variablesOf(frame) });
    const step = [known.call, line, variables] as const;
    known.step = this.steps.push(isReturning ? [...step, table.add(frame.value)] : step) - 1;
  }
}
