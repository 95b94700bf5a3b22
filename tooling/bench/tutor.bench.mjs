// What the tutor adds to the time of a check: for each example as it is, and with a mistake in it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { THIS_CHECKOUT } from '../checkout.mjs';
import { median } from './measure.mjs';

const CHECK = fileURLToPath(new URL('tutor-check.mjs', import.meta.url));
const PAIRS = 3;
const GAMES = ['quoridor', 'labyrinth', 'cablecars', 'tetris', 'boggle'];

/** Stage 1 is the shortest check, and the only one in which a right player is run again. */
const PASSING = GAMES.flatMap((game) => ['typescript', 'python', 'java'].map((language) => [game, language, 1]));

/** A game, a language, a stage, and in which file what is replaced by what. */
const FAILING = [
  ['quoridor', 'python', 1, 'board.py', 'self.neighbors[b].remove(a)', 'pass'],
  ['quoridor', 'java', 1, 'Board.java', 'row > 0 &&', 'row >= 0 &&'],
  ['quoridor', 'typescript', 1, 'player.ts', 'new Board(walls).neighbors(square)', '[walls[0].row]'],
  ['quoridor', 'typescript', 3, 'table.ts', 'new Board(setup.walls)', 'new Board([])'],
  ['quoridor', 'typescript', 4, 'player.ts', '+ Math.random()', '+ 900 * Math.random()'],
  ['labyrinth', 'typescript', 1, 'player.ts', 'visit = visit.previous;', ''],
  ['labyrinth', 'python', 2, 'player.py', ' if wanted else self.home', ''],
  ['labyrinth', 'typescript', 3, 'maze.ts', '(i + 1) % BOARD_SIZE', 'Math.min(i + 1, LAST)'],
  ['cablecars', 'java', 1, 'Player.java', '2 * length', 'length'],
  ['cablecars', 'python', 2, 'player.py', '[[""] * 8 for _ in range(8)]', '[[""] * 8] * 8'],
  [
    'tetris',
    'python',
    2,
    'player.py',
    'self.current, self.next = self.next, update.next',
    'self.current = update.next',
  ],
  ['tetris', 'typescript', 2, 'player.ts', 'column + width <= WIDTH', 'column + width < WIDTH'],
  ['boggle', 'java', 1, 'Grid.java', 'rest.substring(face(cell).length())', 'rest.substring(1)'],
  ['boggle', 'typescript', 4, 'player.ts', '.sort((a, b) => b.length - a.length)', '.sort()'],
];

/** The time after the last case, less what that takes with no tutor, as a share of the whole check with no tutor. */
function added([game, language, stage, file, right, wrong]) {
  const folder = mkdtempSync(path.join(tmpdir(), 'ludus-bench-'));
  try {
    cpSync(path.join(THIS_CHECKOUT, 'examples', game, language), folder, { recursive: true });
    if (file)
      writeFileSync(path.join(folder, file), readFileSync(path.join(folder, file), 'utf8').replace(right, wrong));
    const check = (...more) => JSON.parse(execFileSync(process.execPath, [CHECK, folder, game, stage, ...more]));
    // The first run builds the player.
    if (check('score-only').passed !== !file)
      throw new Error(`${game} in ${language} does not end stage ${stage} as planned.`);
    const pairs = Array.from({ length: PAIRS }, () => [check(), check('score-only')]);
    const percent = median(pairs.map(([ours, bare]) => (100 * (ours.afterCases - bare.afterCases)) / bare.total));
    return { percent, name: `${game} in ${language}, stage ${stage}` };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export default function tutor() {
  return [
    ['passing', PASSING, 15],
    ['failing', FAILING, 50],
  ].map(([kind, checks, atMost]) => {
    const results = checks.map(added).sort((a, b) => b.percent - a.percent);
    for (const { name, percent } of results) console.error(`  ${kind}: ${name}: ${percent.toFixed(0)}%`);
    return {
      name: `the most that the tutor adds to a ${kind} check`,
      value: results[0].percent,
      unit: '%',
      atMost,
      detail: `${results[0].name}; the median of ${results.length} checks is ${median(results.map(({ percent }) => percent)).toFixed(0)}%`,
    };
  });
}
