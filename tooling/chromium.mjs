import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

export const CHROMIUM = process.env.LUDUS_CHROMIUM ?? 'chromium';

/** The machine's own Chromium, kept from calling home. */
export function launchChromium() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return chromium.launch({
    executablePath: folders.map((folder) => path.resolve(folder, CHROMIUM)).find(existsSync) ?? CHROMIUM,
    args: ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((what) => `--disable-${what}`),
  });
}
