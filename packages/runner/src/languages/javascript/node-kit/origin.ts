import type { SourceMap } from 'node:module';
import type { Origin } from '../../../portable/script-kit/inspection.js';

/** Where a place in the bundle comes from, if that is one of the student's own files. */
export function originOf(map: SourceMap, { line, column = 1 }: { line: number; column?: number }): Origin | undefined {
  const entry = map.findEntry(line - 1, column - 1);
  if (!('originalSource' in entry) || entry.generatedLine !== line - 1) return undefined;
  if (/^\.\.\/|^\/|^\w+:|node_modules\//.test(entry.originalSource)) return undefined;
  const name = entry.generatedColumn === column - 1 ? (entry as { name?: string }).name : undefined;
  return { file: entry.originalSource, line: entry.originalLine + 1, name };
}
