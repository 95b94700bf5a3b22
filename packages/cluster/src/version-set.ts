import { createHash } from 'node:crypto';
import { loadGame, type GamePackage } from '@ludus/runner';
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
});
export type VersionSet = z.infer<typeof versionSetSchema>;

export async function versionSetOf(game: GamePackage, ludus: string): Promise<VersionSet> {
  const { name, packageName, version } = game;
  return { wire: WIRE_VERSION, ludus, game: name, packageName, version, rules: (await loadGame(game)).rulesVersion };
}

/** Each set of versions has a queue of its own, so that no worker is ever handed work that it would have to refuse. */
export function queueOf({ wire, ludus, game, packageName, version, rules }: VersionSet): string {
  const text = JSON.stringify([wire, ludus, game, packageName, version, rules]);
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

export function describeVersionSet({ packageName, version, rules, ludus }: VersionSet): string {
  return `${packageName} ${version} (rules version ${rules}, Ludus ${ludus})`;
}

/** What a worker has in place of the wanted versions, to follow its name. */
export function describeLack(wanted: VersionSet, installed: readonly VersionSet[]): string {
  const other = installed.find(({ game }) => game === wanted.game);
  return other ? `has ${describeVersionSet(other)}` : `does not have the game ${wanted.game}`;
}
