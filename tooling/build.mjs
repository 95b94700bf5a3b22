// Builds the package in the current folder: JavaScript by esbuild, then declarations by tsc, which is also the type
// check. `--no-types` skips tsc, for a quick turn.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build, transformSync } from 'esbuild';
import { bundleLibraries, licencesFile } from './bundle-libraries.mjs';
import { joinModules, withSharedZod } from './join-modules.mjs';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const common = { format: 'esm', target: 'node20', outdir: 'dist', outbase: 'src', write: false, logLevel: 'warning' };

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.resolve(entry.parentPath, entry.name));
}

const sources = filesIn('src').filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file));

/** A game ships its bots and checkers minified, with no source map, so that a solution is not one click away. */
function gameBuilds() {
  const entry = (name) => sources.filter((file) => file.replace(/\.tsx?$/, '') === path.resolve('src', name));
  const bundled = { ...common, bundle: true, packages: 'external' };
  return [
    { ...bundled, entryPoints: entry('index') },
    { ...bundled, entryPoints: [...entry('game'), ...entry('tools')], minify: true, splitting: true },
    { ...bundled, entryPoints: entry('view'), minify: true, jsx: 'automatic', jsxImportSource: 'preact' },
  ];
}

/**
 * What `ludus` loads before it knows the command becomes one file, since each module costs start-up time. The commands
 * stay apart, with their own copies of these modules, which therefore must keep no state.
 */
function commandLineBuilds() {
  const main = path.resolve('src/main.ts');
  const leaveCommands = ({ onResolve }) =>
    onResolve({ filter: /^\./ }, ({ kind, resolveDir, path: file }) => {
      const fromMain = path.relative('src', path.resolve(resolveDir, file)).replaceAll(path.sep, '/');
      return kind === 'dynamic-import' ? { path: `./${fromMain}`, external: true } : undefined;
    });
  const plugins = [{ name: 'leave-commands', setup: leaveCommands }];
  return [
    { ...common, entryPoints: sources.filter((file) => file !== main) },
    { ...common, entryPoints: [main], bundle: true, packages: 'external', plugins },
  ];
}

function chooseBuilds() {
  if (manifest.ludus) return gameBuilds();
  return manifest.bin?.ludus ? commandLineBuilds() : [{ ...common, entryPoints: sources }];
}

const builds = chooseBuilds();
const built = await Promise.all([...builds.map(build), joinModules(manifest, sources)]).catch(() => process.exit(1));
const outputs = built.flatMap((done) => done.outputFiles).map((output) => withSharedZod(manifest, output));
outputs.push(...(await bundleLibraries(manifest)));

// Each browser app in web/ becomes one script and one style sheet, which its package puts into pages.
const apps = Object.entries({ app: 'web/main.tsx', marking: 'web/marking/main.tsx' }).filter(([, entry]) =>
  existsSync(entry),
);
const hasWeb = apps.length > 0;
const libraries = Object.fromEntries(Object.entries(manifest.imports ?? {}).map(([name, { types }]) => [name, types]));
for (const [name, entry] of apps) {
  const vite = await import('vite');
  const lib = { entry, formats: ['iife'], name: 'ludus', fileName: () => `${name}.js`, cssFileName: name };
  const [{ output }] = await vite.build({
    configFile: false,
    logLevel: 'warn',
    // The package's own copies of its libraries are not written yet, so a page takes the libraries themselves.
    resolve: { alias: libraries },
    build: { lib, write: false, cssMinify: false },
  });
  for (const { fileName, code, source = code } of output) {
    const text = fileName.endsWith('.css') ? transformSync(source, { loader: 'css', minify: true }).code : source;
    outputs.push({ path: path.resolve('dist/web', fileName), contents: text, text: String(text) });
  }
  outputs.push(
    licencesFile(
      `dist/web/${name}.js`,
      output.flatMap(({ moduleIds = [] }) => moduleIds.map((id) => id.replace(/^\0/, ''))),
    ),
  );
}

// Files are swapped in one by one, so that a `ludus` that is running meanwhile never meets half a file.
for (const { path: file, contents, text } of outputs) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, contents, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  renameSync(`${file}.${process.pid}`, file);
}
const current = new Set([
  ...outputs.map((output) => output.path),
  ...sources.map((file) => path.resolve('dist', path.relative('src', file)).replace(/\.tsx?$/, '.d.ts')),
]);
for (const file of filesIn('dist')) if (/\.(js|d\.ts)$/.test(file) && !current.has(file)) rmSync(file);

if (!process.argv.includes('--no-types')) {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  for (const project of hasWeb ? ['.', 'web'] : ['.'])
    process.exitCode ||= spawnSync(process.execPath, [tsc, '-p', project], { stdio: 'inherit' }).status ?? 1;
}
