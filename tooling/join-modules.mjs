// Node takes most of a millisecond to load each module, and `ludus check` would load six hundred. So an entry point whose
// `exports` have a `node` condition is built a second time, joined into a few files. Bundlers keep the separate modules,
// of which they can leave out more.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { licencesFile } from './bundle-libraries.mjs';

const FOLDER = 'dist/joined';
/** Libraries of many modules, whose objects never pass from one package to another. */
const TAKEN_IN = /^(yaml|p-limit|@noble\/hashes)(\/|$)/;
const OWNS_ZOD = '@ludus/core';

const sourceOf = (built) => built.replace(/^\.\/dist\//, 'src/').replace(/\.js$/, '.ts');

function plugin(ownsZod) {
  return {
    name: 'join',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^[^./]/ }, ({ path: name, importer, kind }) => {
        if (kind === 'entry-point' || importer.includes('node_modules') || TAKEN_IN.test(name)) return undefined;
        return ownsZod && name === 'zod' ? undefined : { path: name, external: true };
      });
      // Half of zod is its messages in other languages.
      onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: `export { default as en } from './en.js';` }));
      // A module finds its package's other files from where it would lie on its own.
      onLoad({ filter: /\.tsx?$/ }, ({ path: file }) => {
        const alone = `../${path.relative('src', file).replaceAll(path.sep, '/')}`.replace(/\.tsx?$/, '.js');
        const place = `new URL('${alone}', import.meta.url).href`;
        const contents = readFileSync(file, 'utf8').replaceAll(/(?<!')import\.meta\.url/g, place);
        return { contents, loader: path.extname(file).slice(1) };
      });
    },
  };
}

/** A source named `*-worker.ts` starts a thread, and is joined too. */
export async function joinModules({ name, exports = {} }, sources) {
  const entries = Object.values(exports).filter(({ node }) => node);
  if (entries.length === 0) return { outputFiles: [] };
  const workers = sources.filter((file) => file.endsWith('-worker.ts'));
  const { outputFiles, metafile } = await build({
    entryPoints: [
      ...entries.map((entry) => ({ in: sourceOf(entry.default), out: path.basename(entry.node, '.js') })),
      ...workers.map((file) => ({ in: file, out: path.basename(file, '.ts') })),
    ],
    outdir: FOLDER,
    plugins: [plugin(name === OWNS_ZOD)],
    // For libraries in CommonJS, which require Node's own modules.
    banner: {
      js: `import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);`,
    },
    ...{ bundle: true, splitting: true, format: 'esm', platform: 'node', target: 'node20' },
    ...{ minifyWhitespace: true, lineLimit: 200, write: false, metafile: true, logLevel: 'warning' },
  });
  const licences = licencesFile(`${FOLDER}/libraries`, Object.keys(metafile.inputs));
  return { outputFiles: licences.text ? [...outputFiles, licences] : outputFiles };
}

/** Schemas pass between packages, so all of them use the one joined copy of zod. */
export function withSharedZod({ name }, output) {
  if (name === OWNS_ZOD) return output;
  const text = output.text.replaceAll(/\b(from|import)(\s*)"zod"/g, `$1$2"${OWNS_ZOD}/zod"`);
  return { path: output.path, contents: text, text };
}
