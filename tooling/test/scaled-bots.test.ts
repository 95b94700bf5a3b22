import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { playMatch } from '../../packages/core/dist/index.js';
import { findGames, loadGame } from '../../packages/runner/dist/index.js';
import { folder, ludus, REPOSITORY } from './ludus.js';

const games = await Promise.all(findGames(REPOSITORY).map(loadGame));

test.for(games.filter(({ scaledBot }) => scaledBot).map((game) => [game.name, game] as const))(
  '%s: strong:3 plays at every table, and not just as strong does',
  async ([, game]) => {
    const play = async (bot: string, count: number) => {
      const players = [bot, ...Array(count - 1).fill('basic')];
      return (await playMatch(game, { players, seed: 'scaled' })).moves.map(({ text }) => text);
    };
    for (const count of game.playerCounts.filter((one) => one !== 2 && (one > 1 || game.name !== 'tetris')))
      expect((await play('strong:3', count)).length).toBeGreaterThan(0);
    expect(await play('strong:3', 2)).not.toEqual(await play('strong', 2));
  },
);

test('a stage is played against it', async () => {
  const cwd = folder({
    'ludus.yaml': 'game: quoridor\nstages:\n  4: { opponent: "strong:2" }\n',
    'player.js': 'export function init() {}\nexport function move() {}\nexport function update() {}\n',
  });
  await ludus('check --stage 4 --case 1', { cwd });
  const [saved] = readdirSync(path.join(cwd, 'ludus-replays'));
  expect(readFileSync(path.join(cwd, 'ludus-replays', saved!), 'utf8')).toContain('"strong:2"');
});

test('a command and a course file name it, or say why they cannot', async () => {
  const { json } = await ludus('play strong:2 random -g quoridor --json', { cwd: folder() });
  expect(JSON.stringify(json)).toContain('"strong:2"');
  const refused = await ludus('play strong:2 random -g boggle', { cwd: folder() });
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('Boggle has no bot "strong:2"')]);
  const cwd = folder({ 'ludus.yaml': 'game: quoridor\nstages:\n  4: { opponent: "strong:0" }\n' });
  expect((await ludus('check', { cwd })).stderr).toMatch(/ludus.yaml, line 3.*no bot "strong:0"/);
});
