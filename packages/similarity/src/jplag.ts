// JPlag's layout: a root for each language, in which each folder is one team's work.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { grammarOf, readCode, type Code } from './code.js';
import { givenCode, type SimilarityInput, type Work } from './sources.js';

const GUIDE = 'ludus-jplag.txt';
const LANGUAGES = ['python3', 'java', 'javascript', 'typescript'];

/** Replaces an export that is there already, and touches nothing else. */
export function exportJplag(input: SimilarityInput, target: string): void {
  const guide = path.join(target, GUIDE);
  if (existsSync(target) && !existsSync(guide) && readdirSync(target).length > 0)
    throw new InputError(`${target} has other files in it. Give --jplag a new or empty folder.`);
  mkdirSync(target, { recursive: true });
  writeFileSync(guide, '');
  for (const language of LANGUAGES)
    for (const part of ['current', 'earlier', 'starter'])
      rmSync(path.join(target, language, part), { recursive: true, force: true });
  const has = (...parts: string[]): boolean => existsSync(path.join(target, ...parts));
  const write = (folder: string, { name, text }: Pick<Code, 'name' | 'text'>): void => {
    const file = path.join(target, languageOf(name), folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  };

  const { code, generated } = givenCode(input);
  for (const part of ['current', 'earlier'] as const) {
    const taken = new Set<string>();
    for (const [team, works] of byTeam(input[part])) {
      const folder = freeName(team, taken);
      const members = new Set<string>();
      for (const work of works) {
        const within = works.length > 1 ? freeName(work.name, members) : '';
        for (const file of readCode(work.folder, generated).files) write(path.join(part, folder, within), file);
      }
    }
  }
  for (const [index, file] of code.entries())
    if (!generated.has(file.name) && has(languageOf(file.name), 'current')) write(`starter/${index}`, file);
  const commands = LANGUAGES.filter((language) => has(language, 'current')).map((language) => {
    const option = (flag: string, part: string): string => (has(language, part) ? ` ${flag} ${language}/${part}` : '');
    return `java -jar jplag.jar -l ${language}${option('-bc', 'starter')}${option('-old', 'earlier')} -r ${language}-report ${language}/current\n`;
  });
  writeFileSync(guide, `Exported by Ludus (layout 1). Run JPlag in this folder:\n\n${commands.join('')}`);
}

function languageOf(name: string): string {
  if (/\.[cm]?js$/i.test(name)) return 'javascript';
  const grammar = grammarOf(name);
  return grammar === 'python' ? 'python3' : String(grammar);
}

function byTeam(works: readonly Work[]): [string, Work[]][] {
  const groups = new Map<string | Work, Work[]>();
  for (const work of works) {
    const key = work.teams?.[0] ?? work;
    if (!groups.get(key)?.push(work)) groups.set(key, [work]);
  }
  return [...groups].map(([key, members]) => [typeof key === 'string' ? key : key.name, members]);
}

/** Safe on every system, and unlike the others even where letter case is ignored. */
function freeName(wanted: string, taken: Set<string>): string {
  const plain = wanted.replace(/[^\p{L}\p{N}-]+/gu, '_').slice(0, 60);
  const base = plain.replace(/^(con|prn|aux|nul|com\d|lpt\d|)$/i, '$1_');
  let name = base;
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${base}-${count}`;
  taken.add(name.toLowerCase());
  return name;
}
