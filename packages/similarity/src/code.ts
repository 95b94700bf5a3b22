// The files of a submission that are compared.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { decodeText, SOURCE_RULES } from '@ludus/runner';

const MAX_BYTES = 500_000;

export type Grammar = 'python' | 'java' | 'typescript';

export interface Code {
  /** Relative, with forward slashes. */
  readonly name: string;
  readonly text: string;
  readonly grammar: Grammar;
}

/** JavaScript is read as TypeScript, so that taking out the types hides nothing. */
export function grammarOf(name: string): Grammar | undefined {
  if (/\.py$/i.test(name)) return 'python';
  if (/\.java$/i.test(name)) return 'java';
  return /\.[cm]?[jt]s$/i.test(name) ? 'typescript' : undefined;
}

/** Takes the smallest files first, so that a huge table does not push out the player. Links are not followed. */
export function readCode(root: string, generated?: ReadonlySet<string>): { files: Code[]; tooLarge: string[] } {
  const found: { name: string; grammar: Grammar; size: number }[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const item of readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const name = folder + item.name;
      const grammar = grammarOf(name);
      if (SOURCE_RULES.ignores(item.name) || generated?.has(name)) continue;
      if (item.isDirectory()) folders.push(`${name}/`);
      else if (item.isFile() && grammar) found.push({ name, grammar, size: statSync(path.join(root, name)).size });
    }
  }
  const files: Code[] = [];
  const tooLarge: string[] = [];
  let bytes = 0;
  for (const { name, grammar, size } of found.sort((a, b) => a.size - b.size)) {
    bytes += size;
    if (bytes > MAX_BYTES) tooLarge.push(name);
    else files.push({ name, grammar, text: decodeText(readFileSync(path.join(root, name))).replace(/\r\n?/g, '\n') });
  }
  return { files: files.sort((a, b) => (a.name < b.name ? -1 : 1)), tooLarge };
}
