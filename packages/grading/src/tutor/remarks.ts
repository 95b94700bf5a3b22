// What is wrong with a player, though it cost no points.
import type { QuestionCase } from '@ludus/core';
import type { Diagnosis } from '../check/results.js';
import type { Inquiry } from './inquiry.js';
import { diagnoseLeak, findLeak } from './leaks.js';
import { examineWarning } from './matches.js';

export interface Remark {
  readonly symptom: string;
  readonly diagnosis?: Diagnosis;
}

export async function findRemarks(inquiry: Inquiry, isPassed: boolean): Promise<Remark[]> {
  const remarks: Remark[] = [];
  const leak = await findLeak(inquiry, rightThroughout(inquiry));
  if (leak) remarks.push({ symptom: leak.symptom, diagnosis: await diagnoseLeak(inquiry, leak) });

  const warned = inquiry.cases.find(({ result }) => result.warning !== undefined);
  if (warned?.result.warning === undefined) return remarks;
  const findings = isPassed ? await examineWarning(inquiry, warned) : undefined;
  const symptom = inquiry.spell(findings?.message ?? warned.result.warning);
  return [...remarks, { symptom, diagnosis: findings?.diagnosis }];
}

/** The cases of those questions that the player got right every time. */
function rightThroughout({ cases }: Inquiry): QuestionCase[] {
  const failed = new Set(cases.map(({ result }) => result.failure?.question?.name));
  return cases.flatMap(({ made }) => (made.kind === 'question' && !failed.has(made.question) ? made : []));
}
