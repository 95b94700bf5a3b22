import { at, playBack, playMatch, unwrap } from '@ludus/core';
import { expect, test } from 'vitest';
import { game } from '../game.js';
import { ruleCases } from './rule-cases.js';

test('even the random bot lasts long enough in every set sequence', async () => {
  const stage = at(game.stages, 2);
  for (const one of ruleCases(stage.defaults.options)) {
    if ('made' in one) throw new Error('Stage 3 plays matches.');
    const made = stage.makeCase({ index: one.seat, seed: 'set', settings: stage.defaults, resources: {} });
    if (made.kind !== 'match') throw new Error('Stage 3 plays matches.');
    const players = one.seat === 0 ? (['random', 'basic'] as const) : (['basic', 'random'] as const);
    for (let seed = 0; seed < 10; seed++) {
      const replay = await playMatch(game, { players, seed: `set-${seed}`, options: one.options });
      expect(made.judge(unwrap(playBack(game, replay))).passed, `${one.title}, seed ${seed}`).toBe(true);
    }
  }
});

test.each([
  [{}, 3],
  [{ mix: '100/0/0/0' }, 2],
  [{ mix: '0/100/0/0' }, 0],
  [{ maxTicks: '50' }, 1],
])('with the options %j there are %i set sequences', (options, count) => {
  expect(ruleCases(options)).toHaveLength(count);
});
