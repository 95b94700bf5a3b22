// Where the processor time of `ludus grade` goes, for each game and language, here and in the last release.
// It needs Linux, and a cgroup that it may make. BENCH_GAMES, BENCH_LANGUAGES and BENCH_COPIES choose less or more.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openCgroup, removeCgroup } from '../../packages/runner/dist/system/cgroups.js';
import { commandOf, importFrom, THIS_CHECKOUT } from '../checkout.mjs';
import { writeFiles } from '../write-files.mjs';
import { timedPlayer } from './grade-cpu/timed-player.mjs';
import { releasedCheckout } from './released.mjs';

const COPIES = Number(process.env.BENCH_COPIES ?? 10);
const FEW = 2;
const LANGUAGES = (process.env.BENCH_LANGUAGES ?? 'python,typescript,java').split(',');
const NOTE_USAGE = `process.on('exit', () => require('fs').writeFileSync('usage', JSON.stringify(process.resourceUsage())));`;

/** Processor seconds in all, from a cold cache. The copies differ, so that nothing of one serves another. */
function grade(checkout, game, files, copies, ...flags) {
  const all = Array.from({ length: copies }, (_, n) =>
    Object.entries(files).map(([name, text]) => [
      `class/student-${n}/${name}`,
      `${text}\n${name.endsWith('.py') ? '#' : '//'} ${n}\n`,
    ]),
  );
  const cwd = writeFiles(mkdtempSync(path.join(tmpdir(), 'ludus-bench-')), {
    ...Object.fromEntries(all.flat()),
    ...{ 'ludus.secret': 'a made-up secret', 'usage.cjs': NOTE_USAGE },
  });
  chmodSync(cwd, 0o755);
  const cgroup = openCgroup(2 ** 34);
  if (cgroup?.cpuMs() === undefined) throw new Error('Only a cgroup counts sandboxed processes, and none can be made.');
  try {
    const [shell, ...words] = [...cgroup.entrance, process.execPath, '-r', './usage.cjs', commandOf(checkout, 'ludus')];
    const args = ['grade', 'class', '-g', game, '--out', 'out', '--no-similarity', '--json', ...flags];
    const env = { ...process.env, LUDUS_CACHE: path.join(cwd, 'cache') };
    const { students } = JSON.parse(
      execFileSync(shell, [...words, ...args], { cwd, env, stdio: 'pipe', maxBuffer: Infinity }),
    );
    const failed = students.find(({ score }) => !(score > 90));
    if (failed) throw new Error(`An example failed: ${JSON.stringify(failed).slice(0, 2000)}`);
    const { userCPUTime, systemCPUTime } = JSON.parse(readFileSync(path.join(cwd, 'usage'), 'utf8'));
    return {
      total: cgroup.cpuMs() / 1e3,
      host: (userCPUTime + systemCPUTime) / 1e6,
      scores: students.map(({ stages }) => stages.map(({ score }) => score)).join(' '),
    };
  } finally {
    cgroup.folders.forEach(removeCgroup);
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** The totals are of the player as it is, in the sandbox. A second run, with a stopwatch, splits the player's side. */
function split(checkout, game, language, files) {
  const folder = writeFiles(mkdtempSync(path.join(tmpdir(), 'ludus-bench-')), { log: '' });
  const log = path.join(folder, 'log');
  chmodSync(folder, 0o755);
  chmodSync(log, 0o666);
  try {
    const copies = Math.ceil(COPIES / 4);
    grade(checkout, game, timedPlayer(language, files, log), copies, '--no-sandbox');
    const lines = readFileSync(log, 'utf8').trim().split('\n');
    const [student, both] = [0, 1].map(
      (column) => lines.reduce((sum, line) => sum + Number(line.split(' ')[column]), 0) / 1e9 / copies,
    );
    // A class of 400 pays once for Ludus's own start, and for compiling the kit.
    const [few, { scores, ...many }] = [FEW, FEW + COPIES].map((count) => grade(checkout, game, files, count));
    const [total, host] = ['total', 'host'].map((part) => (many[part] - few[part]) / COPIES);
    return { total, student, kit: both - student, starts: total - host - both, host, scores };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function exampleOf(checkout, game, language) {
  const folder = path.join(checkout, 'examples', game, language);
  const names = readdirSync(folder).filter((name) => /\.(py|ts|java)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]));
}

export default async function bench() {
  const released = releasedCheckout();
  const { findGames } = await importFrom(released, '@ludus/runner');
  const games = process.env.BENCH_GAMES?.split(',') ?? findGames(released).map(({ name }) => name);
  return LANGUAGES.flatMap((language) =>
    games.map((game) => {
      const files = exampleOf(released, game, language);
      const [before, now] = [released, THIS_CHECKOUT].map((checkout) => split(checkout, game, language, files));
      if (before.scores !== now.scores) throw new Error(`${game}, ${language}: ${before.scores} became ${now.scores}.`);
      // The same code does the same work in both. Whatever more it takes in one is Ludus's doing.
      const student = Math.min(before.student, now.student);
      const parts = ['total', 'student', 'kit', 'starts', 'host'];
      const detail = parts.map((part) => `${part} ${now[part].toFixed(2)} (${before[part].toFixed(2)})`).join(', ');
      const isAll = language === 'java';
      return {
        name: `${game}, ${language}: ${isAll ? 'all the time' : "Ludus's own time"}, against the release`,
        value: 100 * (isAll ? now.total / before.total : (now.total - student) / (before.total - student)),
        unit: '%',
        atMost: { java: 70, python: game === 'boggle' ? 60 : 40 }[language],
        detail: `seconds each (the release's): ${detail}`,
      };
    }),
  );
}
