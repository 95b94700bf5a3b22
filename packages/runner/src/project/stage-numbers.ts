import { listOf } from '@ludus/core';
import type { ProjectStage } from './project-course.js';

const OPENING = /(handout for stage |--stage )1\b/.source;
const MENTION = /\b([Ss])tages? (\d(?:(?:, | and )\d)*)\b/.source;

/** A starter's comments count the stages as its game does. This gives them the course's numbers. */
export function renumber(code: string, stages: readonly Pick<ProjectStage, 'number' | 'origin'>[]): string {
  const numbersOf = (wanted: number): number[] => {
    const own = stages.filter(({ origin }) => origin === wanted);
    // The work of a stage that is left out is needed by the one after it.
    const next = stages.filter(({ origin = 0 }) => origin > wanted).slice(0, 1);
    return (own.length > 0 ? own : next).map(({ number }) => number);
  };
  return code.replace(new RegExp(`${OPENING}|${MENTION}`, 'g'), (_, lead?: string, initial = '', list = '') => {
    if (lead !== undefined) return `${lead}${stages[0]?.number ?? 1}`;
    const origins = String(list).split(/\D+/).map(Number);
    const numbers = [...new Set(origins.flatMap(numbersOf))].sort((a, b) => a - b);
    if (numbers.length === 0) return `${initial === 'S' ? 'An' : 'an'} optional stage`;
    return `${initial}tage${numbers.length > 1 ? 's' : ''} ${listOf(numbers)}`;
  });
}
