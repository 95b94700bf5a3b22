import { expect, it } from 'vitest';
import { MAX_CHARACTERS, MAX_VERSIONS, thinned, type Version } from './thinning.js';

const MINUTE = 60_000;
const START = 1e12;

function after(count: number, make: (index: number) => Partial<Version>): Version[] {
  let versions: Version[] = [];
  for (let index = 0; index < count; index++) {
    const time = START + index * 2 * MINUTE;
    versions = thinned([{ id: String(index), time, files: {}, ...make(index) }, ...versions], time);
  }
  return versions;
}

it('keeps automatic versions further apart as they age, and the first of all', () => {
  const ages = after(1000, () => ({})).map(({ id }) => 999 - Number(id));
  expect(ages.slice(0, 10)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(ages.at(-1)).toBe(999);
  expect(ages.length).toBeLessThan(70);
  for (const [index, age] of ages.entries()) expect(age).toBeLessThanOrEqual((ages[index - 1] ?? 0) * 1.3 + 1);
});

it('keeps a rare label when common ones fill the history', () => {
  const versions = after(400, (index) => ({ label: index === 7 ? 'Before deleting' : 'Checked' }));
  expect(versions).toHaveLength(MAX_VERSIONS);
  expect(versions.map(({ id }) => id)).toContain('7');
});

it('bounds the size, but always keeps the newest three', () => {
  const sized = (share: number) => ({ label: 'Checked', files: { a: 'x'.repeat(MAX_CHARACTERS * share) } });
  expect(after(8, () => sized(0.2))).toHaveLength(5);
  expect(after(5, () => sized(0.6)).map(({ id }) => id)).toEqual(['4', '3', '2']);
});
