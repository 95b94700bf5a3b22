import type { Breach } from './types.js';

export interface Spot {
  readonly file: string;
  readonly line: number;
}

export interface Doubt extends Spot {
  readonly doubt: string;
}

export type Finding = Omit<Breach, 'source'> | Doubt;

/** `rest` carries on from "Line 3 of player.py". */
export function doubtAt({ file, line }: Spot, rest: string): Doubt {
  return { file, line, doubt: `Line ${line} of ${file} ${rest}.` };
}

export function bySpot(a: Spot, b: Spot): number {
  if (a.file === b.file) return a.line - b.line;
  return a.file < b.file ? -1 : 1;
}
