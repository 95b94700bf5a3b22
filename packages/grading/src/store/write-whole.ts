import { mkdirSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';

export interface WriteSettings {
  /** It can be worked out again, so there is no waiting for it to reach the disk. */
  readonly canBeRemade?: boolean;
}

/** The file is replaced whole or not at all, even if the process is killed or the disk fills. */
export function writeWhole(
  file: string,
  content: string | Uint8Array,
  { canBeRemade, mode }: WriteSettings & { readonly mode?: number } = {},
): void {
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    writeFileAtomic.sync(file, Buffer.from(content), { fsync: !canBeRemade, mode });
  } catch (error) {
    throw Object.assign(error as Error, { path: file });
  }
}
