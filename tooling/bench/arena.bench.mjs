// The arena on loopback, in a process of its own: a deadline's rush of uploads, and the ladder page as matches pile up.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { databaseFile, openDatabase } from '../../apps/arena/dist/platform/database.js';
import { startSession } from '../../apps/arena/dist/platform/sessions.js';
import { median } from './measure.mjs';
import { inRepository } from '../checkout.mjs';

const TEAMS = 400;
const RUSH_MS = 45_000;

/** Made-up teams, each with one member, in a competition that anyone may see. Gives each one's token. */
function enrol(db) {
  const add = (sql, ...values) => db.run(`INSERT INTO ${sql}`, ...values).id;
  add(`institutions (name) VALUES ('Example')`);
  add(`courses (institution_id, name) VALUES (1, 'Example')`);
  add(`competitions (course_id, title, game, audience) VALUES (1, 'Example', 'quoridor', 'anyone')`);
  return Array.from({ length: TEAMS }, (_, n) => {
    const team = add('teams (course_id, name, pseudonym) VALUES (1, ?, ?)', `Team ${n}`, `Pseudonym ${n}`);
    const user = add('users (login, name) VALUES (?, ?)', `user${n}`, `User ${n}`);
    add(`members (course_id, user_id, role, team_id) VALUES (1, ?, 'student', ?)`, user, team);
    return startSession({ db }, user, 'command');
  });
}

async function start(cwd) {
  const child = spawn(process.execPath, [inRepository('apps/arena/dist/main.js'), '--port', '0'], {
    cwd,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [origin] = /http:\S+/.exec(String(await once(child.stdout, 'data')));
  return { ladder: `${origin}/competitions/1`, stop: (signal) => (child.kill(signal), once(child, 'exit')) };
}

async function pageMs(url) {
  const began = performance.now();
  const response = await fetch(url);
  if (!response.ok || !(await response.text()).includes('</html>')) throw new Error(`${url} gave ${response.status}.`);
  return performance.now() - began;
}

async function rush(ladder, tokens) {
  const example = inRepository('examples/quoridor/typescript');
  const names = readdirSync(example).filter((name) => name.endsWith('.ts'));
  const began = performance.now();
  let seconds;
  const uploads = Promise.all(
    tokens.map(async (token, n) => {
      await sleep((n * RUSH_MS) / TEAMS);
      const body = new FormData();
      for (const name of names)
        body.append('files', new Blob([readFileSync(path.join(example, name)), `// ${n}\n`]), name);
      const headers = { accept: 'application/json', authorization: `Bearer ${token}` };
      return (await (await fetch(`${ladder}/uploads`, { method: 'POST', body, headers })).json()).version;
    }),
  ).finally(() => (seconds = (performance.now() - began) / 1000));
  const pages = [];
  while (seconds === undefined) pages.push((await Promise.all([pageMs(ladder), sleep(250)]))[0]);
  return { versions: await uploads, seconds, slowestMs: Math.max(...pages), medianMs: median(pages) };
}

/** Stores matches between the teams' versions, as the ladder would have, with replays of the usual size. */
function pileUp(db, total) {
  db.run(
    `UPDATE versions SET status = 'checked', playable = 1, rating = 1000 + id, margin = 50, games = ?`,
    (2 * total) / TEAMS,
  );
  db.run('UPDATE entries SET appears = 1, active_version = (SELECT MAX(id) FROM versions WHERE entry_id = entries.id)');
  const ids = db.all('SELECT id FROM versions').map(({ id }) => id);
  for (let n = db.get('SELECT COUNT(*) AS n FROM matches').n; n < total; n++) {
    const [a, b] = [ids[n % ids.length], ids[(n + 1 + (Math.floor(n / ids.length) % 20)) % ids.length]].sort(
      (x, y) => x - y,
    );
    db.run(
      'INSERT INTO matches (competition_id, first, second, seed, points, played_at, replay) VALUES (1, ?, ?, ?, ?, ?, zeroblob(800))',
      a,
      b,
      `n${n}`,
      n % 2,
      n,
    );
    db.run(
      'INSERT INTO pairs VALUES (1, ?, ?, 1, ?) ON CONFLICT DO UPDATE SET games = games + 1, points = points + excluded.points',
      a,
      b,
      n % 2,
    );
  }
  // A closed competition plays no more, so that only the page is timed.
  db.run('UPDATE competitions SET match_count = ?, rated_count = ?, closes_at = 1', total, total);
}

export default async function bench() {
  const cwd = mkdtempSync(path.join(tmpdir(), 'ludus-bench-'));
  const change = (work) => {
    const db = openDatabase(databaseFile(path.join(cwd, 'arena-data')));
    const result = db.transaction(() => work(db));
    db.close();
    return result;
  };
  let arena = await start(cwd);
  try {
    await arena.stop();
    const tokens = change(enrol);
    arena = await start(cwd);
    const { versions, seconds, slowestMs, medianMs } = await rush(arena.ladder, tokens);
    await arena.stop('SIGKILL');
    const kept = change((db) =>
      versions.filter((id) => db.get('SELECT 1 FROM version_files WHERE version_id = ?', id ?? -1)),
    );

    const times = [];
    for (const total of [10_000, 100_000]) {
      change((db) => pileUp(db, total));
      arena = await start(cwd);
      const samples = [];
      for (let n = 0; n < 150; n++) samples.push(await pageMs(arena.ladder));
      times.push(median(samples.slice(50)));
      await arena.stop();
    }
    const detail = `${times[1].toFixed(1)} against ${times[0].toFixed(1)} ms`;
    return [
      { name: 'Uploads still there after a kill', value: kept.length, unit: `of ${TEAMS}`, atLeast: TEAMS },
      { name: `Time to take them, sent over ${RUSH_MS / 1000} s`, value: seconds, unit: 's', atMost: 60 },
      {
        name: 'Slowest ladder page meanwhile',
        value: slowestMs,
        unit: 'ms',
        detail: `median ${medianMs.toFixed(0)} ms`,
      },
      {
        name: 'The ladder page, with 100,000 matches against 10,000',
        value: times[1] / times[0],
        unit: 'times',
        atMost: 2,
        detail,
      },
    ];
  } finally {
    void arena.stop('SIGKILL');
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  }
}
