// `tournament.json` and `entrants/`: all that is needed to play any match of a tournament.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, readVersioned } from '@ludus/core';
import { typeModelSchema } from '@ludus/core/codegen';
import { writeFiles, type PlayerFiles } from '@ludus/runner';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { FORMATS, type Plan } from '../tournament.js';
import { JOURNAL_FILE } from './journal.js';

const SETUP_FILE = 'tournament.json';
const HEADER = { format: 'ludus-tournament', version: 1 } as const;

const limit = z.number().positive();
const setupSchema = z.object({
  title: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  playerCounts: z.array(z.int()).readonly(),
  format: z.enum(FORMATS),
  seed: z.string(),
  deals: z.int().min(1),
  rounds: z.int().min(1).optional(),
  options: z.record(z.string(), z.string()),
  resources: z.record(z.string(), z.object({ text: z.string(), sha256: z.string() })),
  limits: z.object({ moveMs: limit, matchMs: limit, startMs: limit, memoryMb: limit, processes: limit }),
  sandbox: z.boolean(),
  imports: z.array(z.string()).readonly().optional(),
  runtimes: z.object({ python: z.string().optional(), java: z.int().optional() }).optional(),
  allowCommands: z.boolean(),
  /** Where the course adds to the game's, since entrants' code names them. */
  types: typeModelSchema.optional(),
  /** The stage that entrants had to pass. */
  qualify: z.int().optional(),
  /** A client connects live, and has no code here. */
  entrants: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      pseudonym: z.string().optional(),
      hash: z.string(),
      client: z.boolean().optional(),
    }),
  ),
  /** Entries that take no part. */
  excluded: z.array(z.object({ id: z.string(), hash: z.string(), reason: z.string() })),
});

export type Setup = z.infer<typeof setupSchema>;

export function isTournament(folder: string): boolean {
  return existsSync(path.join(folder, SETUP_FILE));
}

export function readSetup(folder: string): Setup {
  const file = path.join(folder, SETUP_FILE);
  if (!isTournament(folder)) throw new InputError(`${folder} holds no tournament: it has no ${SETUP_FILE}.`);
  const saved = readVersioned(readFileSync(file, 'utf8'), { ...HEADER, schema: z.object({ setup: z.unknown() }) });
  if (!saved.ok)
    throw new InputError(
      saved.problem === 'newer'
        ? `${file} is from a newer Ludus. Update Ludus to open it.`
        : `${file} is damaged, or was not written by Ludus.`,
    );
  const { data, error } = setupSchema.safeParse(saved.value.setup);
  if (data) return data;
  throw new InputError(`${file} is damaged at ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}.`);
}

export function writeSetup(folder: string, setup: Setup): void {
  writeFileAtomic.sync(path.join(folder, SETUP_FILE), `${JSON.stringify({ ...HEADER, setup }, null, 2)}\n`);
}

/** By position, because an id need not be a good name for a folder. */
export function codeFolder(folder: string, index: number): string {
  return path.join(folder, 'entrants', String(index + 1));
}

/** Starts a tournament's folder. `code` has each entrant's folder or files, by id, and is copied. */
export function createTournament(folder: string, setup: Setup, code: ReadonlyMap<string, string | PlayerFiles>): void {
  if (existsSync(path.join(folder, JOURNAL_FILE)))
    throw new InputError(`${folder} already holds the journal of a tournament. Use another folder.`);
  mkdirSync(folder, { recursive: true });
  // The marker tells a copy of ours that was interrupted from a folder of the user's.
  const marker = path.join(folder, 'entrants', '.ludus');
  if (existsSync(path.dirname(marker)) && !existsSync(marker))
    throw new InputError(
      `${folder} has a folder called entrants, and a tournament needs that name. Use another folder.`,
    );
  rmSync(path.dirname(marker), { recursive: true, force: true });
  mkdirSync(path.dirname(marker));
  writeFileSync(marker, '');
  for (const [index, { id }] of setup.entrants.entries()) {
    const source = code.get(id);
    if (typeof source === 'string') cpSync(source, codeFolder(folder, index), { recursive: true });
    else if (source) writeFiles(codeFolder(folder, index), source);
  }
  writeSetup(folder, setup);
}

export function planOf({ format, seed, entrants, playerCounts, deals, rounds }: Setup): Plan {
  return { format, seed, entrants: entrants.map(({ id }) => id), playerCounts, deals, rounds };
}
