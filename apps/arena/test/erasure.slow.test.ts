// The built arena, in a process of its own, since it then has a cache of its own. Everyone here is made up.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, finished, folder } from '../../../tooling/test/ludus.js';
import { example } from '../../../tooling/test/players.js';
import { addCast, ARENA, startArena } from './arena.js';
import { QUICK_SETTINGS } from './competition.js';
import { client, filesForm, gradebook, handIn, RIGHT, settingsWith, WRONG } from './course.js';

function run(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [ARENA, ...args, '--port', '0', '--jobs', '1'], {
    cwd,
    env: { ...process.env, TMPDIR: cwd },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

function holding(root: string, text: string): string[] {
  const holds = (name: string) => {
    try {
      return readFileSync(path.join(root, name)).includes(text);
    } catch {
      return false;
    }
  };
  try {
    return readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(holds);
  } catch (error) {
    // The arena has removed a folder meanwhile.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || !existsSync(root)) throw error;
    return holding(root, text);
  }
}

test("a deleted account's code leaves the disk while the arena runs: at once, or for graded work when the course closes", async () => {
  const cwd = folder();
  const site = await startArena({ folder: path.join(cwd, 'arena-data'), background: undefined });
  const { users, team } = addCast(site.arena);
  const cookies = [users.member, users.classmate, users.outsider, users.instructor].map((id) => site.as(id).cookie);
  await site.close();
  const child = run(cwd);
  child.stderr.resume();
  const [url] = /http:\S+/.exec(String(await once(child.stdout, 'data')))!;
  const [member, classmate, outsider, instructor] = cookies.map((cookie) => client(url, cookie));

  await instructor.ok('/courses/1/competitions', {
    title: 'Cup',
    game: 'quoridor',
    settings: QUICK_SETTINGS,
    audience: 'anyone',
  });
  const python = example('quoridor', 'python');
  for (const [who, mark] of [
    [member, 'uploaded-to-stay'],
    [outsider, 'uploaded-to-go'],
  ] as const) {
    const { url: version } = await who.ok(
      '/competitions/1/uploads',
      filesForm({ ...python, 'player.py': `# ${mark}\n${python['player.py']}` }, { appear: 'on' }),
    );
    await eventually(async () => (await who.ok(version)).status === 'checked');
  }
  await instructor.ok('/competitions/1/tournaments', { title: 'Final', deals: 1 });
  const standings = await eventually(async () => (await instructor.ok('/tournaments/1')).standings);
  await instructor.ok('/tournaments/1/reveal', {});
  expect(holding(cwd, 'uploaded-to-go').join()).toMatch(/cache.*tournaments|tournaments.*cache/);
  await outsider.ok('/account/delete', { sure: true });
  await eventually(() => holding(cwd, 'uploaded-to-go').length === 0, 'the code to go');
  expect((await instructor.ok('/tournaments/1')).standings).toEqual(standings);
  expect(holding(cwd, 'uploaded-to-stay')).not.toEqual([]);

  await instructor.ok('/courses/1/assignments/start', { game: 'quoridor' });
  await instructor.ok('/courses/1/assignments/text', { settings: settingsWith() });
  await instructor.ok('/courses/1/teams', { user: users.classmate, team });
  await handIn(member, 2, WRONG);
  for (const stage of [1, 2]) await handIn(classmate, stage, `${RIGHT}// handed-in-to-go`);
  const before = await gradebook(instructor);
  expect(before['Name of member'].stages[1].score).toBe(10);
  await classmate.ok('/account/delete', { sure: true });
  expect(await gradebook(instructor)).toEqual(before);
  expect((await instructor.ok('/hand-ins/2/code')).files[0].text).toContain('handed-in-to-go');
  await instructor.ok('/courses/1/close', { closed: true });
  await eventually(
    () => ['handed-in-to-go', 'Name of classmate'].every((text) => holding(cwd, text).length === 0),
    'the hand-ins to go',
  );
  expect(Object.values(await gradebook(instructor))).toMatchObject([
    { name: 'Name of member', stages: [{}, { score: 10 }] },
  ]);
});

test('the demonstration is a course in mid-term, and leaves nothing behind', async () => {
  const cwd = folder();
  const child = run(cwd, 'demo', '-g', 'quoridor');
  const done = finished(child);
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  const [, url, password] = await eventually(() => /(http:\S+)[^]*each is (\w+)/.exec(printed));
  const signIn = async (login: string) => {
    const response = await fetch(`${url}/sign-in`, {
      method: 'POST',
      body: new URLSearchParams({ login, password }),
      redirect: 'manual',
    });
    return client(url, response.headers.getSetCookie()[0].split(';')[0]);
  };
  const [instructor, student] = [await signIn('instructor'), await signIn('student')];
  expect((await instructor.ok('/')).courses[0].steps[0].text).toBe('1 regrade request to answer.');
  expect((await student.ok('/')).courses[0].steps[0].label).toBe('Work on stage 3');
  expect(await eventually(async () => (await instructor.ok('/hand-ins/2')).stages[0])).toMatchObject({ passed: true });
  child.kill('SIGTERM');
  expect([(await done).status, readdirSync(cwd)]).toEqual([0, []]);
});
