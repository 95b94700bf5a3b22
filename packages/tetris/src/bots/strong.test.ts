import { at, playBack, playMatch, unwrap } from '@ludus/core';
import { expect, test } from 'vitest';
import { played, table } from '../../test/table.js';
import { game } from '../game.js';
import { chooseStrong } from './strong.js';

test('strong fills an overhang by sliding', () => {
  const state = table([['....######', '....######', '##..######']], { pieces: '5/5' });
  const move = chooseStrong({ seat: 0, players: 1, rows: at(state.sides, 0).rows, current: 5, next: 5 });
  expect(game.position(played(state, move).state).wells[0]?.rows).toEqual(Array(3).fill('##..######'));
});

test('strong lasts among large pieces', async () => {
  const options = { mix: '80/10/6/4', maxRows: '300' };
  const { end } = unwrap(playBack(game, await playMatch(game, { players: ['strong'], seed: 'test', options })));
  expect(at(end.sides, 0).rowsCleared).toBeGreaterThanOrEqual(300);
});
