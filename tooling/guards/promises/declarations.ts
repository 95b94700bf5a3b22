// What TypeScript sees of a checkout's packages, in a form that can be stored and compiled beside another's.
import path from 'node:path';
import ts from 'typescript';
import { packagesOf } from '../../checkout.mjs';

export interface Declarations {
  /** The file behind each entry point. */
  readonly entries: Record<string, string>;
  /** Texts by their paths in the checkout. They import each other by relative paths only. */
  readonly files: Record<string, string>;
}

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** Only the files that an entry point leads to. */
export function declarationsOf(checkout: string): Declarations {
  const entries: Record<string, string> = {};
  for (const { specifier, types } of packagesOf(checkout).flatMap((one) => one.entries))
    entries[specifier] = path.relative(checkout, types).replaceAll(path.sep, '/');

  const files: Record<string, string> = {};
  const reached = new Set(Object.values(entries));
  for (const file of reached) {
    const folder = path.posix.dirname(file);
    const text = ts.sys.readFile(path.join(checkout, file));
    if (text === undefined) throw new Error(`${file} is missing. Run: npm run build`);
    files[file] = printer
      .printFile(ts.createSourceFile(file, text, ts.ScriptTarget.Latest))
      // A class with a private member is never assignable to a copy of itself.
      .replace(/^ +(private (?!constructor)|#private).*\n/gm, '')
      .replace(/(?<=(?:from |import[ (])['"])(?:@ludus|\.\.?)\/[^'"]+/g, (specifier) => {
        const target = entries[specifier] ?? path.posix.join(folder, specifier).replace(/\.js$/, '.d.ts');
        reached.add(target);
        return `./${path.posix.relative(folder, target).replace(/\.d\.ts$/, '.js')}`;
      });
  }
  return { entries, files };
}
