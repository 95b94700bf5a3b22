// Writes down each step of one request, with the variables of the function that takes it.
import type { RecordingTerms, StoredRecording } from '../recording.js';
import type { Frame, Listener } from './steps.js';
import type { ValueTable } from './value-table.js';

/** About what one takes as text. */
const CHARACTERS = { step: 20, call: 70 };

interface Place {
  readonly file: string;
  readonly line: number;
  readonly function?: string;
}

interface Call {
  readonly number: number;
  /** Its latest step, and the latest place that it has passed. */
  step: number;
  site: number;
  line: number;
  hasThrown: boolean;
}

export interface RecorderHost {
  readonly caps: RecordingTerms;
  readonly table: ValueTable;
  /** Undefined for a step that is not to be recorded. */
  placeOf(frame: Frame): Place | undefined;
  /** The index in the table of each of its variables. */
  variablesOf(frame: Frame): Record<string, number>;
  resultOf(frame: Frame): number;
  stop(): never;
}

export class Recorder implements Listener {
  private readonly calls: StoredRecording['calls'][number][] = [];
  private readonly steps: StoredRecording['steps'][number][] = [];
  private readonly known = new WeakMap<Frame, Call>();
  /** The depth of the call that is being passed over. */
  private leftOutAt = Infinity;
  private valuesUsed = 0;
  private isCut = false;

  constructor(private readonly host: RecorderHost) {}

  step(frame: Frame): void {
    if (frame.depth > this.leftOutAt) return;
    const [place, known] = [this.host.placeOf(frame), this.known.get(frame)];
    if (this.host.caps.leaveOut?.includes(place?.function ?? '')) return void (this.leftOutAt = frame.depth);
    // A line is one step, however many statements it has, until a loop goes back within it.
    if (known && known.line === place?.line && frame.site > known.site) known.site = frame.site;
    else if (place) this.add(frame, place, false);
  }

  threw(frame: Frame): void {
    const known = this.known.get(frame);
    if (known) known.hasThrown = true;
  }

  leave(frame: Frame): void {
    if (frame.depth <= this.leftOutAt) this.leftOutAt = Infinity;
    const place = this.host.placeOf(frame);
    if (place && this.known.get(frame)?.hasThrown === false) this.add(frame, place, true);
  }

  toText(): string {
    const rest = JSON.stringify({ calls: this.calls, steps: this.steps, isCut: this.isCut });
    return `{"values":[${this.host.table.texts.slice(0, this.valuesUsed).join()}],${rest.slice(1)}`;
  }

  /** For a player that is stopped for its time. */
  cut(): void {
    this.isCut = true;
  }

  private add(frame: Frame, { file, line, function: name }: Place, isReturning: boolean): void {
    const { caps, table } = this.host;
    const variables = table.store({ kind: 'object', class: '', fields: this.host.variablesOf(frame) });
    const returned = isReturning ? ([this.host.resultOf(frame)] as const) : ([] as const);
    const characters = table.characters + CHARACTERS.step * this.steps.length + CHARACTERS.call * this.calls.length;
    if (this.steps.length >= caps.steps || characters >= caps.characters) this.host.stop();
    let { caller } = frame;
    while (caller && !this.known.has(caller)) caller = caller.caller;
    const from = (caller && this.known.get(caller)?.step) ?? -1;
    const number = this.known.get(frame)?.number ?? this.calls.push({ file, function: name, from }) - 1;
    const step = this.steps.push([number, line, variables, ...returned]) - 1;
    this.known.set(frame, { number, step, site: frame.site, line, hasThrown: false });
    this.valuesUsed = table.texts.length;
  }
}
