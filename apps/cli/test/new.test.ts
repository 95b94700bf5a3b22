import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, ludus } from '../../../tooling/test/ludus.js';

const SETTINGS = 'timezone: UTC\nstages:\n  1: { cases: 2, points: 7, due: 2030-01-01 }\nextensions: { wren: 1 day }\n';

test.each([
  ['names the game', 'game: quoridor\n', [], false],
  ['names no game', '', ['-g', 'quoridor'], true],
  ['has another track', 'game: quoridor\n', ['--track', 'engine'], true],
])('a project inside a course that %s is checked under its settings', async (_what, game, args, hasFile) => {
  const cwd = folder({ 'ludus.yaml': game + SETTINGS });
  expect((await ludus(['new', 'mine', '--lang', 'js', ...args], { cwd })).status).toBe(0);
  const { json } = await ludus('check --stage 1 --json', { cwd: path.join(cwd, 'mine') });
  expect(json.stages[0].maxScore).toBe(7);
  const own = path.join(cwd, 'mine', 'ludus.yaml');
  expect(existsSync(own)).toBe(hasFile);
  if (hasFile) expect(readFileSync(own, 'utf8')).not.toContain('wren');
});
