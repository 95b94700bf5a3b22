import { stageCredit } from '@ludus/core';
import { expect, test } from 'vitest';
import { scoringText } from './scoring-text.js';

const settings = { cases: 100, fullCredit: 0.9, noCredit: 0.5, points: 25 };
const RULE = 'For all 25 points, you need 90 of the 100 cases. With 50 or fewer, you get none.';

function told(credits: number[], kept = 1): string {
  const earned = stageCredit(settings, credits);
  return scoringText({ settings, credits, earned, credit: earned * kept }).replace(`${RULE} `, '');
}

test.for([
  [Array(72).fill(1), 1, 'Yours count as 72. That gives (72 − 50) ÷ (90 − 50) × 25 = 13.75 points.'],
  [Array(40).fill(1), 1, 'Yours count as 40.'],
  [Array(95).fill(1), 0.6, 'You have enough for all of them. Breaking a rule about code then cost 10.'],
  [
    [...Array(70).fill(1), ...Array(30).fill(0.5)],
    1,
    'Yours count as 80, since a case that is partly right counts in part. That gives (80 − 50) ÷ (90 − 50) × 25 = 18.75 points.',
  ],
] as const)('the sum can be done again: %#', ([credits, kept, text]) => {
  expect(told([...credits], kept)).toBe(text);
});

test('where cases weigh differently, it speaks of shares', () => {
  const whole = { ...settings, fullCredit: 1, noCredit: 0 };
  expect(scoringText({ settings: whole, credits: [], share: 0.64, earned: 0.64, credit: 0.64 })).toMatch(
    /^For all 25 points, you need 100% of the cases\. Yours count as 64%, .* 64 ÷ 100 × 25 = 16 points\.$/,
  );
});
