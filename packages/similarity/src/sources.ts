// What submissions are compared with, and what is ignored in them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { SimilarSide } from '@ludus/core';
import { gameEntry, type GamePackage, type Project } from '@ludus/runner';
import { grammarOf, readCode, type Code } from './code.js';
import { hashesOf, type Fingerprinter } from './fingerprints.js';

export interface Work {
  readonly name: string;
  readonly folder: string;
  /** Two works with a team in common are partners' work, and are not compared. */
  readonly teams?: readonly string[];
}

export interface SimilarityInput {
  readonly gamePackage: GamePackage;
  /** All that students may have been given. */
  readonly projects: readonly Pick<Project, 'starter' | 'support'>[];
  readonly current: readonly Work[];
  readonly earlier: readonly Work[];
}

/** Something with fingerprints. A public source has no folder, since its code is never shown. */
export interface Source extends Partial<Work> {
  readonly kind: SimilarSide['kind'];
  readonly name: string;
  readonly hashes: Uint32Array;
}

export function givenCode({ gamePackage, projects }: SimilarityInput): { code: Code[]; generated: Set<string> } {
  const starters = path.join(gamePackage.directory, 'starters');
  const code = existsSync(starters) ? readCode(starters).files : [];
  for (const [name, text] of projects.flatMap(({ starter, support }) => Object.entries({ ...starter, ...support }))) {
    const grammar = grammarOf(name);
    if (grammar && !code.some((known) => known.text === text)) code.push({ name, text, grammar });
  }
  return { code, generated: new Set(projects.flatMap(({ support }) => Object.keys(support))) };
}

export function publicSources(gamePackage: GamePackage, fingerprinter: Fingerprinter): Source[] {
  const { examples } = JSON.parse(readFileSync(new URL('../dist/examples.json', import.meta.url), 'utf8')) as {
    examples: { game: string; name: string; hashes: number[] }[];
  };
  const sources = examples
    .filter(({ game }) => game === gamePackage.name)
    .map(({ name, hashes }): Source => ({ kind: 'example', name, hashes: Uint32Array.from(hashes) }));
  const entry = gameEntry(gamePackage, './game');
  if (entry === undefined) return sources;
  const folder = path.dirname(entry);
  const fingerprints = readdirSync(folder)
    .filter((name) => name === path.basename(entry) || /^chunk-.*\.js$/.test(name))
    .flatMap((name) =>
      fingerprinter.fingerprints({ name, grammar: 'typescript', text: readFileSync(path.join(folder, name), 'utf8') }),
    );
  return [...sources, { kind: 'bots', name: gamePackage.packageName, hashes: hashesOf(fingerprints) }];
}
