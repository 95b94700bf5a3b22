// Just enough reading of Java to tell which files a player needs, and where javac expects them.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '../../system/text.js';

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

const NOT_CODE = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n]){0,5000}"?|'(?:\\.|[^'\\\n]){1,6}'/g;
const WORD = /[\p{L}\p{N}_$]+/gu;
const TOKEN = /[\p{L}\p{N}_$]+|[{}();]/gu;
const DECLARATIONS = new Set(['class', 'interface', 'enum', 'record']);

export function readUnit(file: string, bytes: Uint8Array): Unit {
  const text = decodeText(bytes);
  const code = text.replace(NOT_CODE, (skipped) => skipped.replace(/[^\r\n]+/g, ' '));
  const declared = /\bpackage\s+([\p{L}\p{N}_$.\s]{1,200});/u.exec(code)?.[1] ?? '';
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
      isPublic = false;
    }
    previous = token;
  }
  const proper = [...folders, `${types[0]?.slice(0, 200) ?? 'Player'}.java`].join('/');
  return { file, proper, text, code, packageName: folders.join('.'), types };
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
  const owners = new Map<string, Unit[]>();
  for (const unit of [entry, ...ranked]) {
    for (const type of unit.types) {
      const rivals = owners.get(type) ?? [];
      if (!rivals.some(({ packageName }) => packageName === unit.packageName)) owners.set(type, [...rivals, unit]);
    }
  }
  const needed = new Set([entry]);
  for (const unit of needed) {
    for (const word of new Set(unit.code.match(WORD))) {
      for (const owner of owners.get(word) ?? []) {
        const { packageName } = owner;
        if (packageName === unit.packageName || (packageName !== '' && unit.code.includes(`${packageName}.`)))
          needed.add(owner);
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
    const imported = needed.flatMap(({ code }) =>
      [...code.matchAll(/\bimport\s+(?:static\s+)?((?:[a-z_]\w*\.)+)/g)].map(([, name = '']) => name),
    );
    const own = `${first.packageName}.`;
    const paths = imported.map((name) => (name.startsWith(own) ? name.slice(own.length) : name).replaceAll('.', '/'));
    folders = [...new Set(paths)].filter((folder) => !searched.has(folder));
    if (folders.length === 0) return needed.map(({ file }) => file);
  }
}
