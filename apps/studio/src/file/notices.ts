// The licences of what a studio file holds.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** The packages whose bundled libraries end up in the file. */
const OURS = ['@ludus/studio', '@ludus/grading', '@ludus/runner'];
/** The libraries that are installed beside them, each after the package that depends on it. */
const INSTALLED = [
  ['@ludus/core', 'zod'],
  ['@ludus/core', '@noble/hashes/sha2.js'],
] as const;

export function notices(pyodideVersion?: string): string {
  const fileOf = (name: string, from = import.meta.url): string => createRequire(from).resolve(name);
  const bundled = OURS.flatMap((name) => {
    const folder = path.join(path.dirname(fileOf(`${name}/package.json`)), 'dist');
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
      file.endsWith('.NOTICES.txt'),
    );
    return files.sort().map((file) => readFileSync(path.join(folder, file), 'utf8'));
  });
  const installed = INSTALLED.map(([user, name]) => {
    const licence = path.join(path.dirname(fileOf(name, fileOf(user))), 'LICENSE');
    return `${name.replace(/\/\w+\.js$/, '')}\n\n${readFileSync(licence, 'utf8')}`;
  });
  const python =
    `Pyodide ${pyodideVersion}\n\nUnder the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/. Its source is at ` +
    'https://github.com/pyodide/pyodide. It holds Python, which is Copyright (c) 2001 Python Software Foundation, ' +
    'under the PSF License, https://docs.python.org/3/license.html.';
  return [...(pyodideVersion === undefined ? [] : [python]), ...new Set(bundled), ...installed].join('\n\n----\n\n');
}
