import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isLitter, normalName, type Item } from './item.js';

/** The files under `root`, but for those in `skipped`. Links are not followed, and a folder of litter is one item. */
export function listFolder(root: string, skipped?: string): Item[] {
  const items: Item[] = [];
  const folders = [''];
  for (const folder of folders) {
    const entries = readdirSync(path.join(root, folder), { withFileTypes: true });
    if (folder !== '' && entries.length === 0) items.push(emptyFolder(folder));
    for (const entry of entries) {
      const name = folder + entry.name;
      const file = path.join(root, name);
      if (file === skipped) continue;
      if (entry.isDirectory() && !isLitter(entry.name)) {
        folders.push(`${name}/`);
        continue;
      }
      items.push({
        name: normalName(name),
        isLink: !entry.isFile(),
        read: async (most) => (entry.isFile() && lstatSync(file).size <= most ? readFileSync(file) : undefined),
      });
    }
  }
  return items;
}

/** Stands for a folder with nothing in it, so that its owner is not lost. */
function emptyFolder(folder: string): Item {
  return { name: normalName(folder), isLink: false, read: async () => undefined };
}
