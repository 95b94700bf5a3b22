import { mkdirSync, rmSync } from 'node:fs';

/** Lends an empty folder, which goes afterwards, or when the process does. */
export async function withScratch<T>(folder: string, work: (folder: string) => Promise<T>): Promise<T> {
  const clear = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  clear();
  mkdirSync(folder, { recursive: true });
  process.once('exit', clear);
  try {
    return await work(folder);
  } finally {
    process.off('exit', clear);
    clear();
  }
}
