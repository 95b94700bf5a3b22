import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, ludus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { OWN_COURSE, PICTURE, PRIVATE } from './own-course.js';

const read = (...parts: string[]): string => readFileSync(path.join(...parts), 'utf8');

function textsIn(root: string): Record<string, string> {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => path.join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((file) => [path.relative(root, file), read(file)]));
}

/** The project lies outside the course's folder, as a student's does. */
async function newProject(lang: string, files = OWN_COURSE): Promise<{ course: string; project: string }> {
  const [course, project] = [folder(files), folder()];
  expect(await ludus(['new', project, '--lang', lang], { cwd: course })).toMatchObject({ status: 0, stderr: '' });
  return { course, project };
}

describe("a project for a course of one's own", () => {
  test("has the course's stages, handouts and starter, and nothing private", async () => {
    const { project } = await newProject('python');
    const paths = read(project, 'handouts/stage-2.md');
    expect(paths).toMatch(
      /^# Stage 2: Paths\n\n> \*\*12 points.\*\* Due on \*\*1 February 2030 at 17:00, New York time/,
    );
    for (const fact of [
      'asks 7 questions',
      'hidden cases',
      '1.5 seconds',
      '`heapq`',
      '50%',
      '`hedge.py`',
      'by yourself',
    ])
      expect(paths).toContain(fact);
    expect(read(project, 'handouts/stage-3.md')).toContain('def count_walls(walls: list[Wall], lying:');
    expect(read(project, 'handouts/stage-3.md')).toContain(
      '1 March 2030 at 23:59, New York time**. Work with your team.',
    );
    expect(read(project, 'handouts/stage-4.md')).toMatch(/Win 15 for[^]*against `old-winner`.*plays `basic`/);
    expect(read(project, 'handouts/style.md')).toContain('# Style in Python\n\nStage 2 has 7 cases.');
    expect(new Uint8Array(readFileSync(path.join(project, 'handouts/img/map.png')))).toEqual(PICTURE);
    for (const file of ['README.md', 'player.py', 'try_stage1.py']) expect(read(project, file)).not.toMatch(/stage 1/i);
    expect(JSON.stringify(textsIn(project))).not.toMatch(PRIVATE);
  });

  test.for([
    ['python', 'python3'],
    ['java', 'javac'],
    ['ts', 'node'],
    ['js', 'node'],
  ] as const)(
    'in %s has a stub for the new question, and is checked as in the course',
    async ([lang, program], context) => {
      needs(context, program);
      const { course, project } = await newProject(lang);
      const [inside, outside] = [
        await ludus('check --stage 3 --json', { cwd: project }),
        await ludus(['check', project, '--stage', '3', '--json'], { cwd: course }),
      ];
      expect(inside.stdout).toMatch(/not.written/i);
      expect([inside.status, inside.json.stages[0].cases]).toEqual([1, outside.json.stages[0].cases]);
    },
  );

  test("gives an editor the new question's types", async () => {
    const { project } = await newProject('ts');
    const script = createRequire(import.meta.url).resolve('typescript/bin/tsc');
    expect(read(project, 'player.ts')).toContain("lying: 'h' | 'v'): Tally {");
    expect(await ludus(['-p', project], { script })).toMatchObject({ status: 0, stdout: '' });
  });

  test('comes out the same when it is updated from within', async () => {
    const { project } = await newProject('python');
    const before = textsIn(project);
    rmSync(path.join(project, 'handouts'), { recursive: true });
    writeFileSync(path.join(project, 'hedge.py'), 'HEDGE = 2\n');
    expect((await ludus('new . --lang python --update', { cwd: project })).status).toBe(0);
    expect(textsIn(project)).toEqual(before);
  });

  test('follows the course when it is updated from there, and keeps what the student edits', async () => {
    const { project } = await newProject('python', {
      'ludus.yaml': 'game: quoridor\n',
      'cases/stage-1.yaml': '- players: 1',
    });
    writeFileSync(path.join(project, 'maze.py'), '# Mine\n');
    writeFileSync(path.join(project, 'hedge.py'), '# Mine too\n');
    const player = read(project, 'player.py');
    const { stdout } = await ludus(['new', project, '--lang', 'python', '--update'], { cwd: folder(OWN_COURSE) });
    expect(stdout).toContain('is now hedge.py.yours');
    expect([read(project, 'hedge.py'), read(project, 'hedge.py.yours')]).toEqual(['HEDGE = 1\n', '# Mine too\n']);
    expect(stdout).toMatch(/1 new function.*\n +Stage 3: +def count_walls\(/);
    expect([read(project, 'player.py'), read(project, 'maze.py')]).toEqual([player, '# Mine\n']);
    expect(read(project, 'ludus.yaml')).toContain('old-winner');
    const outdated = ['handouts/stage-1.md', 'handouts/stage-1.html', '.ludus/course/cases/stage-1.yaml'];
    expect(outdated.filter((file) => existsSync(path.join(project, file)))).toEqual([]);
  });

  test("is not made in the course's own folder", async () => {
    const cwd = folder(OWN_COURSE);
    const { status, stderr } = await ludus('new . --lang python', { cwd });
    expect([status, existsSync(path.join(cwd, '.ludus'))]).toEqual([2, false]);
    expect(stderr).toContain("the course's own folder");
  });
});

describe('course eject', () => {
  test('copies out what gives the same project, and never overwrites', async () => {
    const { course, project } = await newProject('java');
    expect((await ludus('course eject stage-2.md --starter java --json', { cwd: course })).json).toEqual({
      written: [path.join('handouts', 'stage-2.md'), path.join('starter', 'java', 'Player.java')],
      kept: [],
    });
    expect((await ludus('course eject --json', { cwd: course })).json.kept).toEqual([
      path.join('handouts', 'stage-2.md'),
    ]);
    expect(read(course, 'handouts/stage-4.md')).toContain('{{checking}}');
    const again = folder();
    await ludus(['new', again, '--lang', 'java'], { cwd: course });
    expect(textsIn(path.join(again, 'handouts'))).toEqual(textsIn(path.join(project, 'handouts')));
    expect(read(again, 'Player.java')).toBe(read(project, 'Player.java'));
  });

  test("works out the lab sheet's answers, for the instructor alone", async () => {
    const [cwd, project, answer] = [folder({ 'ludus.yaml': 'game: quoridor\n' }), folder(), 'c1 c2 d2 e2 e3'];
    await ludus('course eject lab-answers', { cwd });
    for (const file of ['lab-answers.md', 'lab-answers.html']) expect(read(cwd, 'hidden', file)).toContain(answer);
    await ludus(['new', project, '--lang', 'js'], { cwd });
    expect(JSON.stringify(textsIn(project))).not.toContain(answer);
    expect((await ludus('course eject lab-answers', { cwd: project })).stderr).toContain("is a player's project");
  });

  test('names the handout that was probably meant', async () => {
    const { status, stderr } = await ludus('course eject rule', { cwd: folder({ 'ludus.yaml': 'game: quoridor\n' }) });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Did you mean .?rules/)]);
  });
});

test("a game's own command gets finished handouts", async () => {
  const cwd = folder();
  await ludus('tetris new-client mine', { cwd });
  expect(read(cwd, 'mine/stage-4.md')).toContain('**200 rows**');
  expect(JSON.stringify(textsIn(cwd))).not.toContain('{{');
});
