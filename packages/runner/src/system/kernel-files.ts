// The short files under /proc and /sys, which vanish with what they describe.
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';

const buffer = Buffer.alloc(4096);
const MOST_OPEN = 64;
const LINES = new Map<string, RegExp>();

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
  try {
    return readOpen(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function readOpen(descriptor: number): string {
  return buffer.toString('latin1', 0, unlessGone(() => readSync(descriptor, buffer, 0, buffer.length, 0)) ?? 0);
}

/** Reads the same files again and again, and keeps them open, since finding one costs more than reading it. */
export class OpenFiles {
  private readonly open = new Map<string, { readonly descriptor: number; wasRead: boolean }>();

  readonly read = (file: string): string => {
    let kept = this.open.get(file);
    if (!kept) {
      if (this.open.size >= MOST_OPEN) return read(file);
      const descriptor = unlessGone(() => openSync(file, 'r'));
      if (descriptor === undefined) return '';
      this.open.set(file, (kept = { descriptor, wasRead: true }));
    }
    kept.wasRead = true;
    return readOpen(kept.descriptor);
  };

  /** Closes those that have not been read since this was last called. A later process may get the same number. */
  closeUnread(): void {
    for (const [file, kept] of this.open) {
      if (!kept.wasRead && this.open.delete(file)) closeSync(kept.descriptor);
      kept.wasRead = false;
    }
  }

  close(): void {
    for (const { descriptor } of this.open.values()) closeSync(descriptor);
    this.open.clear();
  }
}

export function list(folder: string): string[] {
  return unlessGone(() => readdirSync(folder)) ?? [];
}

/** The fields of a stat file, from the state to the ignored signals. The name before them may hold spaces and brackets. */
export function statFields(file: string, readFile = read): string[] {
  const text = readFile(file);
  return text.slice(text.lastIndexOf(')') + 2).split(' ', 31);
}

/** The number on the line that begins with `name`, or 0. */
export function numberOf(text: string, name: string): number {
  let line = LINES.get(name);
  if (!line) LINES.set(name, (line = new RegExp(`^${name}\\s+(\\d+)`, 'm')));
  return Number(line.exec(text)?.[1] ?? 0);
}
