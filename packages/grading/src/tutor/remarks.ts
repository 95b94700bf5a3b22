// What is wrong with a player, though it cost no points.
import type { QuestionCase } from '@ludus/core';
import type { Inquiry, Remark } from './inquiry.js';
import { diagnoseLeak, findLeak } from './leaks.js';
import { examinePosition } from './matches.js';
import { findWastedWork } from './work.js';

/** With `hasDivergence`, a failure shows a wrong position already. */
export async function findRemarks(inquiry: Inquiry, hasDivergence: boolean): Promise<Remark[]> {
  const remarks: Remark[] = [];
  const right = inquiry.cases.length > 1 ? rightThroughout(inquiry) : [];
  const [leak, waste] = await Promise.all([findLeak(inquiry, right), findWastedWork(inquiry, right)]);
  if (waste) remarks.push(waste);
  if (leak) remarks.push({ symptom: leak.symptom, diagnosis: await diagnoseLeak(inquiry, leak) });

  const warned = inquiry.cases.find(({ result }) => result.warning !== undefined);
  if (warned?.result.warning === undefined || hasDivergence) return remarks;
  const findings = await examinePosition(inquiry, warned);
  const symptom = inquiry.spell(findings?.message ?? warned.result.warning);
  return [...remarks, { symptom, diagnosis: findings?.diagnosis }];
}

/** The cases of those questions that the player got right every time. */
function rightThroughout({ cases }: Inquiry): QuestionCase[] {
  const failed = new Set(cases.map(({ result }) => result.failure?.question?.name));
  return cases.flatMap(({ made }) => (made.kind === 'question' && !failed.has(made.question) ? made : []));
}
