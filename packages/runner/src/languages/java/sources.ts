// Just enough reading of Java to tell which files a player needs, and where javac expects them.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { NOT_CODE } from '../../portable/dialects/java.js';
import { MAX_FILES } from '../../system/player-files.js';
import { countLineEndings, decodeText } from '../../system/text.js';

export interface Unit {
  /** As the student has it. */
  readonly file: string;
  /** As javac wants it: in its package's folder, and named after its public class. */
  readonly proper: string;
  readonly text: string;
  /** Without comments and literals. */
  readonly code: string;
  readonly packageName: string;
  /** The top-level types, the public one first. */
  readonly types: readonly string[];
}

// A submission may be 20 MB of anything. So every repetition here has a bound, and no list has an item for each word.
const WORD = /[\p{L}\p{N}_$]{1,1000}/gu;
const QUALIFIED = /[\p{L}\p{N}_$.]{1,1000}/gu;
const IMPORT = /\bimport\s{1,100}(?:static\s{1,100})?((?:[a-z_]\w{0,100}\.){1,20})/g;
const MAX_TYPES = 200;
const MAX_PACKAGE_NAME = 200;
const PIECES_AT_ONCE = 4096;
const TOKEN = /[\p{L}\p{N}_$]{1,1000}|[{}();]/gu;
const DECLARATIONS = new Set(['class', 'interface', 'enum', 'record']);

export function readUnit(file: string, bytes: Uint8Array): Unit {
  const text = decodeText(bytes);
  const code = codeOf(text);
  const declared = /\bpackage\s{1,1000}(?!\s)([\p{L}\p{N}_$.\s]{1,200});/u.exec(code)?.[1] ?? '';
  const folders = declared.match(WORD) ?? [];
  const types: string[] = [];
  let [depth, isPublic, previous] = [0, false, ''];
  for (const [token] of code.matchAll(TOKEN)) {
    if (token === '{' || token === '(') depth++;
    else if (token === '}' || token === ')') depth--;
    else if (depth === 0 && token === 'public') isPublic = true;
    else if (depth === 0 && token !== ';' && DECLARATIONS.has(previous)) {
      if (isPublic) types.unshift(token);
      else types.push(token);
      if (types.length > MAX_TYPES) types.pop();
      isPublic = false;
    }
    previous = token;
  }
  const proper = [...folders, `${types[0]?.slice(0, 200) ?? 'Player'}.java`].join('/');
  return { file, proper, text, code, packageName: folders.join('.'), types };
}

/** The top-level class that declares the first main method, with its package. */
export function mainClassOf({ code, types, packageName }: Unit): string {
  const before = code.slice(0, Math.max(0, code.search(/\bvoid\s{1,100}main\s{0,100}\(/)));
  const declared = [...before.matchAll(/\b(?:class|interface|enum|record)\s{1,100}([\p{L}\p{N}_$]{1,1000})/gu)];
  const type = declared.findLast(([, name = '']) => types.includes(name))?.[1] ?? types[0];
  return [packageName, type].filter(Boolean).join('.');
}

/** Each line keeps its number. */
function codeOf(text: string): string {
  const pieces: string[] = [];
  let [code, from] = ['', 0];
  for (const { 0: skipped, index } of text.matchAll(NOT_CODE)) {
    pieces.push(text.slice(from, index), ' ', '\n'.repeat(countLineEndings(skipped)));
    from = index + skipped.length;
    if (pieces.length > PIECES_AT_ONCE) code += pieces.splice(0).join('');
  }
  return code + pieces.join('') + text.slice(from);
}

/** Which of these packages and types the unit names. Its own package needs no naming. */
function namesIn(
  unit: Unit,
  allPackages: ReadonlySet<string>,
  allTypes: ReadonlyMap<string, unknown>,
): Record<'packages' | 'types', Set<string>> {
  const [packages, types] = [new Set([unit.packageName]), new Set<string>()];
  for (const [name] of unit.code.matchAll(QUALIFIED)) {
    let prefix = '';
    for (const word of name.split('.')) {
      if (prefix !== '' && allPackages.has(prefix)) packages.add(prefix);
      if (allTypes.has(word)) types.add(word);
      if (prefix.length <= MAX_PACKAGE_NAME) prefix = prefix === '' ? word : `${prefix}.${word}`;
    }
  }
  return { packages, types };
}

/**
 * The entry, and then the files whose classes it names, directly or not. So tests, old drafts and copies of the
 * game's types can lie beside a player without being compiled.
 */
export function unitsNeeded(entry: Unit, others: readonly Unit[]): Unit[] {
  // Where two files declare one class, the better claim is that of the file named after it, and then the nearer.
  const distance = ({ file, proper }: Unit): number =>
    (path.posix.basename(file) === path.posix.basename(proper) ? 0 : 1000) +
    path.posix.relative(path.posix.dirname(entry.file), file).split('/').length;
  const ranked = others.filter((unit) => !/^ludus\./.test(unit.packageName)).sort((a, b) => distance(a) - distance(b));
  // By type, and then by package.
  const owners = new Map<string, Map<string, Unit>>();
  for (const unit of [entry, ...ranked]) {
    for (const type of unit.types) {
      const rivals = owners.get(type) ?? new Map<string, Unit>();
      if (!rivals.has(unit.packageName)) owners.set(type, rivals.set(unit.packageName, unit));
    }
  }
  const allPackages = new Set(ranked.map(({ packageName }) => packageName));
  const needed = new Set([entry]);
  for (const unit of needed) {
    const { packages, types } = namesIn(unit, allPackages, owners);
    for (const type of types) {
      for (const packageName of packages) {
        const owner = owners.get(type)?.get(packageName);
        if (owner) needed.add(owner);
      }
    }
  }
  return [...needed];
}

/** Looks beside the entry, and in the folders of the packages that are imported. */
export function companions(root: string, entry: string): string[] {
  const read = (file: string): Unit => readUnit(file, readFileSync(path.join(root, file)));
  const first = read(entry);
  const searched = new Set<string>();
  const others: Unit[] = [];
  for (let folders = ['']; ;) {
    for (const folder of folders) {
      searched.add(folder);
      if (!statSync(path.join(root, folder), { throwIfNoEntry: false })?.isDirectory()) continue;
      for (const item of readdirSync(path.join(root, folder), { withFileTypes: true })) {
        const file = path.posix.join(folder, item.name);
        if (item.isFile() && /\.java$/i.test(file) && file !== entry) others.push(read(file));
      }
    }
    const needed = unitsNeeded(first, others);
    const imported = new Set<string>();
    for (const { code } of needed)
      for (const [, name = ''] of code.matchAll(IMPORT)) if (imported.size < MAX_FILES) imported.add(name);
    const own = `${first.packageName}.`;
    const paths = [...imported].map((name) =>
      (name.startsWith(own) ? name.slice(own.length) : name).replaceAll('.', '/'),
    );
    folders = [...new Set(paths)].filter((folder) => !searched.has(folder));
    if (folders.length === 0) return needed.map(({ file }) => file);
  }
}
