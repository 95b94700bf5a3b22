// `ludus tune`, with its default settings, on the four-feature Tetris player. Rows are counted on seeds of our own.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { playBack, unwrap } from '../../packages/core/dist/index.js';
import { game } from '../../packages/tetris/dist/game.js';
import { median } from './measure.mjs';
import { inRepository } from '../checkout.mjs';

export default async function bench() {
  const folder = mkdtempSync(path.join(tmpdir(), 'ludus-bench-'));
  const player = path.join(folder, 'player');
  const ludus = (...args) =>
    execFileSync(process.execPath, [inRepository('apps/cli/dist/main.js'), ...args], { cwd: inRepository('') });
  const medianRows = (label) => {
    const replays = path.join(folder, label);
    ludus('play', player, '--games', '41', '--seed', 'unseen', '--replay', path.join(replays, 'game.json'));
    const read = (name) => JSON.parse(readFileSync(path.join(replays, name), 'utf8'));
    return median(readdirSync(replays).map((name) => unwrap(playBack(game, read(name))).end.sides[0].rowsCleared));
  };
  try {
    cpSync(inRepository('examples/tetris/four-features'), player, { recursive: true });
    const before = medianRows('before');
    const started = performance.now();
    ludus('tune', player, '--seed', 'bench', '--out', folder);
    const seconds = (performance.now() - started) / 1000;
    copyFileSync(path.join(folder, 'tuned-weights.json'), path.join(player, 'weights.json'));
    const after = medianRows('after');
    return [
      { name: 'equal weights, median', value: before, unit: 'rows' },
      { name: 'tuned weights, median', value: after, unit: 'rows' },
      { name: 'tuned against equal weights', value: after / before, unit: 'times', atLeast: 5 },
      { name: 'tune, default settings', value: seconds, unit: 's' },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
