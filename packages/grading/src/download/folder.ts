import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '@ludus/runner';
import { isLitter, normalName, type Item } from './item.js';

/**
 * The files under `root`, but for those in `skipped`. Links are not followed, and a folder of litter is one item. Each
 * is found again by the bytes of its path, since a name may be in any encoding.
 */
export function listFolder(root: string, skipped?: string): Item[] {
  const items: Item[] = [];
  const folders = [{ name: '', place: Buffer.from(root) }];
  for (const folder of folders) {
    const entries = readdirSync(folder.place, { withFileTypes: true, encoding: 'buffer' });
    if (folder.name !== '' && entries.length === 0) items.push(emptyFolder(folder.name));
    for (const entry of entries) {
      const own = decodeText(entry.name);
      const name = folder.name + own;
      const place = Buffer.concat([folder.place, Buffer.from(path.sep), entry.name]);
      if (path.join(root, name) === skipped) continue;
      if (entry.isDirectory() && !isLitter(own)) {
        folders.push({ name: `${name}/`, place });
        continue;
      }
      items.push({
        name: normalName(name),
        isLink: !entry.isFile(),
        read: async (most) => (entry.isFile() && lstatSync(place).size <= most ? readFileSync(place) : undefined),
      });
    }
  }
  return items;
}

/** Stands for a folder with nothing in it, so that its owner is not lost. */
function emptyFolder(folder: string): Item {
  return { name: normalName(folder), isLink: false, read: async () => undefined };
}
