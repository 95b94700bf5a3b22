import type { SimilarFile } from '@ludus/core';
import type { Code } from './code.js';
import type { Fingerprinter } from './fingerprints.js';

const CONTEXT = 2;
const MAX_LINES = 400;
const MAX_WIDTH = 240;

/** The lines that hold the shared fingerprints, with a little around them. */
export function passages(
  code: readonly Code[],
  shared: ReadonlySet<number>,
  fingerprinter: Fingerprinter,
): { files: SimilarFile[]; linesLeftOut: number } {
  let room = MAX_LINES;
  const files = code.flatMap((file) => {
    const marked = new Set<number>();
    for (const { hash, first, last } of fingerprinter.fingerprints(file))
      if (shared.has(hash)) for (let line = first; line <= last; line++) marked.add(line);
    const near = new Set<number>();
    for (const line of marked) for (let step = -CONTEXT; step <= CONTEXT; step++) near.add(line + step);
    const lines = file.text.split('\n').flatMap((whole, line) => {
      if (!near.has(line) || room-- <= 0) return [];
      const text = whole.length > MAX_WIDTH ? `${whole.slice(0, MAX_WIDTH)}…` : whole;
      return { number: line + 1, text, shared: marked.has(line) };
    });
    return lines.length > 0 ? { name: file.name, lines } : [];
  });
  return { files, linesLeftOut: Math.max(0, -room) };
}
