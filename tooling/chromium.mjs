import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, firefox } from 'playwright-core';

export const CHROMIUM = process.env.LUDUS_CHROMIUM ?? 'chromium';
export const FIREFOX = process.env.LUDUS_FIREFOX ?? 'firefox-esr';

function onPath(program) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return folders.map((folder) => path.resolve(folder, program)).find(existsSync) ?? program;
}

/** The machine's own Chromium, kept from calling home. */
export function launchChromium() {
  return chromium.launch({
    executablePath: onPath(CHROMIUM),
    args: ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((what) => `--disable-${what}`),
  });
}

/** The machine's own Firefox, as people have it. */
export function launchFirefox() {
  return firefox.launch({ channel: 'moz-firefox', executablePath: onPath(FIREFOX) });
}
