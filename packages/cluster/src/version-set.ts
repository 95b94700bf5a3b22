import { createHash } from 'node:crypto';
import { hashGame, loadGame, type GamePackage } from '@ludus/runner';
import { z } from 'zod';

/** The version of everything that is stored in Redis. */
const WIRE_VERSION = 1;

/** What a host and a worker must have in common for a match to come out the same on both. */
export const versionSetSchema = z.object({
  wire: z.int(),
  ludus: z.string(),
  game: z.string(),
  packageName: z.string(),
  version: z.string(),
  rules: z.int(),
  /** A hash of the game's code. An older Ludus gives none, and can still be named in a refusal. */
  code: z.string().optional(),
});
export type VersionSet = z.infer<typeof versionSetSchema>;

/** By the game's folder. A process loads a game once, so it goes on playing the code that it first saw. */
const hashes = new Map<string, Promise<string>>();

export async function versionSetOf(game: GamePackage, ludus: string): Promise<VersionSet> {
  const { name, packageName, version } = game;
  const { rulesVersion: rules } = await loadGame(game);
  const hash = hashes.get(game.directory) ?? hashGame(game);
  hashes.set(game.directory, hash);
  return { wire: WIRE_VERSION, ludus, game: name, packageName, version, rules, code: await hash };
}

/** Each set of versions has a queue of its own, so that no worker is ever handed work that it would have to refuse. */
export function queueOf({ wire, ludus, game, packageName, version, rules, code }: VersionSet): string {
  const text = JSON.stringify([wire, ludus, game, packageName, version, rules, code]);
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

export function describeVersionSet({ packageName, version, rules, code, ludus }: VersionSet): string {
  return `${packageName} ${version} (rules version ${rules}, code ${code?.slice(0, 8) ?? 'not known'}, Ludus ${ludus})`;
}

/** What a worker has in place of the wanted versions, to follow its name. */
export function describeLack(wanted: VersionSet, installed: readonly VersionSet[]): string {
  const other = installed.find(({ game }) => game === wanted.game);
  return other ? `has ${describeVersionSet(other)}` : `does not have the game ${wanted.game}`;
}
