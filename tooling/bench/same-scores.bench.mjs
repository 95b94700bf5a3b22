// One made-up class for each game, graded by the last release and by this checkout with the same secret.
// BENCH_GAMES=quoridor,boggle chooses games, and BENCH_CASES=1 runs fewer cases in each stage.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { commandOf, importFrom, THIS_CHECKOUT } from '../checkout.mjs';
import { writeFiles } from '../write-files.mjs';
import { mixedClass } from './mixed-class.mjs';
import { releasedCheckout } from './released.mjs';

const CASES = Number(process.env.BENCH_CASES ?? 3);

/** Each stage's grade and each total, by names such as "late, stage 2". Nothing is shared with another run. */
function grade(checkout, { files, args }) {
  const cwd = writeFiles(mkdtempSync(path.join(tmpdir(), 'ludus-bench-')), files);
  try {
    const words = [commandOf(checkout, 'ludus'), 'grade', ...args, '--out', 'out', '--no-similarity', '--json'];
    const env = { ...process.env, LUDUS_CACHE: path.join(cwd, 'cache') };
    const { students } = JSON.parse(execFileSync(process.execPath, words, { cwd, env, maxBuffer: Infinity }));
    const gradeOf = ({ status, score, maxScore, late, lateness, result }) => ({
      status,
      score,
      maxScore,
      late: late ?? lateness?.days,
      cases: result?.cases,
      failures: result?.failures.map(({ code, seed }) => `${code} ${seed}`),
    });
    return new Map(
      students.flatMap((student) => [
        [`${student.id}, total`, gradeOf(student)],
        ...student.stages.map((stage) => [`${student.id}, stage ${stage.stage}`, gradeOf(stage)]),
      ]),
    );
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

export default async function bench() {
  const released = releasedCheckout();
  const { findGames } = await importFrom(released, '@ludus/runner');
  const games = process.env.BENCH_GAMES?.split(',') ?? findGames(released).map(({ name }) => name);
  return games.map((game) => {
    const course = mixedClass(released, game, CASES);
    const [before, now] = [grade(released, course), grade(THIS_CHECKOUT, course)];
    for (const name of ['good-typescript', 'good-python', 'good-java'])
      if (!before.get(`${name}, total`).score)
        throw new Error(`${name} has no points at ${game}: nothing is compared.`);

    const shown = (grades, name) => JSON.stringify(grades.get(name));
    const names = [...new Set([...before.keys(), ...now.keys()])];
    const different = names.filter((name) => shown(before, name) !== shown(now, name));
    for (const name of different)
      console.error(`${game}, ${name}:\n  was ${shown(before, name)}\n  is  ${shown(now, name)}`);
    const scores = [...before].filter(([name]) => !name.endsWith('total')).map(([, { score }]) => score);
    const [full, none] = [25, 0].map((points) => scores.filter((score) => score === points).length);
    return {
      name: `${game}: grades that differ from the release's`,
      value: different.length,
      unit: `of ${names.length}`,
      atMost: 0,
      detail: `stages with full, part and no credit: ${full}, ${scores.length - full - none} and ${none}`,
    };
  });
}
