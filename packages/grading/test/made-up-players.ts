// Stands in for the runner's builds. A player's first digit is how many of a stage's four questions it gets right.
import type { PlayerFiles } from '@ludus/runner';

export const isIntact = (): boolean => true;
export const buildKnownGood = async (language: string) => ({ name: 'known good', hash: '4', language, bytes: 1 });

export async function buildProgram(files: PlayerFiles, { name }: { name: string }) {
  const hash = new TextDecoder().decode(files.get('player.py'));
  if (hash.includes('needs java')) throw new Error('Java is not installed.');
  return { name, hash, language: 'python', bytes: hash.length };
}
