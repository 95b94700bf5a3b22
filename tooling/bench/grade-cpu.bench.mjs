// Where the processor time of `ludus grade` goes, for each game and language, here and in the last release.
// It needs Linux, and a cgroup that it may make. BENCH_GAMES, BENCH_LANGUAGES and BENCH_COPIES choose less or more.
import { execFile } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { openCgroup, removeCgroup } from '../../packages/runner/dist/system/cgroups.js';
import { commandOf, importFrom, THIS_CHECKOUT } from '../checkout.mjs';
import { writeFiles } from '../write-files.mjs';
import { KEEP_PROCESSES, timedPlayer } from './grade-cpu/timed-player.mjs';
import { releasedCheckout } from './released.mjs';

const COPIES = Number(process.env.BENCH_COPIES ?? 10);
const FEW = 2;
const LANGUAGES = (process.env.BENCH_LANGUAGES ?? 'python,typescript,java').split(',');
const NOTE_USAGE = `process.on('exit', () => require('fs').writeFileSync('usage', JSON.stringify(process.resourceUsage())));`;

/** Processor seconds in all, with one job. The copies differ, so that nothing of one serves another. */
async function grade(checkout, game, files, copies, cache, isTimed = false) {
  const all = Array.from({ length: copies }, (_, n) =>
    Object.entries(files).map(([name, text]) => [
      `class/student-${n}/${name}`,
      `${text}\n${name.endsWith('.py') ? '#' : '//'} ${n}\n`,
    ]),
  );
  const cwd = writeFiles(mkdtempSync(path.join(tmpdir(), 'ludus-bench-')), {
    ...Object.fromEntries(all.flat()),
    ...{ 'ludus.secret': 'a made-up secret', 'usage.cjs': NOTE_USAGE },
    ...KEEP_PROCESSES,
  });
  chmodSync(cwd, 0o755);
  const cgroup = openCgroup(2 ** 34);
  if (cgroup?.cpuMs() === undefined) throw new Error('Only a cgroup counts sandboxed processes, and none can be made.');
  try {
    const [shell, ...words] = [...cgroup.entrance, process.execPath, '-r', './usage.cjs', commandOf(checkout, 'ludus')];
    const args = ['grade', 'class', '-g', game, '--out', 'out', '--no-similarity', '--jobs', '1', '--json'];
    const env = { ...process.env, LUDUS_CACHE: cache };
    if (isTimed) {
      args.push('--no-sandbox');
      env.NODE_OPTIONS = `-r ${JSON.stringify(path.join(cwd, 'keep.cjs'))}`;
    }
    const { stdout } = await promisify(execFile)(shell, [...words, ...args], { cwd, env, maxBuffer: Infinity });
    const { students } = JSON.parse(stdout);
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

/** The three grades that `split` needs, as steps, so that two checkouts can take each together. */
function gradesOf(checkout, game, language, files) {
  const folder = writeFiles(mkdtempSync(path.join(tmpdir(), 'ludus-bench-')), { log: '' });
  const [log, ...caches] = ['log', 'few', 'many', 'timed'].map((name) => path.join(folder, name));
  chmodSync(folder, 0o755);
  chmodSync(log, 0o666);
  return {
    folder,
    few: () => grade(checkout, game, files, FEW, caches[0]),
    many: () => grade(checkout, game, files, FEW + COPIES, caches[1]),
    timed: async () => ({
      ...(await grade(checkout, game, timedPlayer(language, files, log), FEW, caches[2], true)),
      lines: readFileSync(log, 'utf8').trim().split('\n'),
    }),
  };
}

/**
 * The totals are of the player as it is, in the sandbox. A further run, with a stopwatch, gives the shares into which the
 * player's side is split. Only shares pass from one run to another, since a machine's speed drifts.
 */
function split(language, few, many, timed) {
  // A class of 400 pays once for Ludus's own start, and for compiling the kit.
  const [total, host] = ['total', 'host'].map((part) => (many[part] - few[part]) / COPIES);
  // Only Java has a kit to compile, and a compiler to start, beside the host.
  const once = language === 'java' ? few.total - few.host - FEW * (total - host) : 0;
  const scale = (total - host) / (timed.total - timed.host - once);
  const [student, both] = [0, 1].map(
    (column) => (scale / 1e9) * timed.lines.reduce((sum, line) => sum + Number(line.split(' ')[column]), 0),
  );
  const isDistorted = !(FEW * scale >= 0.5);
  return { total, student, kit: both - student, starts: total - host - both, host, scores: many.scores, isDistorted };
}

/** The checkouts take each step side by side, so that whatever else slows the machine slows both. */
async function splitEach(checkouts, game, language, files) {
  const sides = checkouts.map((checkout) => gradesOf(checkout, game, language, files));
  try {
    const steps = [];
    for (const step of ['few', 'many', 'timed']) steps.push(await Promise.all(sides.map((side) => side[step]())));
    return sides.map((_, side) => split(language, ...steps.map((grades) => grades[side])));
  } finally {
    for (const { folder } of sides) rmSync(folder, { recursive: true });
  }
}

function exampleOf(checkout, game, language) {
  const folder = path.join(checkout, 'examples', game, language);
  const names = readdirSync(folder).filter((name) => /\.(py|ts|java)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]));
}

async function compare(released, game, language) {
  const files = exampleOf(released, game, language);
  const [before, now] = await splitEach([released, THIS_CHECKOUT], game, language, files);
  if (before.scores !== now.scores) throw new Error(`${game}, ${language}: ${before.scores} became ${now.scores}.`);
  if (before.isDistorted || now.isDistorted) {
    const detail = 'The stopwatch doubled the time, so its shares say nothing. Run this game again on a quiet machine.';
    return { name: `${game}, ${language}: spoilt runs`, value: 1, atMost: 0, detail };
  }
  const parts = ['total', 'student', 'kit', 'starts', 'host'];
  const detail = parts.map((part) => `${part} ${now[part].toFixed(2)} (${before[part].toFixed(2)})`).join(', ');
  const isAll = language === 'java';
  const counted = ({ total, student }) => (isAll ? total : total - student);
  return {
    name: `${game}, ${language}: ${isAll ? 'all the time' : "Ludus's own time"}, against the release`,
    value: (100 * counted(now)) / counted(before),
    unit: '%',
    atMost: { java: 70, python: game === 'boggle' ? 60 : 40 }[language],
    detail: `seconds each (the release's): ${detail}`,
  };
}

export default async function bench() {
  const released = releasedCheckout();
  const { findGames } = await importFrom(released, '@ludus/runner');
  const games = process.env.BENCH_GAMES?.split(',') ?? findGames(released).map(({ name }) => name);
  const rows = [];
  for (const language of LANGUAGES) for (const game of games) rows.push(await compare(released, game, language));
  return rows;
}
