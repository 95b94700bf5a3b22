import { InputError, listOf, quote, suggest } from '@ludus/core';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml';

interface Origin {
  readonly name: string;
  readonly lines: LineCounter;
  readonly document: Document;
}

/** Every value is read as the text that was typed, so that an id keeps its leading zeros and `no` can be a name. */
export function parseYaml(text: string, name: string): Setting {
  const lines = new LineCounter();
  const tidy = text.replace(/\r\n?/g, '\n').replace(/\u00a0/g, ' ');
  const document = parseDocument(tidy, { lineCounter: lines, schema: 'failsafe', prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const causes: Partial<Record<typeof error.code, string>> = {
      TAB_AS_INDENT: 'it is indented with a tab. Use spaces.',
      DUPLICATE_KEY: repetition(document, lines, error.pos[0]),
    };
    const cause =
      causes[error.code] ?? `${error.message}. Write "name: value", with the settings of one group indented alike.`;
    throw new InputError(`${name}, line ${lines.linePos(error.pos[0]).line}: ${cause}`);
  }
  return new Setting({ name, lines, document }, document.contents, 0, 'the file');
}

/** Says where the setting at `offset` was first given, which may be far above. */
function repetition(document: Document, lines: LineCounter, offset: number): string {
  let cause = 'this setting is given twice.';
  visit(document, {
    Map(_, { items }) {
      const keys = items.map(({ key }) => key).filter((key) => isScalar(key));
      const again = keys.find(({ range }) => range?.[0] === offset);
      const first = again && keys.find(({ value }) => value === again.value);
      if (!first?.range) return;
      const { line } = lines.linePos(first.range[0]);
      cause = `${quote(String(first.value))} is already on line ${line}. Give it once, with all its settings there.`;
    },
  });
  return cause;
}

/** One value in a YAML file, which knows its line. Each reader throws an InputError that names it. */
export class Setting {
  private readonly node: unknown;

  constructor(
    private readonly origin: Origin,
    node: unknown,
    private readonly offset: number,
    private readonly key: string,
  ) {
    this.node = isAlias(node) ? node.resolve(origin.document) : node;
  }

  get place(): string {
    return `${this.origin.name}, line ${this.origin.lines.linePos(this.offset).line || 1}`;
  }

  get isMap(): boolean {
    return isMap(this.node);
  }

  get isList(): boolean {
    return isSeq(this.node);
  }

  /** Nothing follows the colon, as when all the lines beneath it are commented out. */
  get isEmpty(): boolean {
    return (
      this.node === null ||
      this.node === undefined ||
      (isScalar(this.node) && /^(|~|null)$/.test(String(this.node.value ?? '')))
    );
  }

  fail(cause: string): never {
    throw new InputError(`${this.place}: ${cause}`);
  }

  placeOf([key, ...rest]: readonly string[]): string {
    const inner = this.isMap ? this.entries().find(([name]) => name.toLowerCase() === key?.toLowerCase()) : undefined;
    return inner ? inner[1].placeOf(rest) : this.place;
  }

  entries(): [string, Setting][] {
    if (this.isEmpty) return [];
    if (!isMap(this.node))
      return this.fail(`${this.key} should hold settings, each on an indented line of its own as "name: value".`);
    return this.node.items.map(({ key, value }) => {
      if (!isScalar(key)) return this.fail(`${this.key} has a setting with no plain name.`);
      const name = String(key.value);
      return [name, new Setting(this.origin, value, key.range?.[0] ?? this.offset, name)];
    });
  }

  /** The settings with these names, in any letter case. Any other goes to `other`, or is an error. */
  fields<Key extends string>(
    keys: readonly Key[],
    other?: (key: string, setting: Setting) => void,
  ): Partial<Record<Key, Setting>> {
    const found: Partial<Record<Key, Setting>> = {};
    for (const [name, setting] of this.entries()) {
      const key = keys.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
      if (key !== undefined && found[key]) setting.fail(`${key} is given twice.`);
      else if (key !== undefined && !setting.isEmpty) found[key] = setting;
      else if (key === undefined && other) other(name, setting);
      else if (key === undefined)
        setting.fail(`there is no setting ${quote(name)} under ${this.key}. ${suggest(name, keys)}`);
    }
    return found;
  }

  /** A list, or a single value as a list of one. */
  items(): Setting[] {
    if (!isSeq(this.node)) return [this];
    return this.node.items.map(
      (item) => new Setting(this.origin, item, (isNode(item) && item.range?.[0]) || this.offset, this.key),
    );
  }

  text(): string {
    if (!isScalar(this.node) || this.isEmpty) return this.fail(`${this.key} should be a single value.`);
    return String(this.node.value).trim();
  }

  /** As `text`, but it may be empty, and keeps its spaces. */
  exactText(): string {
    return isScalar(this.node) ? String(this.node.value ?? '') : this.text();
  }

  flag(): boolean {
    if (/^(true|yes|on)$/i.test(this.text())) return true;
    return /^(false|no|off)$/i.test(this.text())
      ? false
      : this.fail(`${this.key} should be true or false, not ${quote(this.text())}.`);
  }

  /** One of these words, in any letter case. */
  choice<Word extends string>(words: readonly Word[]): Word {
    const text = this.text().toLowerCase();
    return (
      words.find((word) => word === text) ??
      this.fail(`${this.key} should be ${listOf(words, 'or')}, not ${quote(this.text())}.`)
    );
  }

  number(min: number, max: number, kind = 'a number'): number {
    const value = /^-?(\d+\.?\d*|\.\d+)$/.test(this.text()) ? Number(this.text()) : NaN;
    if (value >= min && value <= max && (kind === 'a number' || Number.isInteger(value))) return value;
    const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
    const spelling = /^[\d.]*\d[, ]\d/.test(this.text())
      ? ' Write it with a decimal point, and without separators.'
      : '';
    return this.fail(`${this.key} should be ${kind} ${range}, not ${quote(this.text())}.${spelling}`);
  }

  integer(min: number, max: number): number {
    return this.number(min, max, 'a whole number');
  }

  /** "90%" or 0.9. */
  share(): number {
    const [, digits, percent] = /^(\d+\.?\d*|\.\d+)\s*(%)?$/.exec(this.text()) ?? [];
    const value = Number(digits) / (percent ? 100 : 1);
    return value >= 0 && value <= 1
      ? value
      : this.fail(`${this.key} should be a share, such as 90% or 0.9, not ${quote(this.text())}.`);
  }
}
