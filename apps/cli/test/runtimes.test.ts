import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';

const course = (more: string) => ({ 'ludus.yaml': `game: quoridor\nstages:\n  1: { cases: 2 }\n${more}` });
const example = (language: string): string => path.join(REPOSITORY, 'examples/quoridor', language);

test('grade begins with what the machine lacks, and grades only the work that does not need it', async () => {
  const cwd = folder({
    ...course('runtimes: { python: "3.99" }\nimports: [madeup]'),
    'dl/ben/player.py': 'from itertools import from_the_future',
    'dl/cy/player.js': 'try { require("madeup"); } catch {}',
  });
  cpSync(example('python'), path.join(cwd, 'dl/ada'), { recursive: true });
  const { status, stderr, json } = await ludus('grade dl --stage 1 --out out --no-sandbox --no-similarity --json', {
    cwd,
  });
  expect(stderr).toMatch(/Install Python 3\.99[^]*npm install madeup/);
  expect([status, json.students]).toMatchObject([
    3,
    [{ score: 25 }, { status: 'not-graded' }, { status: 'not-graded' }],
  ]);
});

test('doctor says what the course in this folder lacks', async () => {
  const cwd = folder(course('runtimes: { java: 99 }\nimports: [madeup, json]'));
  expect((await ludus('doctor', { cwd })).stdout).toMatch(/This course[^]*Java 99[^]*pip install madeup/);
  expect((await ludus('doctor --json', { cwd: folder() })).json.course).toEqual([]);
});

test("a new project takes the course's versions into its course file and its workflow", async () => {
  const cwd = folder(course('runtimes: { python: 3.10 }'));
  expect((await ludus('new mine --lang python --workflow', { cwd })).status).toBe(0);
  const read = (file: string): string => readFileSync(path.join(cwd, 'mine', file), 'utf8');
  expect(read('.github/workflows/ludus.yml')).toContain("python-version: '3.10'");
  expect(read('ludus.yaml')).toContain('python: 3.10');
});
