import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { InputError } from '@ludus/core';

/** A pack may have been made on another platform. It has a script among its packages that fetches the right binary. */
export async function fitBinary(): Promise<void> {
  const script = new URL('../ready.mjs', pathToFileURL(createRequire(import.meta.url).resolve('esbuild/package.json')));
  if (!existsSync(script)) return;
  await import(script.href).catch((error: Error) => Promise.reject(new InputError(error.message)));
}
