// The time that a player which searches deeply is charged, against the last release. Each move counts the ways to place
// queens, by backtracking over objects, and then steps forward in Quoridor. The two checkouts run side by side.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { importFrom, THIS_CHECKOUT } from '../checkout.mjs';
import { writeFiles } from '../write-files.mjs';
import { releasedCheckout } from './released.mjs';

const MATCHES = 20;
const PLAYERS = {
  'player.py': `from quoridor import Square
def count(queens):
    if len(queens) == 8: return 1
    row = len(queens)
    return sum(count([*queens, Square(column, row)]) for column in range(8)
               if all(q.column != column and abs(q.column - column) != row - q.row for q in queens))
def init(setup):
    global row
    row = 1
def update(update): pass
def move():
    global row
    row += count([]) // 92
    return f"e{row}"
`,
  'player.js': `let row = 1;
function count(queens) {
  if (queens.length === 11) return 1;
  let ways = 0;
  for (let column = 0, row = queens.length; column < 11; column++)
    if (queens.every((q) => q.column !== column && Math.abs(q.column - column) !== row - q.row))
      ways += count([...queens, { column, row }]);
  return ways;
}
export function init() {}
export function update() {}
export const move = () => 'e' + (row += count([]) / 2680);
`,
  'Player.java': `import java.util.*;
public class Player {
  record Queen(int column, int row) {}
  int row = 1;
  static boolean isSafe(List<Queen> queens, int column) {
    for (Queen q : queens) if (q.column() == column || Math.abs(q.column() - column) == queens.size() - q.row()) return false;
    return true;
  }
  static int count(List<Queen> queens) {
    if (queens.size() == 11) return 1;
    int ways = 0;
    for (int column = 0; column < 11; column++) {
      if (!isSafe(queens, column)) continue;
      List<Queen> more = new ArrayList<>(queens);
      more.add(new Queen(column, queens.size()));
      ways += count(more);
    }
    return ways;
  }
  public void init(Object setup) {}
  public void update(Object update) {}
  public Object move() { return "e" + (row += count(new ArrayList<>()) / 2680); }
}
`,
};

async function meanMoveMs(checkout, folder) {
  const { buildProgram, createLocalPool, DEFAULT_LIMITS, findGames } = await importFrom(checkout, '@ludus/runner');
  const game = findGames(checkout).find(({ name }) => name === 'quoridor');
  const job = { game, conditions: { limits: DEFAULT_LIMITS, sandbox: false } };
  const players = [await buildProgram(folder, { game })];
  const pool = createLocalPool({ jobs: 1 });
  const moves = [];
  try {
    for (let seed = 0; seed < MATCHES; seed++) {
      const { replay } = await pool.play({ ...job, players, seed: String(seed) });
      if (replay.seats[0].fault) throw new Error(replay.seats[0].fault.message);
      moves.push(...replay.moves);
    }
  } finally {
    await pool.close();
  }
  return moves.reduce((sum, { ms }) => sum + ms, 0) / moves.length;
}

export default async function bench() {
  const checkouts = [releasedCheckout(), THIS_CHECKOUT];
  const rows = [];
  for (const [file, text] of Object.entries(PLAYERS)) {
    const folder = writeFiles(mkdtempSync(path.join(tmpdir(), 'ludus-bench-')), { [file]: text });
    try {
      const [before, now] = await Promise.all(checkouts.map((checkout) => meanMoveMs(checkout, folder)));
      rows.push({
        name: `${file}: a move, against the release`,
        // A twentieth is left for noise.
        ...{ value: (100 * now) / before, unit: '%', atMost: 105 },
        detail: `${now.toFixed(0)} ms against ${before.toFixed(0)} ms`,
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  return rows;
}
