// Some libraries publish many times the code that we run, and every student would install all of it. A package names
// such a library in the `imports` of its package.json, and gets one small file in its place, with the licences.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

/** The files to write, as esbuild gives them. */
export async function bundleLibraries({ imports = {}, dependencies = {} }) {
  const bundles = Object.values(imports).map(async ({ types: library, default: outfile }) => {
    const { outputFiles, metafile } = await build({
      stdin: { contents: `export * from '${library}';`, resolveDir: '.' },
      outfile,
      external: Object.keys(dependencies),
      ...{
        bundle: true,
        minify: true,
        format: 'esm',
        platform: 'node',
        target: 'node20',
        write: false,
        metafile: true,
      },
    });
    const packages = Object.keys(metafile.inputs).flatMap(
      (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
    );
    const text = [...new Set(packages)].map(licenceOf).join('\n\n');
    return [...outputFiles, { path: path.resolve(`${outfile}.LICENSE.txt`), contents: text, text }];
  });
  return (await Promise.all(bundles)).flat();
}

function licenceOf(folder) {
  const { name, version } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  return `${name} ${version}\n\n${readFileSync(path.join(folder, file), 'utf8')}`;
}
