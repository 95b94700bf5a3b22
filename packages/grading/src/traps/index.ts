import type { SourceTexts } from '../code-rules/index.js';

export type Symptom =
  | { kind: 'wrong-answer' | 'no-answer' | 'weak-play' | 'leak' }
  | { kind: 'wasted-work'; at: Place }
  | { kind: 'hang' | 'memory' | 'recursion'; trace: readonly Place[] }
  | { kind: 'crash'; message: string; trace: readonly Place[] };
export interface Place {
  file: string;
  line: number;
}
export interface Trap extends Place {
  cause: string;
  title: string;
  source: string;
  message: string;
  isSure: boolean;
}
export interface Traps {
  explaining(symptom: Symptom, functions: readonly string[]): Trap[];
  loopAround(trace: readonly Place[]): (Place & { source: string; frame: number }) | undefined;
}
/** No language can be read yet. */
export async function readTraps(_source: SourceTexts): Promise<Traps | undefined> {
  return undefined;
}
