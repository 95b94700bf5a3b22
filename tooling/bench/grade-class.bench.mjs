// `ludus grade` on made-up classes of different Python submissions, in the sandbox, from a cold cache.
// BENCH_CLASS=40 runs a tenth of the size.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { inRepository } from '../checkout.mjs';

const SIZE = Number(process.env.BENCH_CLASS ?? 400);
const PARTS = (process.env.BENCH_PARTS ?? 'whole,scale').split(',');

/** Makes the example quick: it only runs, and places the first legal wall when it has to. */
const QUICK = `
Player.blocking_wall = lambda self: None
Player.best_wall = lambda self, walls, lead_needed: next((w for w in walls if self.table.paths_with(w)), None)
`;

function processorTime() {
  const times = cpus().map(({ times }) => times);
  const sum = (of) => times.reduce((total, core) => total + of(core), 0);
  return { busy: sum(({ user, nice, sys, irq }) => user + nice + sys + irq), idle: sum(({ idle }) => idle) };
}

async function grade(students, ...args) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'ludus-bench-'));
  try {
    for (let n = 0; n < students; n++) {
      const folder = path.join(cwd, 'class', `student-${n}`);
      cpSync(inRepository('examples/quoridor/python'), folder, { recursive: true });
      appendFileSync(path.join(folder, 'player.py'), `${QUICK}STUDENT = ${n}\n`);
    }
    writeFileSync(
      path.join(cwd, 'peak.cjs'),
      `process.on('exit', () => require('fs').writeFileSync('peak', JSON.stringify(process.resourceUsage())));`,
    );
    const words = [
      '-r',
      './peak.cjs',
      inRepository('apps/cli/dist/main.js'),
      'grade',
      'class',
      '-g',
      'quoridor',
      '--out',
      'out',
      ...args,
    ];
    const [before, began] = [processorTime(), performance.now()];
    const env = { ...process.env, LUDUS_CACHE: path.join(cwd, 'cache') };
    await once(spawn(process.execPath, words, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] }), 'exit');
    const [after, seconds] = [processorTime(), (performance.now() - began) / 1000];
    const results = JSON.parse(readFileSync(path.join(cwd, 'out/results.json'), 'utf8'));
    if (results.students.filter(({ score, maxScore }) => score > 0.9 * maxScore).length !== students)
      throw new Error('Not every student was graded well.');
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(readFileSync(path.join(cwd, 'peak'), 'utf8'));
    const busy = after.busy - before.busy;
    return {
      seconds,
      busy: (100 * busy) / (busy + after.idle - before.idle),
      megabytes: maxRSS / 1024,
      hostSeconds: (userCPUTime + systemCPUTime) / 1e6,
    };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

export default async function bench() {
  const rows = [];
  if (PARTS.includes('whole')) {
    const { busy, seconds } = await grade(SIZE);
    rows.push({
      name: `${SIZE} submissions, four stages: cores busy`,
      value: busy,
      unit: '%',
      atLeast: 85,
      detail: `${seconds.toFixed(0)} s`,
    });
  }
  if (PARTS.includes('scale')) {
    const [few, many] = [await grade(SIZE, '--stage', '1'), await grade(SIZE * 10, '--stage', '1')];
    const ratio = (what, key, unit, atMost) => ({
      name: `Stage 1, ${SIZE * 10} against ${SIZE}: ${what}`,
      value: many[key] / few[key],
      unit: 'times',
      atMost,
      detail: `${many[key].toFixed(0)} against ${few[key].toFixed(0)} ${unit}`,
    });
    rows.push(
      ratio('time', 'seconds', 's', 11),
      ratio("the host's processor time", 'hostSeconds', 's', 11),
      ratio("the host's peak memory", 'megabytes', 'MB', 2),
    );
  }
  return rows;
}
