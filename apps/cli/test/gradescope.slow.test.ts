import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { installAutograder, needsAutograder } from '../../../tooling/test/autograder.js';
import { eventually, finished, folder, ludus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { example, within } from '../../../tooling/test/players.js';

type Files = Record<string, string>;

const SECRET = 'madeupsecret0123456789';
const course = folder({
  'ludus.secret': SECRET,
  'ludus.yaml': `game: quoridor
timezone: UTC
commands: true
late: {perDay: 10%}
extensions: {wren@example.edu: 2 days}
stages:
  1: {due: 2027-03-01, points: 20, cases: 6, noCredit: 0%}`,
});
let autograder: ReturnType<typeof installAutograder>;
const FUNCTIONS = 'export function init() {}\nexport function move() {}\nexport function update() {}\n';

beforeAll(async () => {
  const made = await ludus('course gradescope --stage 1 --lang java --out a.zip', { cwd: course });
  expect(made.stderr).toBe('');
}, 120_000);
afterAll(() => autograder?.remove());

beforeEach((context) => {
  needsAutograder(context);
  needs(context, 'python3');
  autograder ??= installAutograder(path.join(course, 'a.zip'));
}, 120_000);

const childrenOf = (pid: unknown): number[] =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);

function isRunning(pid: string): boolean {
  return existsSync(`/proc/${pid}`) && !/^State:\tZ/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
}

test('setup.sh is valid Bash, and installs a pinned Node and only the language asked for', () => {
  execFileSync('bash', ['-n', autograder.inRoot('source/setup.sh')]);
  const script = readFileSync(autograder.inRoot('source/setup.sh'), 'utf8');
  expect(script).toContain(`version=${process.version}`);
  expect(script).toContain('openjdk-17');
  expect(script).not.toContain('python3');
});

test('the score and the cases are those of ludus grade, less lateness', async () => {
  const files = example('quoridor', 'typescript');
  const args = ['grade', folder(within('ada', files)), '--stage', '1', '--no-sandbox', '--json', '--out', folder()];
  const [own] = (await ludus(args, { cwd: course })).json.students[0].stages;
  const onTime = await autograder.grade(files);
  expect([own.score, onTime.score]).toEqual([20, 20]);
  expect(onTime.extra_data.evidence.codeHash).toBe(own.evidence.codeHash);
  const late = await autograder.grade(files, { at: '2027-03-04T01:00:00.000000-08:00', email: 'Wren@example.edu' });
  expect(late.score).toBe(18);
  expect(late.output).toContain('with your extension');
}, 120_000);

test.for([
  ['nothing', {}, /empty|no files/i],
  ['a syntax error', { 'player.ts': 'export function init( {' }, /cannot be compiled[^]*player\.ts:1/],
  ['an exit on import', { 'player.py': 'import sys\nsys.exit(0)\n' }, /exit/i],
] as const)('%s is a 0 that names its cause', { timeout: 60_000 }, async ([, files, cause]) => {
  const { score, tests, extra_data } = await autograder.grade(files);
  expect([score, extra_data.status]).toEqual([0, 'graded']);
  expect(tests[1].output).toMatch(cause);
});

test('a run that is killed, one that is out of time, and bad metadata are said to be our failures', async () => {
  const slow = { 'player.js': `${FUNCTIONS}for (const end = Date.now() + 1500; Date.now() < end; );` };
  const child = autograder.start(slow);
  const ended = finished(child);
  await eventually(
    () => existsSync(autograder.inRoot('results/results.json')) && /after \d of 6/.test(autograder.results().output),
  );
  for (const grader of childrenOf(childrenOf(child.pid)[0])) process.kill(grader, 'SIGKILL');
  await ended;
  expect(autograder.results().output).toMatch(/not your grade[^]*stopped after \d of 6 cases/);

  writeFileSync(
    autograder.inRoot('hurried'),
    readFileSync(autograder.inRoot('run_autograder'), 'utf8').replace('--seconds 555', '--seconds 1'),
  );
  expect((await autograder.grade(slow, { script: 'hurried' })).output).toMatch(/not your grade[^]*deadline/);
  expect((await autograder.grade(slow, { at: 'soon' })).output).toMatch(/not your grade[^]*created_at/);
}, 120_000);

test('a player cannot write the results, read the secret or leave a process behind', async () => {
  const { tests } = await autograder.grade({
    'player.py': `import os, subprocess
def attempt(name, mode):
    try:
        open(os.path.join(${JSON.stringify(autograder.root)}, name), mode)
        return "open"
    except PermissionError:
        return "shut"
stray = subprocess.Popen(["sleep", "60"], start_new_session=True, stdin=-3, stdout=-3, stderr=-3)
tries = [("results/results.json", "w"), ("source/ludus.secret", "r"), ("source/ludus.yaml", "r"), ("run_autograder", "r")]
raise Exception(" ".join(attempt(*one) for one in tries) + " stray " + str(stray.pid))`,
  });
  expect(tests[1].output).toContain('shut shut shut open');
  expect(isRunning(/stray (\d+)/.exec(tests[1].output)?.[1] ?? 'self')).toBe(false);
}, 60_000);

test('nor can a build read the secret', async () => {
  const secret = autograder.inRoot('source/ludus.secret');
  const attempts: [Files, RegExp][] = [
    [{ 'ludus-player.json': JSON.stringify({ build: ['cat', secret], command: ['true'] }) }, /Permission denied/],
    [{ 'player.js': `import s from '${secret}' with { type: 'text' };\nthrow new Error(s);` }, /not allowed/],
    [
      { 'player.js': `throw new Error(require('${'../'.repeat(20)}${secret.slice(1, -3)}' + globalThis.x));` },
      /not allowed/,
    ],
    [{ 'player.js': `throw new Error('It ran.');\n//# sourceMappingURL=file://${secret}\n` }, /Error: It ran/],
  ];
  for (const [files, cause] of attempts) {
    const text = JSON.stringify(await autograder.grade(files));
    expect(text).toMatch(cause);
    expect(text).not.toContain(SECRET);
  }
}, 120_000);
