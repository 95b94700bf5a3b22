import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Acorn from '#acorn';
import type { Inspection as Limits } from '../../../../portable/protocol.js';
import type { RawFrame, Variable } from '../../../../portable/types.js';
import { originOf } from '../origin.js';
import type { StackFrame } from '../stack.js';
import { instrument, STEPS, type Instrumented, type Scope } from './instrument.js';
import { Snapshots } from './snapshots.js';
import { Steps, type Frame, type StopKind } from './steps.js';

const INSPECTED_FRAMES = 12;
const MAX_VARIABLES = 40;
/** What the bundler and the kit put there. */
const NOT_VARIABLES = /^(__|import_|(arguments|exports|module)$)/;

/** An inspected run of one player. Its places are those of the bundle as it was built, which the source map knows. */
export class Inspection {
  /** What to run in place of the bundle. */
  readonly code: string;
  private readonly steps: Steps;
  private readonly builtIn = new Set(Object.getOwnPropertyNames(globalThis));

  private constructor(
    private readonly file: string,
    private readonly map: SourceMap,
    private readonly rewritten: Instrumented,
    private readonly limits: Limits,
    stop: (kind: StopKind) => void,
  ) {
    this.code = rewritten.insertions.apply();
    this.steps = new Steps(rewritten.sites.length, limits.memoryMb, stop);
    Object.defineProperty(globalThis, STEPS, { value: this.steps });
  }

  /** Undefined if the bundle cannot be parsed. It then runs as it is, and there is nothing to tell. */
  static async of(file: string, limits: Limits, stop: (kind: StopKind) => void): Promise<Inspection | undefined> {
    const beside = (name: string): string => path.join(path.dirname(file), name);
    const { parse } = (await import(pathToFileURL(beside('acorn.mjs')).href)) as typeof Acorn;
    const map = new SourceMap(JSON.parse(readFileSync(beside('player.map'), 'utf8')) as SourceMapPayload);
    const code = readFileSync(file, 'utf8');
    try {
      const sourceType = file.endsWith('.mjs') ? 'module' : 'commonjs';
      const program = parse(code, { ecmaVersion: 'latest', sourceType, preserveParens: true });
      return new Inspection(
        file,
        map,
        instrument(code, program, (place) => originOf(map, place) !== undefined),
        limits,
        stop,
      );
    } catch {
      return undefined;
    }
  }

  begin(isStart: boolean): void {
    this.steps.begin(isStart ? this.limits.startMs : this.limits.moveMs, isStart);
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
    const { insertions, scopes, sites } = this.rewritten;
    const calls = [...this.steps.frames(error)];
    return this.withVariables(
      stack.map((frame) => {
        if (path.basename(frame.file) !== path.basename(this.file)) return [frame, undefined];
        const offset = insertions.offsetOf(frame);
        const scope = scopes.findLast(({ start, end }) => start <= offset && offset < end);
        const call = calls.splice(0, calls.findIndex(({ site }) => sites[site]?.scope === scope) + 1).at(-1);
        return [this.frameAt(offset, frame.function), call];
      }),
    );
  }

  private frameAt(offset: number, name?: string): RawFrame {
    return { file: this.file, ...this.rewritten.insertions.placeOf(offset), function: name };
  }

  private withVariables(frames: readonly (readonly [RawFrame, Frame | undefined])[]): RawFrame[] {
    const snapshots = new Snapshots();
    const seen = new Set<number>();
    return frames.map(([frame, call]) => {
      const site = call && this.rewritten.sites[call.site];
      if (!site || seen.has(call.site) || seen.size === INSPECTED_FRAMES) return frame;
      seen.add(call.site);
      return { ...frame, locals: this.steps.hold(() => this.variables(site.scope, call, snapshots)) };
    });
  }

  private variables({ mentions }: Scope, { read }: Frame, snapshots: Snapshots): Variable[] {
    const found = new Map<string, Variable['value']>();
    for (const [bundled, offset] of mentions) {
      if (!read || NOT_VARIABLES.test(bundled) || found.size === MAX_VARIABLES) continue;
      const original = originOf(this.map, this.rewritten.insertions.placeOf(offset))?.name;
      const name = /^this\b/.test(bundled) ? bundled : (original ?? bundled);
      // Of two variables with one name, it is the inner that the bundler renames.
      if (name === bundled && found.has(name)) continue;
      try {
        const value = read(bundled);
        const isBuiltIn = this.builtIn.has(bundled) && Object.is(value, Reflect.get(globalThis, bundled));
        if (typeof value !== 'function' && !isBuiltIn) found.set(name, snapshots.take(value));
      } catch {
        // It is not in scope on this line, or has no value yet.
      }
    }
    // Only code within the class can read a private field, so those were read one by one.
    const self = found.get('this');
    for (const [name, value] of found) {
      if (!name.startsWith('this.#')) continue;
      if (typeof self === 'object' && self?.kind === 'object') self.fields[name.slice('this.'.length)] = value;
      found.delete(name);
    }
    return Array.from(found, ([name, value]) => ({ name, value }));
  }
}
