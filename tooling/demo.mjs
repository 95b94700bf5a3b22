// What a bare `npm start` does: a short tour of Ludus, by the commands that a user would type.
import { spawnSync } from 'node:child_process';

const example = 'examples/quoridor/typescript';

function ludus(heading, ...args) {
  console.log(`\n== ${heading}\n$ npm start -- ${args.join(' ')}\n`);
  const { status } = spawnSync(process.execPath, ['apps/cli/dist/main.js', ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

ludus('A finished player goes through the four assignments', 'check', example);
ludus('It plays the random bot', 'play', example, 'random', '--seed', 'welcome');
console.log('\n== Your turn\n$ npm start -- new my-player -g quoridor --lang ts');
