// Code that a course brings, such as a stage of its own. It is trusted like a game's, and runs in this very process.
import { SourceMap, type SourceMapPayload } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import { InputError, listOf } from '@ludus/core';
import type { BuildFailure, BuildOptions, Plugin } from 'esbuild';
import { inNameOrder, type PlayerFiles } from '../system/player-files.js';
import { decodeText } from '../system/text.js';

const NAMESPACE = 'course';
/** Begins the code that students get, which runs as it is: their computers may have no esbuild. */
const COMPILED = '// Compiled by Ludus.';
const ENDINGS = ['', '.ts', '.js', '.json', '/index.ts', '/index.js'];

export interface CodeSettings {
  /** One of `files`, which are all that it may import by path. */
  readonly entry: string;
  readonly files: PlayerFiles;
  /** All that it may import by name. */
  readonly modules: Readonly<Record<string, () => Promise<object>>>;
  /** What a message calls one of the files. */
  nameOf(file: string): string;
}

export interface CourseCode {
  /** The files that it is made of. */
  readonly sources: PlayerFiles;
  /** Gives its exports. */
  run(): Promise<Record<string, unknown>>;
  /** The file and line at which it threw this. */
  placeOf(error: unknown): string;
  /** As one module, with no comments and no telling names. */
  minified(): Promise<string>;
}

/** Runs nothing. A mistake is an InputError that names its line. */
export async function compileCourseCode(settings: CodeSettings): Promise<CourseCode> {
  const { entry, files, nameOf } = settings;
  const given = files.get(entry);
  if (given && decodeText(given).startsWith(COMPILED)) return readCompiled(settings, given);
  const sources = new Map<string, Uint8Array>();
  const imported = new Set<string>();
  const plugin = resolver(settings, sources, imported);
  const [map, code] = await bundle(settings, { format: 'cjs', sourcemap: 'external', plugins: [plugin] });
  return {
    sources: inNameOrder(sources),
    run: () => run(settings, code ?? '', imported),
    placeOf(error) {
      const [, frame] = String((error as Error | undefined)?.stack).split(`${filenameOf(entry)}:`);
      if (frame === undefined) return nameOf(entry);
      const [line = 0, column = 0] = frame.split(':').map((digits) => parseInt(digits));
      const place = new SourceMap(JSON.parse(map ?? '') as SourceMapPayload).findEntry(line - 1, column - 1);
      if (!('originalSource' in place)) return nameOf(entry);
      return `${nameOf(withoutNamespace(place.originalSource))}, line ${place.originalLine + 1}`;
    },
    async minified() {
      return [COMPILED, ...(await bundle(settings, { format: 'esm', minify: true, plugins: [plugin] }))].join('\n');
    },
  };
}

async function readCompiled(settings: CodeSettings, content: Uint8Array): Promise<CourseCode> {
  const { entry, modules, nameOf } = settings;
  const { toCommonJs } = await import('../portable/common-js.js');
  const text = decodeText(content);
  return {
    sources: new Map([[entry, content]]),
    async run() {
      const code = toCommonJs(text);
      const imported = Array.from(code.matchAll(/\brequire\('([^']+)'\)/g), ([, name = '']) => name);
      const refused = imported.find((name) => !Object.hasOwn(modules, name));
      if (refused !== undefined) throw new InputError(`${nameOf(entry)}: ${refusal(refused, modules)}`);
      return run(settings, code, imported);
    },
    placeOf: () => nameOf(entry),
    minified: async () => text,
  };
}

async function run(
  { entry, modules }: CodeSettings,
  code: string,
  imported: Iterable<string>,
): Promise<Record<string, unknown>> {
  const loaded = new Map<string, object | undefined>();
  for (const name of imported) loaded.set(name, await modules[name]?.());
  const module = { exports: {} };
  const require = (name: string): object => ({ __esModule: true, ...loaded.get(name) });
  const filename = filenameOf(entry);
  compileFunction(code, ['module', 'exports', 'require'], { filename })(module, module.exports, require);
  return module.exports;
}

function filenameOf(entry: string): string {
  return `ludus-course-code-${entry}`;
}

function refusal(name: string, modules: CodeSettings['modules']): string {
  const allowed = listOf([...Object.keys(modules), 'the files in its own folder']);
  return `"${name}" cannot be imported here. A stage may import ${allowed}.`;
}

async function bundle({ entry, nameOf }: CodeSettings, options: BuildOptions): Promise<string[]> {
  const { compile } = await import('../languages/javascript/compile.js');
  try {
    const { outputFiles = [] } = await compile({
      ...{ bundle: true, write: false, logLevel: 'silent', target: 'node20', legalComments: 'none', tsconfigRaw: {} },
      ...{ entryPoints: [entry], outfile: 'code.js', sourcesContent: false, ...options },
    });
    return outputFiles.map(({ text }) => text);
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first) throw error;
    const { location, text } = first;
    const place = location ? `${nameOf(withoutNamespace(location.file))}, line ${location.line}` : nameOf(entry);
    throw new InputError(`${place}: ${text.replace(/\.?$/, '.')}`);
  }
}

function resolver(
  { entry, files, modules }: CodeSettings,
  sources: Map<string, Uint8Array>,
  imported: Set<string>,
): Plugin {
  return {
    name: NAMESPACE,
    setup(bundler) {
      bundler.onResolve({ filter: /.*/ }, ({ path: name, importer, kind }) => {
        if (kind === 'entry-point') return { path: entry, namespace: NAMESPACE };
        if (Object.hasOwn(modules, name)) return (imported.add(name), { path: name, external: true });
        const target = path.posix.join(path.posix.dirname(importer), name);
        const candidates = [target.replace(/\.js$/, '.ts'), ...ENDINGS.map((ending) => target + ending)];
        const found = name.startsWith('.') ? candidates.find((file) => files.has(file)) : undefined;
        if (found !== undefined) return { path: found, namespace: NAMESPACE };
        return { errors: [{ text: refusal(name, modules) }] };
      });
      bundler.onLoad({ filter: /.*/, namespace: NAMESPACE }, ({ path: file }) => {
        const content = files.get(file) ?? new Uint8Array();
        sources.set(file, content);
        return { contents: decodeText(content), loader: file.endsWith('.json') ? 'json' : 'ts' };
      });
    },
  };
}

function withoutNamespace(file: string): string {
  return file.replace(`${NAMESPACE}:`, '');
}
