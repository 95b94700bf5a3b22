import { expect, it } from 'vitest';
import { diagnose } from './diagnose.js';
import type { Inquiry } from './inquiry.js';

const inquiry = { spell: (text: string) => text } as Inquiry;
const fit = (cause: string, rest = {}) => ({
  mistake: { cause, title: '', message: `It does ${cause}. Mend it.`, ...rest },
  evidence: 'It fits.',
});
const trap = (cause: string, isSure: boolean) => ({
  cause,
  isSure,
  title: '',
  message: `The line does ${cause}.`,
  file: 'player.py',
  line: 3,
  source: '',
});

it.each([
  ['nothing, from a trap that is only suspect', [], [trap('t', false)], undefined],
  ['a sure trap, where no mistake fits', [], [trap('s', false), trap('t', true)], 't'],
  ['what the player did, before a trap that does not lead to that', [fit('a')], [trap('t', true)], 'a'],
  ['even a loose fit, before such a trap', [fit('a', { isLoose: true })], [trap('t', true)], 'a'],
  ['nothing, where two mistakes fit', [fit('a'), fit('b')], [], undefined],
  ['the trap that tells two mistakes apart', [fit('a'), fit('b', { traps: ['t'] })], [trap('t', false)], 't'],
])('names %s', (_, fits, traps, cause) => {
  expect(diagnose(inquiry, fits, traps)?.cause).toBe(cause);
});

it('says what the player does, and then which line does it', () => {
  expect(diagnose(inquiry, [fit('a', { traps: ['t'] })], [trap('t', false)])).toMatchObject({
    message: 'It does a. The line does t.',
    evidence: 'It fits.',
    line: 3,
  });
});
