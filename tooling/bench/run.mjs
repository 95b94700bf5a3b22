// Runs every *.bench.mjs in this folder, or those whose names contain an argument, and exits 1 if a target is missed.
// A bench file's default export gives rows: { name, value, unit, atLeast or atMost (optional), detail (optional) }.
import { fork } from 'node:child_process';
import { readdirSync } from 'node:fs';
import os from 'node:os';
import { fileURLToPath } from 'node:url';

const SUFFIX = '.bench.mjs';

/** Each file gets a process of its own, so that none inherits another's compiled code or garbage. */
function measure(name) {
  return new Promise((resolve) => {
    let rows;
    const child = fork(fileURLToPath(new URL('child.mjs', import.meta.url)), [name + SUFFIX], {
      env: { ...process.env, NODE_ENV: 'production' },
      // Standard output is for the table alone.
      stdio: ['ignore', 2, 2, 'ipc'],
      serialization: 'advanced',
    });
    child.on('message', (message) => (rows = message));
    child.on('close', () => resolve(rows));
  });
}

function figure(value) {
  return value.toLocaleString(
    'en-US',
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

function judge({ value, atLeast, atMost }) {
  const bounds = [
    atLeast !== undefined && `at least ${figure(atLeast)}`,
    atMost !== undefined && `at most ${figure(atMost)}`,
  ];
  const target = bounds.filter(Boolean).join(', ');
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  return { target, verdict: met ? target && 'met' : 'MISSED' };
}

const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .sort();
const words = process.argv.slice(2);
const unknown = words.find((word) => !all.some((name) => name.includes(word)));
if (unknown !== undefined) {
  console.error(`No benchmark has "${unknown}" in its name. Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

const load = os.loadavg()[0];
const table = [['Benchmark', 'Measure', 'Result', 'Target', '', 'Detail']];
for (const name of all.filter((name) => words.length === 0 || words.some((word) => name.includes(word)))) {
  console.error(`Running ${name}...`);
  const rows = await measure(name);
  if (!rows) table.push([name, '', '', '', 'FAILED', 'It stopped early: see the error above.']);
  for (const row of rows ?? []) {
    const { target, verdict } = judge(row);
    table.push([name, row.name, `${figure(row.value)} ${row.unit ?? ''}`, target, verdict, row.detail ?? '']);
  }
}

const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
const processor = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim() ?? 'an unknown processor'}`;
console.log(
  `\nNode ${process.version}, ${os.type()} ${os.arch()}, ${processor}, load ${load.toFixed(1)} at the start\n`,
);
for (const row of table)
  console.log(
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
process.exitCode = table.some((row) => row[4] === 'MISSED' || row[4] === 'FAILED') ? 1 : 0;
