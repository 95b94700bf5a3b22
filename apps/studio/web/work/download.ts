import { strToU8, zipSync } from 'fflate';
import type { Work } from './work.js';

const LINK_LIFE_MS = 60_000;

export function saveZip(name: string, files: Readonly<Record<string, Uint8Array>>): void {
  const href = URL.createObjectURL(new Blob([zipSync(files)], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

export function downloadWork({ files, project }: Work): void {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)] as const);
  saveZip(`${project.game.replace(/\W+/g, '-')}-my-work.zip`, Object.fromEntries(entries));
}
