import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { InputError, isBotChoice } from '@ludus/core';
import { buildProgram, listFiles, type BuildSettings, type AnyContestant, type Program } from '@ludus/runner';
import { working } from '../duel.js';
import { buildOwn } from '../workspace.js';
import { formatWeights, readWeights, WEIGHTS_FILE, type Weights } from './weights-file.js';

/** Copies of a player that differ only in their weights. The student's own files are never touched. */
export interface Variants extends Weights {
  /** The student's weights.json. */
  readonly file: string;
  build(values: readonly number[]): Promise<AnyContestant>;
}

export async function openVariants(location: string, settings: BuildSettings): Promise<Variants> {
  if (isBotChoice(location) && !existsSync(location))
    throw new InputError(`${location} is a reference bot, and has no weights to tune. Give a player of your own.`);
  const own = working(await buildOwn(location, settings)) as Program;
  const isFolder = statSync(location).isDirectory();
  const inside = path.join(path.dirname(own.entry), WEIGHTS_FILE);
  const file = path.join(isFolder ? location : path.dirname(location), inside);
  const weights = readWeights(file);

  // A single file is built with only what it imports, which leaves out a weights.json that it opens as it runs.
  const asFolder = isFolder || !existsSync(path.join(own.directory, 'source', inside));
  const source = path.join(own.directory, 'source');
  const files = listFiles(source);
  const scratch = mkdtempSync(path.join(tmpdir(), 'ludus-tune-'));
  process.once('exit', () => {
    try {
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // Windows holds on to a folder in which a player still runs. It is in the system's temporary folder.
    }
  });
  const snapshot = path.join(scratch, 'own');
  for (const name of files) cpSync(path.join(source, name), path.join(snapshot, name));
  const originalText = formatWeights(weights.names, weights.values);

  const built = new Map<string, Promise<AnyContestant>>();
  async function make(text: string, folder: string): Promise<AnyContestant> {
    mkdirSync(folder);
    cpSync(snapshot, folder, { recursive: true });
    writeFileSync(path.join(folder, inside), text);
    const name = text === originalText ? location : `${location} with other weights`;
    return working(await buildProgram(asFolder ? folder : path.join(folder, own.entry), { ...settings, name }));
  }
  return {
    ...weights,
    file,
    build(values) {
      const text = formatWeights(weights.names, values);
      const variant = built.get(text) ?? make(text, path.join(scratch, String(built.size)));
      built.set(text, variant);
      return variant;
    },
  };
}
