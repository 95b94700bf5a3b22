import { createHash } from 'node:crypto';
import { loadGame, type GamePackage } from '@ludus/runner';
import { z } from 'zod';

/** The version of everything that is stored in Redis. */
const WIRE_VERSION = 1;

/** What a host and a worker must have in common for a match to come out the same on both. */
export const editionSchema = z.object({
  wire: z.int(),
  ludus: z.string(),
  game: z.string(),
  packageName: z.string(),
  version: z.string(),
  rules: z.int(),
});
export type Edition = z.infer<typeof editionSchema>;

export async function editionOf(game: GamePackage, ludus: string): Promise<Edition> {
  const { name, packageName, version } = game;
  return { wire: WIRE_VERSION, ludus, game: name, packageName, version, rules: (await loadGame(game)).rulesVersion };
}

/** Each edition has a queue of its own, so that no worker is ever handed work that it would have to refuse. */
export function queueOf({ wire, ludus, game, packageName, version, rules }: Edition): string {
  const text = JSON.stringify([wire, ludus, game, packageName, version, rules]);
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

export function describeEdition({ packageName, version, rules, ludus }: Edition): string {
  return `${packageName} ${version} (rules version ${rules}, Ludus ${ludus})`;
}

/** What a worker has in place of the wanted edition, to follow its name. */
export function describeLack(wanted: Edition, editions: readonly Edition[]): string {
  const other = editions.find(({ game }) => game === wanted.game);
  return other ? `has ${describeEdition(other)}` : `does not have the game ${wanted.game}`;
}
