import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, shorten } from '@ludus/core';
import type { BuildFailure, BuildOptions, Loader, Message, OnResolveResult, Plugin } from 'esbuild';
import { CORE, coreEntry, gameEntry } from '../../games.js';
import { decodeText } from '../../system/text.js';
import { compileFailure, forbiddenImport, missingImport, refusedImport } from '../../portable/compile-faults.js';
import { StartFailure } from '../../portable/types.js';
import type { BuildContext } from '../language.js';
import { compile } from './compile.js';
import { CompilerDeath } from './esbuild-process.js';
import { hasNodePackage, packageFolders, packageOf } from './packages.js';

export interface Bundle {
  readonly file: 'player.cjs' | 'player.mjs';
  readonly code: Uint8Array;
  readonly map: Uint8Array;
}

const SHARED: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  write: false,
  logLevel: 'silent',
  tsconfigRaw: {},
};
const FORBIDDEN = 'forbidden-import';

let kit: Promise<string> | undefined;

/** The program that hosts a player, as one file. */
export function bundleKit(): Promise<string> {
  const entry = fileURLToPath(new URL('../../../dist/languages/javascript/node-kit/main.js', import.meta.url));
  kit ??= compile({
    ...SHARED,
    entryPoints: [entry],
    format: 'cjs',
    absWorkingDir: path.dirname(entry),
    plugins: [exactPaths],
  }).then(
    ({ outputFiles }) => outputFiles?.[0]?.text ?? '',
    (error: unknown) => {
      kit = undefined;
      throw error;
    },
  );
  return kit;
}

/** esbuild's own search reads every package.json in the folders above, which are no part of what is being built. */
const exactPaths: Plugin = {
  name: 'exact-paths',
  setup: (bundler) =>
    bundler.onResolve({ filter: /.*/ }, ({ path: name, resolveDir }) =>
      isPath(name) ? { path: path.resolve(resolveDir, name) } : isBuiltin(name) ? builtin(name) : undefined,
    ),
};

function builtin(name: string): OnResolveResult {
  return { path: name, external: true };
}

function isPath(name: string): boolean {
  return name.startsWith('.') || path.isAbsolute(name);
}

/** The files that an import may mean, in esbuild's own order. */
function candidatesFor(file: string): string[] {
  const withEndings = (stem: string): string[] =>
    ['.tsx', '.ts', '.jsx', '.js', '.json'].map((ending) => stem + ending);
  return [file, ...withEndings(file), file.replace(/\.([cm]?)js$/, '.$1ts'), ...withEndings(path.join(file, 'index'))];
}

/** CommonJS where possible, since that can be run again for every match. Top-level `await` needs a real module. */
export async function bundlePlayer(context: BuildContext): Promise<Bundle> {
  try {
    return await bundle(context, 'cjs').catch((error: unknown) => {
      if (errorsOf(error).every(({ text }) => text.startsWith('Top-level await'))) return bundle(context, 'esm');
      throw error;
    });
  } catch (error) {
    if (error instanceof CompilerDeath && error.lack)
      throw new StartFailure({
        code: 'compile-error',
        message: `Your code cannot be compiled: the compiler ran out of ${error.lack}.`,
        hint: 'Look for a huge table, or for brackets that are nested very deeply, and move that data to a file.',
      });
    const errors = errorsOf(error);
    throw machineError(errors, context) ?? explain(errors);
  }
}

async function bundle(context: BuildContext, format: 'cjs' | 'esm'): Promise<Bundle> {
  const root = realpathSync(context.source.root);
  const file = format === 'cjs' ? 'player.cjs' : 'player.mjs';
  const { outputFiles = [] } = await compile({
    ...SHARED,
    format,
    absWorkingDir: root,
    nodePaths: packageFolders(),
    entryPoints: [path.join(root, context.source.entry)],
    outfile: path.join(root, file),
    sourcemap: 'external',
    sourcesContent: false,
    plugins: [playerFiles(context, root)],
    // The kit provides __ludus, so that a player finds the data files that lie beside its code.
    define: {
      __dirname: '__ludus.dirname',
      __filename: '__ludus.filename',
      'import.meta.url': '__ludus.url',
      'import.meta.dirname': '__ludus.dirname',
      'import.meta.filename': '__ludus.filename',
    },
    banner: {
      js: `${format === 'esm' ? 'const require = __ludus.require; ' : ''}__ludus.enter(${JSON.stringify(context.source.entry)});`,
    },
  });
  const bytes = (suffix: string): Uint8Array =>
    outputFiles.find((output) => output.path.endsWith(suffix))?.contents ?? new Uint8Array();
  return { file, code: bytes(file), map: bytes('.map') };
}

