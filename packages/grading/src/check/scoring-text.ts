// How a stage's cases became points, in words that a student can check with a calculator.
import { casesNeeded, type StageSettings } from '@ludus/core';

export interface Scored {
  readonly settings: Pick<StageSettings, 'cases' | 'fullCredit' | 'noCredit' | 'points'>;
  /** Of each case, from 0 to 1. */
  readonly credits: readonly number[];
  /** For a stage whose cases do not all count the same: the share of them that was earned. */
  readonly share?: number;
  /** Shares of the points: from the cases, and after any breach of the rules about code. */
  readonly earned: number;
  readonly credit: number;
}

const figure = (value: number): string => String(Number(value.toFixed(2)));

export function scoringText({ settings, credits, share, earned, credit }: Scored): string {
  const { cases, fullCredit, noCredit, points } = settings;
  const needed = casesNeeded(settings);
  const best = credits.toSorted((a, b) => b - a).slice(0, needed);
  const [own, most, least] =
    share === undefined
      ? [best.reduce((sum, one) => sum + one, 0), needed, noCredit * cases]
      : [100 * share, 100 * fullCredit, 100 * noCredit];
  const amount = (value: number): string => (share === undefined ? figure(value) : `${figure(value)}%`);
  const all = share === undefined ? `the ${cases} cases` : 'the cases';
  const rule = `For all ${figure(points)} points, you need ${amount(most)} of ${all}.${least > 0 ? ` With ${amount(least)} or fewer, you get none.` : ''}`;
  const why =
    share !== undefined
      ? 'after any weights, and without answers that luck would get right'
      : best.some((one) => one > 0 && one < 1) && 'since a case that is partly right counts in part';
  const yours = `Yours count as ${amount(own)}${why ? `, ${why}` : ''}.`;
  const fraction =
    least > 0
      ? `(${figure(own)} − ${figure(least)}) ÷ (${figure(most)} − ${figure(least)})`
      : `${figure(own)} ÷ ${figure(most)}`;
  return [
    rule,
    earned === 1 ? 'You have enough for all of them.' : yours,
    earned > 0 && earned < 1 && `That gives ${fraction} × ${figure(points)} = ${figure(earned * points)} points.`,
    credit < earned && `Breaking a rule about code then cost ${figure((earned - credit) * points)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
