// The short files under /proc and /sys, which vanish with what they describe.
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';

const buffer = Buffer.alloc(4096);

/** Undefined if the file has gone. Running out of descriptors must not pass for that, and is thrown. */
export function unlessGone<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (['EMFILE', 'ENFILE', 'ENOMEM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    return undefined;
  }
}

/** These files come whole in one read, at a fraction of the cost of readFileSync. */
export function read(file: string): string {
  const descriptor = unlessGone(() => openSync(file, 'r'));
  if (descriptor === undefined) return '';
  const length = unlessGone(() => readSync(descriptor, buffer, 0, buffer.length, null));
  closeSync(descriptor);
  return buffer.toString('latin1', 0, length ?? 0);
}

export function list(folder: string): string[] {
  return unlessGone(() => readdirSync(folder)) ?? [];
}

/** The fields of a stat file, from the state on. The name before them may hold spaces and brackets. */
export function statFields(file: string): string[] {
  const text = read(file);
  return text.slice(text.lastIndexOf(')') + 2).split(' ');
}

/** The number on the line that begins with `name`, or 0. */
export function numberOf(text: string, name: string): number {
  return Number(new RegExp(`^${name}\\s+(\\d+)`, 'm').exec(text)?.[1] ?? 0);
}
