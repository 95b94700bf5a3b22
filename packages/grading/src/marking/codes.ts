import type { TermRecord } from '../record/record.js';

/** What a marker knows a student by, if not by name. It is another at each stage. */
export function anonymousCode(record: TermRecord, stage: number, studentId: string): string {
  return `w-${record.codeOf('marking', stage, studentId).slice(0, 8)}`;
}