/** Supplies the game's entry points, reads the student's files as they were hashed, and holds checked code to its own. */
function playerFiles({ source, gamePackage, imports }: BuildContext, root: string): Plugin {
  const own = (file: string): Uint8Array | undefined =>
    source.files.get(path.relative(root, file).split(path.sep).join('/'));
  const allows = (name: string): boolean =>
    imports?.some((allowed) => name === allowed || (name.startsWith(`${allowed}/`) && !name.includes('..'))) ?? true;
  const refuse = (text: string): OnResolveResult => ({ errors: [{ text, detail: FORBIDDEN }] });
  const { packageName } = gamePackage;
  const admitted = new Set<string | undefined>();
  const admit = (file: string | undefined): OnResolveResult => (admitted.add(file), { path: file });

  return {
    name: 'ludus',
    setup(bundler) {
      bundler.onResolve({ filter: /.*/ }, async ({ path: name, importer, resolveDir, kind, pluginData }) => {
        if (pluginData === FORBIDDEN) return undefined;
        if (isBuiltin(name)) return builtin(name);
        if (name === packageName) return admit(gameEntry(gamePackage, '.'));
        const restricted = imports !== undefined && own(importer) !== undefined;
        if (isPath(name)) {
          // As for `exactPaths`. A folder's own package.json may still name its main file.
          const target = path.resolve(resolveDir, name);
          const known = own(path.join(target, 'package.json')) ? undefined : candidatesFor(target).find(own);
          if (known !== undefined) return admit(known);
          if (!own(importer) && statSync(target, { throwIfNoEntry: false })?.isFile())
            return admit(realpathSync(target));
          const found = await bundler.resolve(name, { resolveDir, kind, pluginData: FORBIDDEN });
          if (found.errors.length > 0) return undefined;
          // Giving the bare path drops the "type" of any package.json above, which would break a CommonJS player.
          return !restricted || own(found.path)
            ? admit(found.path)
            : refuse(`"${name}" is not one of your player's own files.`);
        }
        if (restricted && !allows(name)) return refuse(refusedImport(name, packageName));
        if (name.startsWith(`${packageName}/`))
          return admit(gameEntry(gamePackage, `.${name.slice(packageName.length)}`));
        if (packageOf(name) === CORE) return admit(coreEntry(`.${name.slice(CORE.length)}`));
        const found = await bundler.resolve(name, { resolveDir, kind, pluginData: FORBIDDEN });
        // Even inside a `try`: the player would then do without it, and might do worse.
        if (restricted && found.errors.length > 0 && !hasNodePackage(name))
          throw new InputError(
            `This player imports ${packageOf(name)}, which the course allows, but it is not installed. Run this in the folder where you run Ludus: npm install ${packageOf(name)}`,
          );
        admitted.add(found.path);
        return undefined;
      });
      // An import with a computed name takes in every file that might match, and passes by onResolve.
      bundler.onLoad({ filter: /.*/ }, ({ path: file }) =>
        imports === undefined || own(file) || admitted.has(file)
          ? undefined
          : { errors: [{ text: "its name reaches beyond your player's own files.", detail: FORBIDDEN }] },
      );
      bundler.onLoad({ filter: /\.([cm]?[jt]s|json)$/i }, ({ path: file }) => {
        const extension = path.extname(file).toLowerCase();
        const loader: Loader = extension === '.json' ? 'json' : extension.endsWith('ts') ? 'ts' : 'js';
        const text = decodeText(own(file) ?? readFileSync(file));
        // esbuild would open whichever file such a comment names, and quote it in an error.
        return { contents: text.replace(/(?<=[#@]\s*source)MappingURL=/g, 'MappingOff='), loader };
      });
    },
  };
}

function errorsOf(error: unknown): Message[] {
  const { errors } = error as Partial<BuildFailure>;
  if (!errors?.length) throw error;
  return errors;
}

/** esbuild reports these like any mistake: what our plugin threw, what it could not read, and faults in others' files. */
function machineError(errors: readonly Message[], { imports }: BuildContext): Error | undefined {
  const thrown = errors.find(({ detail }) => detail instanceof Error);
  if (thrown) return thrown.detail as Error;
  const isOurs = ({ text, location, detail }: Message): boolean =>
    /^Cannot read (file|directory) .*(too many open|input\/output|allocate memory)/i.test(text) ||
    (imports !== undefined && detail !== FORBIDDEN && location !== null && location.file.startsWith('../'));
  const ours = errors.find(isOurs);
  return (
    ours &&
    new Error(
      `The JavaScript compiler failed outside the player's own files: ${ours.text} (${ours.location?.file ?? 'no file'})`,
    )
  );
}

function explain([error]: readonly Message[]): StartFailure {
  const { location, detail } = error ?? {};
  const text = shorten(error?.text ?? '', 400);
  const trace = location
    ? [{ file: location.file, line: location.line, source: shorten(location.lineText.trim(), 160) }]
    : [];
  if (detail === FORBIDDEN) return new StartFailure(forbiddenImport(text, trace));
  const missing = /^Could not resolve "(.*)"/.exec(text)?.[1];
  return new StartFailure(missing === undefined ? compileFailure(text, trace) : missingImport(missing, trace));
}
