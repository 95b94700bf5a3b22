import { InputError, loadResources, quote } from '@ludus/core';
import type { CourseGame } from '@ludus/grading';
import { loadTools } from '@ludus/runner';

/** Opens the game's server for a moment, so that a game without one, or a port in use, is known beforehand. */
export async function checkClients(
  { game, gamePackage, options, resources }: CourseGame,
  clients: readonly string[],
  listen: { host: string; port: number },
): Promise<void> {
  if (clients.length === 0) return;
  const { openSession } = await loadTools(gamePackage);
  if (!openSession) throw new InputError(`${game.title} has no server for clients to join, so leave out --client.`);
  const odd = clients.find((name) => !/^[\w.-]{1,20}$/.test(name));
  if (odd !== undefined)
    throw new InputError(`--client ${quote(odd)}: a name has 1 to 20 letters, digits, dots, hyphens or underscores.`);
  const seats = [{ kind: 'client' }, { kind: 'client' }] as const;
  const all = await loadResources(game, resources);
  (await openSession({ seats, seed: 'trial', options, resources: all, listen, onChange: () => undefined })).close();
}
