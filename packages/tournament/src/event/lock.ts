import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';

const held = new Set<string>();

/** Makes this the only writer in a folder, and gives a function that ends that. A dead process's lock is taken over. */
export function lockFolder(folder: string): () => void {
  const file = path.resolve(folder, '.lock');
  for (let tries = 0; ; tries++) {
    try {
      writeFileSync(file, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      const pid = Number(readFileSync(file, 'utf8'));
      if (tries > 0 || (pid === process.pid ? held.has(file) : isAlive(pid)))
        throw new InputError(
          `Another Ludus (process ${pid}) is playing the tournament in ${folder}. Wait for it, or stop it. If there is none, delete ${file}.`,
        );
      rmSync(file, { force: true });
    }
  }
  const unlock = (): void => {
    process.off('exit', unlock);
    held.delete(file);
    rmSync(file, { force: true });
  };
  held.add(file);
  process.once('exit', unlock);
  return unlock;
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
