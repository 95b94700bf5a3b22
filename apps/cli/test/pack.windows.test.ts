// `npm test -- --windows`: a student's pack under Wine. That shows paths, launchers, quoting and processes, and no more.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openPage } from '../../../tooling/test/browser.js';
import { eventually, folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';
import { cmd, runtimesAlive, setUpWine, startCmd, stopWine, WINDOWS_ESBUILD } from '../../../tooling/test/wine.js';

const COURSE = 'game: quoridor\nstages: { 1: { cases: 6 }, 3: { cases: 2 } }\n';
// It starts an endless process of its own too.
const PYTHON_LOOP = `
        import subprocess, sys
        subprocess.Popen([sys.executable, "-c", "while True: pass"])
        while True: pass`;
const LANGUAGES = [
  { lang: 'python', example: 'python', file: 'player.py', move: /def move\(.*/, loop: PYTHON_LOOP },
  { lang: 'java', example: 'java', file: 'Player.java', move: /Move move\(.*/, loop: '\nwhile (me >= 0) {}' },
  { lang: 'ts', example: 'typescript', file: 'player.ts', move: /function move\(.*/, loop: '\nwhile (true);' },
];

beforeAll(setUpWine);
afterAll(stopWine);

describe.each(LANGUAGES)('a pack in $lang', ({ lang, example, file, move, loop }) => {
  const home = path.join(folder(), "Zoé's course");
  const run = (words: string) => cmd(`ludus.cmd ${words}`, home);

  beforeAll(async () => {
    const cwd = folder({ 'ludus.yaml': COURSE });
    expect((await ludus(`course pack --lang ${lang} --out pack.zip`, { cwd })).status).toBe(0);
    execFileSync('unzip', ['-q', path.join(cwd, 'pack.zip'), '-d', home]);
    if (lang === 'ts')
      cpSync(WINDOWS_ESBUILD, path.join(home, 'ludus-tools/node_modules/@esbuild/win32-x64'), { recursive: true });
  });

  test('fails its starter, and passes the example', async () => {
    expect(await run('check --stage 1')).toMatchObject({ status: 1, output: expect.stringMatching(/Made [^]*FAIL/) });
    const filter = (name: string): boolean => !name.endsWith('.yaml');
    cpSync(path.join(REPOSITORY, 'examples/quoridor', example), home, { recursive: true, filter });
    for (const stage of [1, 3])
      expect(await run(`check --stage ${stage}`)).toMatchObject({ status: 0, output: expect.stringContaining('PASS') });
  });

  test('plays, and zips', async () => {
    expect((await run('play . random --seed 1')).output).toContain('your player wins');
    expect(await run('zip --stage 1')).toMatchObject({ status: 0 });
    expect(existsSync(path.join(home, 'quoridor-stage-1.zip'))).toBe(true);
  });

  test('checks in the studio', async (context) => {
    const studio = startCmd('ludus.cmd studio --no-open --port 0', home);
    context.onTestFinished(stopWine);
    const page = await openPage(context, await eventually(() => /http:\S+/.exec(studio.output())?.[0], 'a link'));
    await page.locator('.tab-bar').getByRole('button', { name: 'Check stage 1' }).click();
    await page
      .getByText(/(\d+) of \1 answers right/)
      .first()
      .waitFor();
    expect(runtimesAlive().map(({ name }) => name)).toContain('node');
  });

  test('stops an endless player, and leaves no process', async () => {
    const player = path.join(home, file);
    writeFileSync(player, readFileSync(player, 'utf8').replace(move, `$&${loop}`));
    expect((await run('play . random --seed 1 --move-ms 1500')).output).toMatch(/forfeited[^]*timeout/);
    await eventually(() => runtimesAlive().length === 0, 'every process to end');
  });
});
