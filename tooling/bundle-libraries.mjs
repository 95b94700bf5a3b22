// Some libraries publish many times the code that we run, and every student would install all of it. A package names
// such a library in the `imports` of its package.json, and gets one small file in its place, with the licences.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

/** The files to write, as esbuild gives them. */
export async function bundleLibraries({ imports = {}, dependencies = {} }) {
  const bundles = Object.values(imports).map(async ({ types: library, default: outfile }) => {
    const { outputFiles, metafile } = await build({
      stdin: {
        contents: `export * from '${library}'; import * as all from '${library}'; export default all.default;`,
        resolveDir: '.',
      },
      logOverride: { 'import-is-undefined': 'silent' },
      outfile,
      external: Object.keys(dependencies),
      ...{
        bundle: true,
        minify: true,
        format: 'esm',
        platform: 'node',
        mainFields: ['module', 'main'],
        target: 'node20',
        write: false,
        metafile: true,
      },
    });
    return [...outputFiles, licencesFile(outfile, Object.keys(metafile.inputs))];
  });
  return (await Promise.all(bundles)).flat();
}

/** What goes beside a bundle that was made of these files. Packages that share a licence's text share one copy. If its name
 * had the word "license" in it, pnpm would leave our own out of the tarball. */
export function licencesFile(bundle, inputs) {
  const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const holders = new Map();
  for (const folder of folders) {
    const { name, version } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
    const licence = readFileSync(path.join(folder, file), 'utf8');
    holders.set(licence, [...(holders.get(licence) ?? []), `${name} ${version}`]);
  }
  const text = [...holders].map(([licence, names]) => `${names.join('\n')}\n\n${licence}`).join('\n\n');
  return { path: path.resolve(`${bundle}.NOTICES.txt`), contents: text, text };
}
