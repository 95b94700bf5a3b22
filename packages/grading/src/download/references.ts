// Whether a person's code asks for a file or a folder by its name, in which case tidying must not change that name.
import path from 'node:path';
import { decodeText, SOURCE_RULES } from '@ludus/runner';

interface File {
  readonly name: string;
  readonly content: Buffer;
}

/** Code past this size is a table, or is not meant to be read. */
const MAX_BYTES = 200_000;
const MAX_FILES = 100;
const QUOTE = '["\'`]';

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** One person's code, read when it is first asked about. */
export class References {
  private texts: { readonly name: string; readonly text: string }[] | undefined;

  constructor(private readonly files: readonly File[]) {}

  /** `node-1` in a sum names nothing, but `"./node-1"` does, and so does `import aux`. */
  namesFile(file: string): boolean {
    const { base, name, ext } = path.posix.parse(file);
    const stem = literally(name);
    const imported = ext === '.py' && `\\b(import_module|__import__)\\(${QUOTE}${stem}${QUOTE}`;
    const plainly = ext === '.py' && /^\w+$/.test(name) && `^[ \\t]*(from|import) [\\w., ]{0,200}\\b${stem}\\b`;
    const forms = [`/${stem}(\\.\\w+)?${QUOTE}`, `${QUOTE}${literally(base)}${QUOTE}`, imported, plainly];
    const pattern = new RegExp(forms.filter(Boolean).join('|'), 'm');
    return this.read().some((other) => other.name !== file && pattern.test(other.text));
  }

  /** Whether the files of this folder, which holds all the code, are reached through it. `inside` are relative to it. */
  needsFolder(folder: string, inside: readonly string[]): boolean {
    const tops = [...new Set(inside.map((name) => name.split('/')[0] ?? ''))].slice(0, MAX_FILES);
    const own = literally(path.posix.basename(folder));
    const module = `(${tops.map((top) => literally(top.replace(/\.py$/i, ''))).join('|')})\\b`;
    const byName = new RegExp(
      `\\b(from|import)[ \\t]+([\\w.]{1,200}\\.)?${own}(\\.|[ \\t]+import[ \\t(]+)${module}|(${QUOTE}|/)${own}/(${tops.map(literally).join('|')})`,
    );
    // A relative import works only inside a package, and so needs a folder around its file.
    const isRelative = ({ name, text }: { name: string; text: string }): boolean =>
      path.posix.dirname(name) === folder && /\.py$/i.test(name) && /^[ \t]*from[ \t]+\./m.test(text);
    return this.read().some((file) => byName.test(file.text) || isRelative(file));
  }

  private read(): NonNullable<References['texts']> {
    return (this.texts ??= this.files
      .filter(({ name, content }) => SOURCE_RULES.isCode(name) && content.length <= MAX_BYTES)
      .slice(0, MAX_FILES)
      .map(({ name, content }) => ({ name, text: decodeText(content) })));
  }
}
