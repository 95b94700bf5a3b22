// A whole made-up term in one folder, whose grades are compared with a sheet that is worked out apart from Ludus.
// BENCH_STUDENTS, a multiple of 16, changes the size.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createRandom } from '../../packages/core/dist/index.js';
import { commandOf, THIS_CHECKOUT } from '../checkout.mjs';
import { writeFiles } from '../write-files.mjs';
import { expectedSheet } from './term/expected.mjs';
import { courseFile, download, roster, teams, times } from './term/files.mjs';
import { planTerm, STAGES } from './term/plan.mjs';

const SIZE = Number(process.env.BENCH_STUDENTS ?? 400);
const LUDUS = commandOf(THIS_CHECKOUT, 'ludus');

/** Writes the files, runs a command that has to end with `status`, and gives its JSON with the seconds that it took. */
function run(cwd, line, files = {}, status = 0) {
  writeFiles(cwd, files);
  const began = performance.now();
  const env = { ...process.env, LUDUS_CACHE: path.join(cwd, 'cache') };
  const done = spawnSync(process.execPath, [LUDUS, ...line.split(' '), '--json'], {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - began) / 1000;
  console.error(`${seconds.toFixed(1).padStart(6)} s  ludus ${line}`);
  if (done.status !== status)
    throw new Error(`That ended with ${done.status}.\n${done.stderr}${done.stdout.slice(0, 2000)}`);
  return { ...JSON.parse(done.stdout), seconds };
}

/** One assistant marks through the page's server, and the other from a bundle. */
async function mark(cwd, handIns) {
  const marksOf = ({ authors }) => handIns.find(({ members }) => members.includes(authors[0]));
  const server = spawn(process.execPath, [LUDUS, 'mark', 'term', '--as', 'ta1', '--port', '0', '--json'], { cwd });
  try {
    const { url } = JSON.parse(await once(server.stdout, 'data'));
    const ask = async (request) => (await fetch(url, { method: 'POST', body: JSON.stringify(request) })).json();
    for (const { id } of (await ask({ ask: 'list' })).pieces.filter(({ isMine }) => isMine)) {
      const piece = await ask({ ask: 'piece', id });
      const { design, style } = marksOf(piece);
      await ask({
        ask: 'save',
        id,
        work: piece.work,
        draft: { ...piece.draft, points: { Design: design, Style: style } },
        revision: { window: 'bench', count: 1 },
      });
    }
  } finally {
    server.kill();
  }
  run(cwd, 'mark term --as ta2 --bundle ta2.html');
  const [, json] = /<script type="application\/json">(.*?)<\/script>/s.exec(
    readFileSync(path.join(cwd, 'ta2.html'), 'utf8'),
  );
  const rows = JSON.parse(json).pieces.flatMap((piece) =>
    piece.authors.map((id) => `${id},${marksOf(piece).design},${marksOf(piece).style}`),
  );
  run(cwd, 'grade --stage 4 --marks ta2.csv --out term --no-similarity', {
    'ta2.csv': `student,Design,Style\n${rows.join('\n')}\n`,
  });
}

/** It gives the runs of stage 1: the whole download, and one late hand-in. */
async function playTerm(cwd, plan) {
  const timed = {};
  for (const stage of STAGES) {
    const handIns = plan.handIns[stage];
    const grade = (folder, some, more, files) =>
      run(cwd, `grade ${folder} --stage ${stage} ${more} --out term --no-similarity`, {
        ...download(plan, some, stage, folder),
        ...files,
      });
    const sheets = { 'ludus.yaml': courseFile(plan), 'roster.csv': roster(plan, stage), 'teams.csv': teams(handIns) };
    const whole = grade(
      `stage-${stage}`,
      handIns.filter(({ days }) => days === 0),
      `--roster roster.csv${stage > 1 ? ' --teams teams.csv' : ''}`,
      sheets,
    );
    const [first, ...others] = handIns.filter(({ days }) => days > 0);
    const one = grade(`first-late-${stage}`, [first], '--times late.csv', { 'late.csv': times([first], stage) });
    // Canvas's later download has everybody's work again.
    grade(`stage-${stage}-again`, handIns, '--times later.csv', { 'later.csv': times(others, stage) });
    if (stage === 1) Object.assign(timed, { whole, one });
  }
  run(cwd, 'grade --stage 3 --marks excuse.csv --out term --no-similarity', {
    'excuse.csv': `student,Excused\n${plan.excused[3]},yes\n`,
  });
  await mark(cwd, plan.handIns[4]);

  const { id, points } = plan.appeal;
  run(cwd, `check term/work/stage-1/${id} --stage 1`, {}, 1);
  run(cwd, `grade --stage 1 --student ${id} --out term --no-similarity`);
  run(cwd, 'grade --stage 1 --marks appeal.csv --out term --no-similarity', {
    'appeal.csv': `student,Override\n${id},${points}\n`,
  });
  run(cwd, 'term term');
  run(cwd, 'record verify term');
  return timed;
}

/** How many students' rows differ, are missing, or should not be there. `cellsOf` gives what a row should end with. */
function wrongRows(file, expected, idColumn, cellsOf) {
  const rows = readFileSync(file, 'utf8')
    .trimEnd()
    .replace(/"[^"]*"/g, 'name')
    .split('\r\n')
    .map((line) => line.split(','));
  const found = new Map(rows.filter((cells) => /^\d+$/.test(cells[idColumn])).map((cells) => [cells[idColumn], cells]));
  const wrong = [...new Set([...expected.keys(), ...found.keys()])].filter((id) => {
    const [first, wanted] = expected.has(id) ? cellsOf(expected.get(id)) : [];
    return !wanted?.every(
      (cell, index) => found.get(id)?.[first + index] === String(cell === 'EX' ? cell : Math.round(cell * 100) / 100),
    );
  });
  for (const id of wrong.slice(0, 5))
    console.error(`${file}: ${found.get(id)}, in place of ${JSON.stringify(expected.get(id))}`);
  return wrong.length;
}

export default async function bench() {
  const cwd = mkdtempSync(path.join(tmpdir(), 'ludus-term-'));
  try {
    const plan = planTerm(SIZE, createRandom('a made-up term'));
    const { whole, one } = await playTerm(cwd, plan);
    const expected = expectedSheet(plan);
    const inPoints = ({ stages, total, most, slip }) => [3, [...stages.map(({ points }) => points), total, most, slip]];
    const outOf100 = ({ stages }) => [
      5,
      stages.map(({ points, most }) => (points === 'EX' ? points : (100 * points) / most)),
    ];
    const unit = `of ${expected.size}`;
    const late = Object.values(plan.handIns)
      .flat()
      .filter(({ days }) => days > 0).length;
    const spent = [...expected.values()].filter(({ slip }) => slip === 0).length;
    return [
      {
        name: 'Rows of term.csv that differ from the sheet',
        value: wrongRows(path.join(cwd, 'term/term.csv'), expected, 0, inPoints),
        unit,
        atMost: 0,
        detail: `${late} late hand-ins; ${spent} students ran out of slip days`,
      },
      {
        name: "Rows of Canvas's gradebook that differ from it",
        value: wrongRows(path.join(cwd, 'term/term-gradebook.csv'), expected, 1, outOf100),
        unit,
        atMost: 0,
      },
      {
        name: 'Checks made for one late hand-in',
        value: one.counts.run,
        atLeast: 1,
        atMost: 1,
        detail: `the whole stage: ${whole.counts.run}`,
      },
      {
        name: "Its time, against the whole stage's",
        value: (100 * one.seconds) / whole.seconds,
        unit: '%',
        detail: `${one.seconds.toFixed(1)} against ${whole.seconds.toFixed(1)} s`,
      },
    ];
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
