// The kit for TypeScript and JavaScript, in a worker.
import type { Limits, Runtime } from '@ludus/runner/portable';
import { createChance, Inspection, parse, playerIn, ScriptKit, STEPS, studentFrame } from '@ludus/runner/script-kit';
import type { NumberedRequest, Program, Rewritten } from '@ludus/runner/script-kit';
import type { Place } from '../project.js';
import type { Link, RunningKit } from './page-transport.js';
import { originIn, type ScriptBundle } from './script-bundle.js';
import { describe, surroundings } from './script-globals.js';
import { Guard, GUARD, withGuards } from './script-guards.js';
import { megabytesOf } from './weigh.js';

/** What the bundle is called in a stack trace. */
const FILE = 'player.cjs';
/** Rewritten code gets about twice as deep before a worker's stack is full. */
const MAX_DEPTH = 1500;
/** A trace of this length may have been cut. */
export const MOST_FRAMES = 50;
const MS_BETWEEN_WEIGHINGS = 50;

type Define = (module: { exports: object }, exports: object, require: (name: string) => unknown) => void;

export interface ScriptRun {
  readonly limits: Limits;
  readonly services: Readonly<Record<string, readonly string[]>>;
  /** What may be imported by name. */
  readonly imports: Readonly<Record<string, object>>;
  /** Is told of each line before it runs. */
  announce?(place: Place): void;
}

/** One player's code, which is rewritten and compiled once for all its matches. */
export class Script {
  private readonly program: Program;
  private readonly compiled = new Map<string, (...given: unknown[]) => void>();
  private guarded: ReturnType<typeof withGuards> | undefined;
  private rewritten: Rewritten | undefined;

  constructor(private readonly bundle: ScriptBundle) {
    this.program = parse(bundle.code, { ecmaVersion: 'latest', sourceType: 'commonjs', preserveParens: true });
  }

  readonly locate: Runtime['locate'] = (frames) => ({
    isWhole: frames.length < MOST_FRAMES,
    frames: frames.flatMap((frame) => {
      const origin = frame.file === FILE ? originIn(this.bundle, frame.line) : undefined;
      const isNamed = !/(^|\.)(eval|anonymous)$/.test(frame.function ?? '');
      return origin ? studentFrame({ ...frame, function: isNamed ? frame.function : undefined }, origin) : [];
    }),
  });

  open(link: Link, run: ScriptRun): RunningKit {
    const { limits, services, announce } = run;
    const around = surroundings(link.print);
    const chance = createChance();
    let inspection: Inspection | undefined;
    const stop = (say: () => void): never => {
      say();
      throw new Error('The player has been stopped.');
    };
    const kit: ScriptKit = new ScriptKit({
      ...{ services, describe, seed: chance.seed },
      send: (json) => link.write(`${json}\n`),
      receive: () => JSON.parse(link.read()) as unknown,
      inspect: async (own) => {
        let [weighedAt, weight] = [0, 0];
        const memoryMb = (): number => {
          if (link.cpuMs() - weighedAt > MS_BETWEEN_WEIGHINGS)
            [weighedAt, weight] = [link.cpuMs(), megabytesOf(inspection?.valuesInUse() ?? [])];
          return weight;
        };
        const cpuMs = (): number => (link.isLate() ? Infinity : link.cpuMs());
        const host = {
          limits: own,
          maxDepth: MAX_DEPTH,
          cpuMs,
          memoryMb,
          stop: (kind: string) => stop(() => kit.stop(kind)),
        };
        return (inspection = new Inspection(this.rewrite(), host));
      },
      load: async () => {
        if (announce)
          return this.load(this.rewrite().rewrittenCode, { [STEPS]: this.announcer(announce) }, around.globals, run);
        if (inspection) return this.load(inspection.code, { [STEPS]: inspection.steps }, around.globals, run);
        const { code, places } = (this.guarded ??= withGuards(this.bundle.code, this.program));
        const guard = new Guard(places, {
          ...link,
          isTooLarge: (values) => megabytesOf(values) > limits.memoryMb,
          stop: (kind) => stop(() => kit.fail(kind, '', new Error())),
        });
        return this.load(code, { [GUARD]: guard }, around.globals, run);
      },
    });
    return {
      answer() {
        Math.random = chance.random;
        around.renew();
        void kit.serve(JSON.parse(link.read()) as NumberedRequest).then((hasEnded) => hasEnded && kit.finish({}));
      },
      memoryMb: () => 0,
      close: around.close,
    };
  }

  private rewrite(): Rewritten {
    const { bundle, program } = this;
    return (this.rewritten ??= Inspection.rewrite({
      ...{ file: FILE, code: bundle.code, program },
      originOf: ({ line }) => originIn(bundle, line),
      // The compiler reads what a file exports, and what it imports, from objects with such names.
      isModule: (name) =>
        name === 'exports' || new RegExp(`var ${name.replace(/\W/g, '.')} = require\\(`).test(bundle.code),
    }));
  }

  /** Stands in for an inspection's steps. */
  private announcer(announce: (place: Place) => void): object {
    const { sites, insertions, originOf } = this.rewrite();
    const places = sites.map(({ offset }) => originOf(insertions.placeOf(offset)));
    return {
      enter: () => ({}),
      threw: () => undefined,
      step: (_: unknown, site: number) => announce(places[site] as Place),
    };
  }

  private load(code: string, own: object, globals: object, { imports }: ScriptRun): ReturnType<typeof playerIn> {
    const definitions: Define[] = [];
    const given = { ...own, ...globals, __ludus: { define: (define: Define) => definitions.push(define) } };
    const run =
      this.compiled.get(code) ??
      ((0, eval)(`(function (${Object.keys(given).join()}) {${code}\n})\n//# sourceURL=${FILE}`) as () => void);
    this.compiled.set(code, run);
    run(...Object.values(given));

    const loaded: { exports: object }[] = [];
    const exportsOf = (index: number): object => {
      if (loaded[index]) return loaded[index].exports;
      const module = (loaded[index] = { exports: {} });
      const require = (name: string): unknown => {
        const target = this.bundle.modules[index]?.imports[name];
        if (typeof target === 'number') return exportsOf(target);
        if (Object.hasOwn(imports, name)) return { __esModule: true, ...imports[name] };
        throw new Error(`"${name}" is not one of your player's own files, so checked code may not load it.`);
      };
      definitions[index]?.call(module.exports, module, module.exports, require);
      return module.exports;
    };
    return playerIn(exportsOf(0));
  }
}
