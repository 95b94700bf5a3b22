import type { Language } from './languages.js';
import type { Outline, Scope } from './outline.js';
import { languageOf, type Parse } from './syntax/parse.js';
import type { SourceTexts } from './types.js';

const MAX_CHARACTERS = 1_000_000;
const EXTENSIONS = ['.ts', '.mts', '.cts', '.js', '.mjs', '.cjs'];
const JAVA_TYPE = /\b(?:class|interface|enum|record)\s{1,100}(?=([\p{L}\p{N}_$]{1,200}))/gu;

/** A module of the player's. A Python package has a folder, and perhaps no file. */
export interface Place {
  readonly file?: string;
  readonly folder?: string;
}

export interface Unread {
  readonly file: string;
  readonly reason: 'too-large' | 'too-tangled';
}

function join(...parts: string[]): string {
  const path: string[] = [];
  for (const part of parts.flatMap((one) => one.split('/'))) {
    if (part === '..') path.pop();
    else if (part !== '' && part !== '.') path.push(part);
  }
  return path.join('/');
}

export function stemOf(file: string): string {
  return file.replace(/\.\w+$/, '');
}

/** A player's files. Each is read when something first leads to it, so a test or an old draft never is. */
export class Project {
  /** The files that the entry has led to so far. */
  readonly reached = new Set<Outline>();
  readonly unread: Unread[] = [];
  private readonly files: readonly string[];
  private readonly folders = new Set<string>();
  private readonly outlines = new Map<string, Outline | undefined>();
  private readonly javaTypes = new Map<string, string[]>();
  private readonly pythonRoots: readonly string[];
  private characters = 0;

  constructor(
    readonly source: SourceTexts,
    readonly language: Language,
    private readonly parse: Parse,
  ) {
    this.files = [...source.texts.keys()].filter((file) => languageOf(file) === language.name).sort();
    for (const file of this.files)
      for (let folder = join(file, '..'); folder !== ''; folder = join(folder, '..')) this.folders.add(folder);
    // A player that changes its path may import from any of its folders.
    const changesPath = this.files.some((file) => source.texts.get(file)?.includes('sys.path'));
    this.pythonRoots = [join(source.entry, '..'), '', ...(changesPath ? this.folders : [])];
    if (language.name === 'java') this.indexJavaTypes();
  }

  isProvided(file: string): boolean {
    return this.source.provided.has(file);
  }

  reach(file: string): Outline | undefined {
    const outline = this.read(file);
    if (outline) this.reached.add(outline);
    return outline;
  }

  /** In a package or at the top, by one part of a dotted name. */
  pythonModule(folder: string | undefined, name: string): Place | undefined {
    for (const root of folder === undefined ? this.pythonRoots : [folder]) {
      const path = join(root, name);
      if (this.source.texts.has(`${path}/__init__.py`)) return { file: `${path}/__init__.py`, folder: path };
      if (this.source.texts.has(`${path}.py`)) return { file: `${path}.py` };
      if (this.folders.has(path)) return { folder: path };
    }
    return undefined;
  }

  /** The package that a relative import with so many dots starts from. */
  pythonParent(file: string, dots: number): Place {
    const folder = join(file, '../'.repeat(dots));
    const init = join(folder, '__init__.py');
    return { folder, file: this.source.texts.has(init) ? init : undefined };
  }

  javascriptModule(from: string, specifier: string): string | undefined {
    const path = join(from, '..', specifier);
    const stems = [path, path.replace(/\.[cm]?js$/, ''), join(path, 'index')];
    const candidates = [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))];
    return candidates.find((file) => languageOf(file) === 'javascript' && this.source.texts.has(file));
  }

  javaType(packageName: string, name: string): Scope | undefined {
    // Copies of the game's types may lie beside a player, and are not compiled.
    if (packageName.startsWith('ludus.')) return undefined;
    for (const file of this.javaTypes.get(name) ?? []) {
      const module = this.read(file)?.module;
      if (!module || (module.packageName ?? '') !== packageName) continue;
      const [declared] = module.bindings.get(name)?.values ?? [];
      if (declared?.kind !== 'definition') continue;
      this.reach(file);
      return declared.scope;
    }
    return undefined;
  }

  /** Only says which files are worth parsing, in the order in which the runner would choose among them. */
  private indexJavaTypes(): void {
    const { entry, texts } = this.source;
    const isNamed = (file: string, name: string): boolean => `/${stemOf(file)}`.endsWith(`/${name}`);
    for (const file of this.files) {
      const declared = Array.from((texts.get(file) ?? '').matchAll(JAVA_TYPE), ([, name = '']) => name);
      for (const name of new Set([stemOf(file).split('/').at(-1) ?? '', ...declared]))
        this.javaTypes.set(name, [...(this.javaTypes.get(name) ?? []), file]);
    }
    for (const [name, files] of this.javaTypes) {
      const rank = (file: string): number =>
        file === entry
          ? -1
          : (isNamed(file, name) ? 0 : 1000) + (join(file, '..') === join(entry, '..') ? 0 : file.split('/').length);
      files.sort((a, b) => rank(a) - rank(b));
    }
  }

  private read(file: string): Outline | undefined {
    if (this.outlines.has(file)) return this.outlines.get(file);
    const text = this.source.texts.get(file) ?? '';
    const fits = this.characters + text.length <= MAX_CHARACTERS;
    if (fits) this.characters += text.length;
    const parsed = fits ? this.parse(file, text) : undefined;
    const outline = parsed && this.language.outline(parsed);
    if (!outline) this.unread.push({ file, reason: fits ? 'too-tangled' : 'too-large' });
    this.outlines.set(file, outline);
    return outline;
  }
}
