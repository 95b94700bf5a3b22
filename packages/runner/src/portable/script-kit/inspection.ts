import type { Program } from '#acorn';
import { LINE_FUNCTION } from '../line-parts.js';
import type { RecordingTerms } from '../recording.js';
import type { RawFrame, Variable } from '../types.js';
import type { Place } from './insertions.js';
import { instrument, type Instrumented, type Site } from './instrument.js';
import { ObjectReader } from './object-reader.js';
import { Recorder } from './recorder.js';
import { Snapshots } from './snapshots.js';
import type { StackFrame } from './stack.js';
import { Steps, type Frame, type StepsHost } from './steps.js';
import { ValueTable } from './value-table.js';

const INSPECTED_FRAMES = 12;
const MAX_VARIABLES = 40;
/** What the bundler and the kit put there. */
const NOT_VARIABLES = /^(__|import_|(arguments|exports|module|console)$)/;

export interface Origin {
  readonly file: string;
  readonly line: number;
  /** What the student called it, if the bundler has renamed what is here. */
  readonly name?: string;
}

/** A player's files as one script. */
export interface Bundle {
  /** What its frames in a stack trace are called. */
  readonly file: string;
  readonly code: string;
  readonly program: Program;
  /** Undefined for code that is not the student's. */
  originOf(place: Place): Origin | undefined;
  /** Whether a name stands for one of the student's files, whose variables are then its fields. */
  isModule?(name: string): boolean;
}

export type Rewritten = Bundle & Instrumented & { readonly rewrittenCode: string };

export interface InspectionHost extends StepsHost {
  isProxy?(value: unknown): boolean;
}

/** An inspected run of one player. Its places are those of the bundle as it was built, which the source map knows. */
export class Inspection {
  /** The host has to give this to the rewritten code, under the name `STEPS`. */
  readonly steps: Steps;
  private readonly builtIn = new Set(Object.getOwnPropertyNames(globalThis));
  private readonly reader: ObjectReader;
  /** At each site: what the variables are called in the bundle, by the student's names for them. */
  private readonly names = new Map<Site, Map<string, string>>();
  private recorder: Recorder | undefined;

  constructor(
    private readonly rewritten: Rewritten,
    host: InspectionHost,
  ) {
    this.reader = new ObjectReader(host.isProxy);
    this.steps = new Steps(rewritten.sites.length, {
      ...host,
      stop: (kind) => (kind === 'stopped' && this.recorder?.cut(), host.stop(kind)),
    });
  }

  static rewrite(bundle: Bundle): Rewritten {
    const made = instrument(bundle.code, bundle.program, (at) => bundle.originOf(at) !== undefined, bundle.isModule);
    return { ...bundle, ...made, rewrittenCode: made.insertions.apply() };
  }

  /** What to run in place of the bundle. */
  get code(): string {
    return this.rewritten.rewrittenCode;
  }

  begin(isStart: boolean, caps?: RecordingTerms): void {
    this.steps.begin(isStart);
    this.steps.listener = this.recorder = caps && this.newRecorder(caps);
  }

  /** Of this request, if it was to be recorded. */
  recording(): string | undefined {
    return this.recorder?.toText();
  }

  /** A value for `readValues`, in which it comes last. */
  stored(value: unknown): string {
    const table = new ValueTable(this.reader);
    const index = this.steps.hold(() => table.add(value));
    return `[${table.texts.slice(0, index + 1).join()}]`;
  }

  /** What the calls that are under way have in their variables. */
  valuesInUse(): unknown[] {
    const frames = this.steps.frames().slice(0, INSPECTED_FRAMES);
    return frames.flatMap((frame) => [...this.variables(frame, (value) => value).values()]);
  }

  /** The step that was taken most often in this request. Of equals, the first. */
  busiest(): (RawFrame & { count: number }) | undefined {
    const { counts } = this.steps;
    const count = counts.reduce((most, one) => Math.max(most, one), 0);
    const site = this.rewritten.sites[counts.indexOf(count)];
    return site && count > 0 ? { ...this.frameAt(site.offset), count } : undefined;
  }

  /** Where the player is now. */
  position(): RawFrame[] {
    return this.withVariables(
      this.steps.frames().flatMap((frame) => {
        const site = this.rewritten.sites[frame.site];
        return site ? [[this.frameAt(site.offset, site.scope.name), frame] as const] : [];
      }),
    );
  }

