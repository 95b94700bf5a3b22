import { readFileSync, realpathSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  build,
  type BuildFailure,
  type BuildOptions,
  type Loader,
  type Message,
  type OnResolveResult,
  type Plugin,
} from 'esbuild';
import { foldersUp, gameEntry } from '../../games.js';
import { decodeText } from '../../system/text.js';
import { StartFailure } from '../../portable/types.js';
import type { BuildContext } from '../language.js';

export interface Bundle {
  readonly file: 'player.cjs' | 'player.mjs';
  readonly code: string;
  readonly map: string;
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
  kit ??= build({ ...SHARED, entryPoints: [entry], format: 'cjs', absWorkingDir: path.dirname(entry) }).then(
    ({ outputFiles }) => outputFiles?.[0]?.text ?? '',
  );
  return kit;
}

/** CommonJS where possible, since that can be run again for every match. Top-level `await` needs a real module. */
export async function bundlePlayer(context: BuildContext): Promise<Bundle> {
  try {
    return await bundle(context, 'cjs').catch((error: unknown) => {
      if (errorsOf(error).every(({ text }) => text.startsWith('Top-level await'))) return bundle(context, 'esm');
      throw error;
    });
  } catch (error) {
    throw explain(errorsOf(error));
  }
}

async function bundle(context: BuildContext, format: 'cjs' | 'esm'): Promise<Bundle> {
  const root = realpathSync(context.source.root);
  const file = format === 'cjs' ? 'player.cjs' : 'player.mjs';
  const { outputFiles = [] } = await build({
    ...SHARED,
    format,
    absWorkingDir: root,
    // The packages that a course allows are those of the project that Ludus was started in.
    nodePaths: foldersUp('.').map((folder) => path.join(folder, 'node_modules')),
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
  const text = (suffix: string): string => outputFiles.find((output) => output.path.endsWith(suffix))?.text ?? '';
  return { file, code: text(file), map: text('.map') };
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
        if (pluginData === FORBIDDEN || isBuiltin(name)) return undefined;
        if (name === packageName) return admit(gameEntry(gamePackage, '.'));
        const restricted = imports !== undefined && own(importer) !== undefined;
        if (name.startsWith('.') || path.isAbsolute(name)) {
          const found = await bundler.resolve(name, { resolveDir, kind, pluginData: FORBIDDEN });
          if (found.errors.length > 0) return undefined;
          // Giving the bare path drops the "type" of any package.json above, which would break a CommonJS player.
          return !restricted || own(found.path)
            ? admit(found.path)
            : refuse(`"${name}" is not one of your player's own files.`);
        }
        const isRules = name.startsWith(`${packageName}/`) || /^@ludus\/core(\/|$)/.test(name);
        if (restricted && !allows(name)) {
          if (isRules)
            return refuse(`"${name}" holds the rules and the reference bots, and writing those is the assignment.`);
          return refuse(
            name.startsWith('@ludus/')
              ? `"${name}" is not the game being checked, which is ${packageName}.`
              : `"${name}" is a package that this course does not allow.`,
          );
        }
        if (name.startsWith(`${packageName}/`))
          return admit(gameEntry(gamePackage, `.${name.slice(packageName.length)}`));
        if (isRules) return admit(createRequire(import.meta.url).resolve(name));
        admitted.add((await bundler.resolve(name, { resolveDir, kind, pluginData: FORBIDDEN })).path);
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

function explain([error]: readonly Message[]): StartFailure {
  const { text = '', location, detail } = error ?? {};
  const trace = location ? [{ file: location.file, line: location.line, source: location.lineText.trim() }] : [];
  if (detail === FORBIDDEN) {
    const rule =
      "Checked code may import its own files, the game's types and Node's built-in modules, and nothing else unless the course allows it.";
    return new StartFailure({ code: FORBIDDEN, message: `This import is not allowed: ${text}`, rule, trace });
  }
  const missing = /^Could not resolve (".*")/.exec(text)?.[1];
  if (missing !== undefined) {
    const hint = 'Check the spelling, capitals included. A file of your own is written with ./ in front: "./board.js".';
    return new StartFailure({
      code: 'missing-import',
      message: `Cannot find ${missing}, which your code imports.`,
      hint,
      trace,
    });
  }
  const hint = 'The mistake is on that line or just before it. Look for a missing bracket, comma or quote.';
  const isSyntax = /^(Expected|Unexpected|Unterminated|Syntax)/.test(text);
  return new StartFailure({
    code: 'compile-error',
    message: `Your code cannot be compiled: ${text}.`,
    ...(isSyntax && { hint }),
    trace,
  });
}
