// The scripts that a studio file's workers run.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@ludus/core';
import { gameEntry, type GamePackage } from '@ludus/runner';
import type { BuildOptions, Plugin } from 'esbuild';
import type { Files } from '../project.js';
import type { PythonParts } from '../worker/payload.js';

const HERE = fileURLToPath(new URL('../../dist', import.meta.url));
const FOR_BROWSERS = {
  bundle: true,
  write: false,
  minify: true,
  format: 'iife',
  logLevel: 'silent',
  tsconfigRaw: {},
} as const;

async function bundle(contents: string, resolveDir: string, options: BuildOptions): Promise<string> {
  // Late, since `ludus studio` loads this file too, and needs no esbuild.
  const { build } = await import('esbuild');
  const { outputFiles } = await build({ ...options, ...FOR_BROWSERS, stdin: { contents, resolveDir } });
  return outputFiles[0]?.text ?? '';
}

/** `stages` has the code of the course's own, by their paths. */
export function workerScript(gamePackage: GamePackage, stages: Files): Promise<string> {
  const { packageName, track } = gamePackage;
  const importable = [packageName, `${packageName}/game`, '@ludus/core'];
  const names = Object.keys(stages);
  const quoted = JSON.stringify;
  const entry = [
    `import { main } from './worker/main.js';`,
    ...importable.map((name, index) => `import * as module${index} from ${quoted(name)};`),
    ...names.map((name, index) => `import * as stage${index} from ${quoted(`stage:${name}`)};`),
    `const imports = { ${importable.map((name, index) => `${quoted(name)}: module${index}`).join()} };`,
    `const stages = { ${names.map((name, index) => `${quoted(name)}: stage${index}`).join()} };`,
    `main({ game: module1.game, imports, stages }, ${quoted(track)});`,
  ];
  const plugin: Plugin = {
    name: 'course',
    setup(bundler) {
      bundler.onResolve({ filter: /^[^.]/ }, ({ path: name }) => {
        if (name.startsWith('stage:')) return { path: name.slice('stage:'.length), namespace: 'stage' };
        if (!`${name}/`.startsWith(`${packageName}/`)) return undefined;
        return { path: gameEntry(gamePackage, `.${name.slice(packageName.length)}`) };
      });
      bundler.onLoad({ filter: /.*/, namespace: 'stage' }, ({ path: name }) => ({
        contents: stages[name],
        resolveDir: HERE,
      }));
    },
  };
  return bundle(entry.join('\n'), HERE, { platform: 'browser', plugins: [plugin] });
}

const require = createRequire(import.meta.url);
const PYODIDE = (require('../../package.json') as { peerDependencies: { pyodide: string } }).peerDependencies.pyodide;

/** What this machine lacks to make a studio file for a language that can have one. */
export async function studioProblem(language: string): Promise<string | undefined> {
  if (language !== 'python') return undefined;
  const { version } = await import('pyodide').catch(() => ({ version: undefined }));
  // The worker uses parts of Pyodide that change from one version to the next.
  if (version === PYODIDE) return undefined;
  return `A studio file for Python needs version ${PYODIDE} of the package pyodide${version ? `, not ${version}` : ''}. Install it beside Ludus: npm install pyodide@${PYODIDE}`;
}

export async function pythonParts(): Promise<PythonParts & { readonly version: string }> {
  const problem = await studioProblem('python');
  if (problem !== undefined) throw new InputError(problem);
  const folder = path.dirname(require.resolve('pyodide'));
  const entry = `import { loadPyodide } from './pyodide.mjs';
    import createPyodideModule from './pyodide.asm.mjs';
    import { info } from './pyodide-lock.json';
    globalThis.ludusPyodide = { loadPyodide, createPyodideModule, lock: { info, packages: {} } };`;
  const script = await bundle(entry, folder, {
    external: ['node:*', 'ws'],
    define: { 'import.meta.url': '""' },
    keepNames: true,
  });
  const read = (name: string): Uint8Array<ArrayBuffer> => readFileSync(path.join(folder, name));
  return { version: PYODIDE, script, wasm: read('pyodide.asm.wasm'), library: read('python_stdlib.zip') };
}
