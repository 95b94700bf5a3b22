// No fault of the machine changes a grade. These are the real processes; grading's unit tests have the rules.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, expect, test } from 'vitest';
import { eventually, finished, folder, ludus, startLudus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { example, within } from '../../../tooling/test/players.js';

beforeEach((context) => needs(context, 'python3', 'javac'));

// The players keep notes outside their folders, to act differently the second time.
const GRADE = 'grade class --stage 1 --out out --no-sandbox --no-similarity --json';
const LANGUAGES = ['python', 'typescript', 'java'] as const;
type Lines = Record<(typeof LANGUAGES)[number], string>;

/** The three examples, each with a line at the start of `neighbors`, in which NOTE is a path of its own. */
function course(lines: Lines, settings = ''): string {
  const notes = folder();
  const header = /^( *)(export function|def|public \S+) neighbors\(.*[{:]$/m;
  const work = LANGUAGES.map((language) => {
    const line = lines[language].replaceAll('NOTE', JSON.stringify(path.join(notes, language)));
    const files = Object.entries(example('quoridor', language)).map(([name, code]) => [
      name,
      /^player/i.test(name)
        ? code.replace(header, (whole, indent) => `${whole}\n    ${line}`.replaceAll('\n', `\n${indent}`))
        : code,
    ]);
    expect(files.join()).toContain(line.split('\n')[0]);
    return within(`class/${language}`, Object.fromEntries(files));
  });
  return folder(Object.assign({ 'ludus.yaml': `game: quoridor\nstages: { 1: { cases: 2 } }\n${settings}` }, ...work));
}

/** Does each language's deed the first time alone. */
const once = ({ python, typescript, java }: Lines): Lines => ({
  python: `import os\n    if not os.path.exists(NOTE):\n        os.mkdir(NOTE)\n        ${python}`,
  typescript: `if (require('node:fs').mkdirSync(NOTE, { recursive: true })) { ${typescript} }`,
  java: `if (new java.io.File(NOTE).mkdir()) { ${java} }`,
});
const always = ({ python, typescript, java }: Lines): Lines => ({
  python: `import os\n    ${python}`,
  typescript,
  java: `if (true) { ${java} }`,
});

const LOOP = { python: 'while True: pass', typescript: 'for (;;);', java: 'while (walls != null) { }' };
const SIGNAL = {
  python: 'os.kill(os.getpid(), 9)',
  typescript: 'process.kill(process.pid, 9);',
  java: 'try { new ProcessBuilder("sh", "-c", "kill -9 $PPID").start().waitFor(); } catch (Exception e) { }',
};

// eslint-disable-next-line @typescript-eslint/no-explicit-any
const outcomes = ({ students }: any) =>
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  students.map(({ score, flags, stages: [{ result }] }: any) => [score, result?.failures[0]?.code, flags.length]);

test.for([
  ['a timeout that does not repeat costs nothing, and is flagged', once(LOOP), [25, undefined, 1]],
  ['a timeout that repeats is charged', always(LOOP), [12.5, 'timeout/move-time', 0]],
  ['a kill that does not repeat costs nothing', once(SIGNAL), [25, undefined, 0]],
  ['a kill that always comes at the same point is charged', always(SIGNAL), [12.5, 'crash/exit', 0]],
] as const)('%s, in each language', async ([, lines, outcome]) => {
  const { status, json } = await ludus(GRADE, { cwd: course(lines, 'limits: { moveMs: 700 }') });
  expect([status, outcomes(json)]).toEqual([0, [outcome, outcome, outcome]]);
});

test('where no known good player can start, nobody is graded', async () => {
  const cwd = course(always(LOOP), 'limits: { startMs: 1 }');
  const { status, json } = await ludus(GRADE, { cwd });
  expect([status, outcomes(json)]).toEqual([3, Array(3).fill([null, undefined, 0])]);
  expect(json.students[0].stages[0].note).toContain('A known good java player cannot start here either.');
});

test('a feedback page says on what evidence code that does not build was charged', async () => {
  const cwd = course({ python: '(', typescript: '(', java: '(' });
  const { status, json } = await ludus(GRADE, { cwd });
  expect([status, outcomes(json)]).toEqual([0, Array(3).fill([0, 'no-start/compile-error', 0])]);
  for (const { feedback } of json.students)
    expect(readFileSync(path.join(cwd, 'out', feedback), 'utf8')).toContain('A known good player');
});

test('a run that is stopped for longer than a player may wait loses nothing', async () => {
  const gate = folder();
  const line = `require('node:fs').writeFileSync('${gate}/here', '');`;
  const cwd = course({ python: 'pass', typescript: line, java: '' }, 'limits: { moveMs: 700 }');
  const first = startLudus(GRADE, { cwd });
  const done = finished(first);
  await eventually(() => readdirSync(gate).length);
  first.kill('SIGSTOP');
  await sleep(2500);
  first.kill('SIGCONT');
  const { status, json } = await done;
  expect([status, outcomes(json)]).toEqual([0, Array(3).fill([25, undefined, 0])]);
});
