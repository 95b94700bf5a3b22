// What `ludus submit` remembers. It is kept in the user's own settings, so that it is never handed in or shared.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline/promises';
import { InputError, readVersioned } from '@ludus/core';
import * as z from 'zod';

const schema = z.object({
  version: z.literal(1),
  /** By the arena's origin. */
  tokens: z.record(z.string(), z.string()),
  /** By the player's full path. */
  competitions: z.record(z.string(), z.string()),
});
export type Logins = z.infer<typeof schema>;

const { XDG_CONFIG_HOME, APPDATA } = process.env;
const FILE = path.join(XDG_CONFIG_HOME ?? APPDATA ?? path.join(homedir(), '.config'), 'ludus', 'arenas.json');

/** With no file, or a damaged one, the user is simply asked again. */
export function readLogins(): Logins {
  const read = readVersioned(existsSync(FILE) ? readFileSync(FILE, 'utf8') : '', { version: 1, schema });
  return read.ok ? read.value : { version: 1, tokens: {}, competitions: {} };
}

export function saveLogins(logins: Logins): void {
  mkdirSync(path.dirname(FILE), { recursive: true });
  writeFileSync(FILE, `${JSON.stringify(logins, null, 2)}\n`, { mode: 0o600 });
}

export async function askForToken(origin: string): Promise<string> {
  const where = `Sign in at ${origin}/account and make a token for ludus submit`;
  if (!process.stdin.isTTY)
    throw new InputError(`${where}. Then put it in the variable LUDUS_TOKEN, or run this in a terminal.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return (await terminal.question(`${where}.\nPaste it here: `).finally(() => terminal.close())).trim();
}
