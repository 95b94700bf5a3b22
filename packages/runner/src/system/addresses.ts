import { spawnSync } from 'node:child_process';
import { which } from './which.js';

let words: readonly string[] | undefined;

/** The words that run a command at the same addresses every time. None where that is refused, as in many containers. */
export function atFixedAddresses(): readonly string[] {
  if (words) return words;
  const setarch = process.platform === 'linux' ? which('setarch') : undefined;
  const works = setarch && spawnSync(setarch, ['-R', 'true'], { stdio: 'ignore' }).status === 0;
  return (words = works ? [setarch, '-R'] : []);
}
