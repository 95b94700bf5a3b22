import type { Replay } from '@ludus/core';
import { afterAll } from 'vitest';
import { folder, REPOSITORY } from '../../../tooling/test/ludus.js';
import {
  buildProgram,
  DEFAULT_LIMITS,
  findGames,
  RefereeHost,
  type BuildSettings,
  type Limits,
} from '../dist/index.js';

export const quoridor = findGames(REPOSITORY).find(({ name }) => name === 'quoridor')!;

/** One host for a whole test file, so that warm processes are exercised too. */
export const host = new RefereeHost();
afterAll(() => host.close());

export interface Trial extends Partial<BuildSettings> {
  readonly limits?: Partial<Limits>;
  readonly seed?: string;
  /** A file or folder within the files. */
  readonly path?: string;
}

/** Builds a player from these files. Each call of the result is one match against `random`, from seat 0. */
export async function entrant(
  files: Record<string, string | Uint8Array>,
  trial: Trial = {},
): Promise<(seed?: string) => Promise<Replay>> {
  const program = await buildProgram(`${folder(files)}/${trial.path ?? ''}`, {
    game: quoridor,
    name: 'student',
    ...trial,
  });
  const conditions = { limits: { ...DEFAULT_LIMITS, ...trial.limits }, sandbox: trial.sandbox ?? false };
  return async (seed = trial.seed ?? 'test') =>
    (await host.play({ game: quoridor, conditions, players: [program, 'random'], seed })).replay;
}

export async function play(files: Record<string, string | Uint8Array>, trial: Trial = {}): Promise<Replay> {
  return (await entrant(files, trial))();
}

export async function faultOf(
  files: Record<string, string | Uint8Array>,
  trial: Trial = {},
): Promise<Replay['seats'][0]['fault']> {
  return (await play(files, trial)).seats[0]!.fault;
}