  /** An error's own stack knows its places best, and each of its frames is matched to the next call of that function. */
  traceOf(stack: readonly StackFrame[], error?: Error): RawFrame[] {
    const { insertions, scopes, sites, file } = this.rewritten;
    const calls = [...this.steps.frames(error)];
    return this.withVariables(
      stack.map((frame) => {
        if (lastPart(frame.file) !== lastPart(file)) return [frame, undefined];
        const offset = insertions.offsetOf(frame);
        const scope = scopes.findLast(({ start, end }) => start <= offset && offset < end);
        const call = calls.splice(0, calls.findIndex(({ site }) => sites[site]?.scope === scope) + 1).at(-1);
        return [this.frameAt(offset, frame.function), call];
      }),
    );
  }

  private newRecorder(caps: RecordingTerms): Recorder {
    const { code, sites, insertions, originOf } = this.rewritten;
    const table = new ValueTable(this.reader);
    // A line that is being tried comes last, and is in none of the student's files.
    const ownUntil = code.includes(LINE_FUNCTION) ? code.indexOf(LINE_FUNCTION) : Infinity;
    const places = sites.map(({ offset, scope }) =>
      offset < ownUntil && !scope.isInline
        ? { ...(originOf(insertions.placeOf(offset)) as Origin), function: scope.name }
        : undefined,
    );
    return new Recorder({
      caps,
      table,
      placeOf: ({ site }) => places[site],
      variablesOf: (frame) => Object.fromEntries(this.variables(frame, (value) => table.add(value))),
      resultOf: ({ value }) => this.steps.hold(() => table.add(value)),
      stop: () => this.steps.stop('stopped'),
    });
  }

  private frameAt(offset: number, name?: string): RawFrame {
    return { file: this.rewritten.file, ...this.rewritten.insertions.placeOf(offset), function: name };
  }

  private withVariables(frames: readonly (readonly [RawFrame, Frame | undefined])[]): RawFrame[] {
    const snapshots = new Snapshots(this.reader);
    const seen = new Set<number>();
    return frames.map(([frame, call]) => {
      if (!call?.read || seen.has(call.site) || seen.size === INSPECTED_FRAMES) return frame;
      seen.add(call.site);
      return { ...frame, locals: withPrivateFields(this.variables(call, (value) => snapshots.take(value))) };
    });
  }

  private variables<Taken>({ site, read }: Frame, take: (value: unknown) => Taken): Map<string, Taken> {
    const found = new Map<string, Taken>();
    if (!read) return found;
    this.steps.hold(() => {
      for (const [name, bundled] of this.namesAt(this.rewritten.sites[site] as Site, read)) {
        try {
          const value = read(bundled);
          if (typeof value !== 'function') found.set(name, take(value));
        } catch {
          // It has no value yet, or cannot be read without running the player's code.
        }
      }
    });
    return found;
  }

  private namesAt(site: Site, read: (name: string) => unknown): Map<string, string> {
    const known = this.names.get(site);
    if (known) return known;
    const { insertions, originOf, isModule } = this.rewritten;
    const names = new Map<string, string>();
    for (const [bundled, offset] of site.scope.mentions) {
      if (NOT_VARIABLES.test(bundled) || isModule?.(bundled) || names.size === MAX_VARIABLES) continue;
      const original = originOf(insertions.placeOf(offset))?.name ?? bundled.replace(/.*\./, '');
      const name = /^this\b/.test(bundled) ? bundled : original;
      // Of two variables with one name, it is the inner that the bundler renames.
      if (name === bundled && names.has(name)) continue;
      try {
        const value = read(bundled);
        const isGlobal =
          bundled === 'this'
            ? value === globalThis || value === undefined
            : this.builtIn.has(bundled) && Object.is(value, Reflect.get(globalThis, bundled));
        if (typeof value !== 'function' && !isGlobal) names.set(name, bundled);
      } catch {
        // It is not in scope on this line, or has no value yet.
      }
    }
    this.names.set(site, names);
    return names;
  }
}

function lastPart(file: string): string {
  return file.slice(file.search(/[^\\/]*$/));
}

/** Only code within the class can read a private field, so those were read one by one. */
function withPrivateFields(found: Map<string, Variable['value']>): Variable[] {
  const self = found.get('this');
  for (const [name, value] of found) {
    if (!name.startsWith('this.#')) continue;
    if (typeof self === 'object' && self?.kind === 'object') self.fields[name.slice('this.'.length)] = value;
    found.delete(name);
  }
  return Array.from(found, ([name, value]) => ({ name, value }));
}
