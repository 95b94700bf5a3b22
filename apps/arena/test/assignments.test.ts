import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, folder, ludus } from '../../../tooling/test/ludus.js';
import { zipBytes } from '../../../packages/grading/dist/pack/index.js';
import { enrol } from '../src/people/records.js';
import {
  applyChanges,
  filesForm,
  gradebook,
  handIn,
  inDays,
  markAll,
  openCourse,
  RIGHT,
  settingsWith,
  WRONG,
  type Client,
} from './course.js';

const MEMBER = 'Name of member';
const CLASSMATE = 'Name of classmate';
const release = (instructor: Client, stage = 1, released = true) =>
  instructor.ok(`/courses/1/stages/${stage}/release`, { released });
const gradeOf = async (student: Client, stage = 1) => (await student.ok(`/courses/1/stages/${stage}`)).grade;
const historyOf = async (instructor: Client, student = 1) =>
  (await instructor.ok(`/courses/1/students/${student}`)).history.map(({ score, by }) => [score, by]);
const practice = (student: Client, url: string) =>
  eventually(async () => {
    const shown = await student.ok(url);
    return shown.status === 'checked' ? shown : undefined;
  });

test('a hand-in gets a receipt and a practice result, and its grade only once it is marked and released', async () => {
  const { member, classmate, assistant, otherAssistant, instructor, pages } = await openCourse(
    settingsWith(`due: ${inDays(1)}, rubric: { Design: 5 }`),
  );
  const receipt = await handIn(member, 1, RIGHT);
  expect(receipt).toMatchObject({ receipt: expect.stringMatching(/^1-\w{8}$/), daysLate: 0, isRepeat: false });
  expect((await practice(member, receipt.url)).stages).toMatchObject([{ stage: 1, passed: true }]);
  await handIn(classmate, 1, WRONG);
  expect((await gradebook(instructor))[MEMBER].stages).toMatchObject([{ score: null, note: 'not marked yet' }]);
  expect((await assistant.ok('/')).courses[0].steps).toMatchObject([{ label: 'Mark stage 1' }]);

  expect(await markAll(assistant, 1, { Design: 4 })).toEqual([MEMBER]);
  const [{ id: foreign }] = (await otherAssistant.ok('/courses/1/stages/1/mark', { ask: 'list' })).pieces;
  expect((await assistant.ask('/courses/1/stages/1/mark', { ask: 'piece', id: foreign })).httpStatus).toBe(400);
  expect(Object.keys(await gradebook(assistant))).toEqual([MEMBER]);
  expect(await gradeOf(member)).toBeUndefined();

  await release(instructor);
  expect([await gradeOf(member), await gradeOf(classmate)]).toEqual([{ score: 24, maxScore: 25 }, undefined]);
  expect(await (await pages.member.get('/courses/1/students/1/feedback/1')).text()).toContain('Design, out of 5');
  expect((await pages.classmate.get('/courses/1/students/1/feedback/1')).status).toBe(403);
  expect((await historyOf(instructor)).at(-1)).toEqual([24, 'assistant']);

  await markAll(otherAssistant, 1, { Design: 1 });
  expect(await eventually(() => gradeOf(classmate))).toEqual({ score: 1, maxScore: 25 });
  await release(instructor, 1, false);
  expect(await gradeOf(member)).toBeUndefined();
  expect((await instructor.ok('/courses/1/stages/1')).failures).toMatchObject([
    { students: 1, failure: expect.stringContaining('neighbors') },
  ]);
});

test('tries are limited, and neither the same files again nor files that cannot be opened use one up', async () => {
  const { member, site } = await openCourse(settingsWith('', 'attempts: { limit: 2 }'), { background: undefined });
  const broken = await member.ask('/courses/1/stages/1/hand-ins', filesForm({ 'work.zip': 'PK\x03\x04 and no more' }));
  expect(broken.error.message).toMatch(/^This was not handed in/);
  const [first, twin] = await Promise.all([handIn(member, 1, WRONG), handIn(member, 1, WRONG)]);
  expect([first.receipt, first.isRepeat !== twin.isRepeat]).toEqual([twin.receipt, true]);
  const rush = await Promise.all([1, 2, 3].map((n) => handIn(member, 1, `${RIGHT}// ${n}`)));
  expect(rush.map(({ httpStatus }) => httpStatus).sort()).toEqual([200, 400, 400]);
  expect(rush.find(({ error }) => error).error.message).toContain('You have used your 2 tries');
  expect(site.arena.db.all('SELECT 1 FROM hand_ins')).toHaveLength(2);
  expect((await handIn(member, 2, WRONG)).httpStatus).toBe(200);
});

test('an extension, an override and an excuse change the grade, and the history says who gave them', async () => {
  const { member, classmate, instructor } = await openCourse(
    settingsWith(`due: ${inDays(-1.5)}`, 'late: { perDay: 10% }'),
  );
  const adjust = (fields: object, student = 1) => instructor.ask(`/courses/1/students/${student}/stages/1`, fields);
  expect((await handIn(member, 1, RIGHT)).daysLate).toBe(2);
  await gradebook(instructor);
  await release(instructor);
  expect([(await gradeOf(member)).score, (await gradeOf(classmate)).score]).toEqual([16, 0]);

  await adjust({ due: inDays(-0.5) });
  expect((await gradeOf(member)).score).toBe(18);
  expect((await adjust({ due: inDays(-3) })).error.message).toContain("has to end after the class's due date");
  await adjust({ override: '19,5', reason: 'Agreed.' });
  expect((await gradeOf(member)).score).toBe(19.5);
  await adjust({ excused: true });
  expect((await gradeOf(member)).score).toBeNull();
  await adjust({});
  const by = 'Name of instructor (instructor)';
  expect(await historyOf(instructor)).toEqual([
    [16, 'the student or their team'],
    [18, by],
    [19.5, by],
    [null, by],
    [16, by],
  ]);

  // Whoever still has time sees no graded case, though the stage is released.
  await adjust({ due: inDays(2) }, 2);
  await handIn(classmate, 1, RIGHT);
  expect((await gradebook(instructor))[CLASSMATE].stages[0].score).toBe(20);
  await release(instructor);
  expect(await gradeOf(classmate)).toBeUndefined();
});

test('work that is too late to earn anything does not replace work that was on time', async () => {
  const { member, instructor } = await openCourse(settingsWith(`due: ${inDays(1)}`, 'late: { maxDays: 0 }'), {
    background: undefined,
  });
  await handIn(member, 1, RIGHT);
  await instructor.ok('/courses/1/assignments/text', {
    settings: settingsWith(`due: ${inDays(-1)}`, 'late: { maxDays: 0 }'),
  });
  expect((await handIn(member, 1, WRONG)).error.message).toContain('your earlier hand-in stands');
});

test('new cases change no grade until their changes have been seen and applied', async () => {
  const { member, instructor, pages } = await openCourse();
  const cheats = RIGHT.replace(
    'export function neighbors(walls, at) {',
    '$& if (walls.length === 0 && at.row === 3 && at.column === 6) throw new Error("met it");',
  );
  await handIn(
    member,
    1,
    cheats.replace('neighbors(walls, path', 'around(walls, path') +
      RIGHT.match(/function neighbors[^]*?\n}/)![0].replace('neighbors', 'around'),
  );
  await gradebook(instructor);
  await release(instructor);
  const { score: before } = await gradeOf(member);

  const zip = await zipBytes([
    { name: 'ludus.yaml', content: settingsWith() },
    { name: 'hidden/stage-1.yaml', content: '- { title: A made-up secret, question: neighbors, args: [[], g4] }' },
  ]);
  expect((await instructor.ok('/courses/1/assignments/folder', filesForm({ 'course.zip': zip }))).applied).toBe(false);
  expect((await instructor.ask('/courses/1/changes/apply', { seen: 'something else' })).httpStatus).toBe(409);
  expect((await instructor.ask('/courses/1/stages/1/regrade', {})).error.message).toContain('still waiting');
  expect((await gradeOf(member)).score).toBe(before);
  const [change, ...others] = await applyChanges(instructor);
  expect([change.from, others]).toEqual([before, []]);
  expect(change.to).toBeLessThan(before);
  expect((await gradeOf(member)).score).toBe(change.to);
  expect((await historyOf(instructor)).at(-1)).toEqual([change.to, 'Name of instructor (instructor)']);
  const feedback = await (await pages.member.get('/courses/1/students/1/feedback/1')).text();
  expect([feedback.includes('hidden case 1'), /made-up secret|met it/.test(feedback)]).toEqual([true, false]);

  await instructor.ok('/courses/1/stages/1/regrade', { student: 1 });
  expect(await applyChanges(instructor)).toEqual([]);
});

test('the form changes only what was changed in it, and a form from before a change is refused', async () => {
  const { instructor } = await openCourse(`# Keep this.\n${settingsWith('', 'attempts: best')}`, {
    background: undefined,
  });
  const { form, base } = await instructor.ok('/courses/1/assignments');
  const changed = {
    ...form,
    base,
    languages: ['js'],
    'due-1': '2031-02-01T17:00',
    'rubric-1': 'Design: 2,5\r\nStyle = 3 points',
    limit: '3',
    perDay: '7.5',
    timezone: 'Asia/Tokyo',
  };
  await instructor.ok('/courses/1/assignments', changed);
  const now = await instructor.ok('/courses/1/assignments');
  expect(now.form).toEqual({
    ...form,
    'due-1': '2031-02-01T17:00',
    'rubric-1': 'Design: 2.5\nStyle: 3',
    limit: '3',
    perDay: '7.5',
    timezone: 'Asia/Tokyo',
  });
  expect([now.settings.startsWith('# Keep this.'), now.form.counts]).toEqual([true, 'best']);
  expect((await instructor.ok('/courses/1')).course.timezone).toBe('Asia/Tokyo');
  expect((await instructor.ask('/courses/1/assignments', changed)).httpStatus).toBe(409);
  const bad = await instructor.ask('/courses/1/assignments', { ...now.form, 'rubric-1': 'Design' });
  expect(bad.error.message).toContain('"Design" should be a title and its points');
});

test("a course's own stage is refused until the operator has trusted it", async () => {
  const { instructor } = await openCourse(undefined, { background: undefined });
  const zip = await zipBytes([
    { name: 'ludus.yaml', content: 'game: quoridor\nstages:\n  1: { use: ./stages/own.ts }\n' },
    { name: 'stages/own.ts', content: 'globalThis.ranInServer = true;' },
  ]);
  const { error } = await instructor.ask('/courses/1/assignments/folder', filesForm({ 'course.zip': zip }));
  expect([error.message.includes('ludus-arena trust'), 'ranInServer' in globalThis]).toEqual([true, false]);
});

test('a stage keeps the teams that it had when it fell due, until an instructor says otherwise', async () => {
  const { member, classmate, instructor, cast } = await openCourse(settingsWith('', '', `due: ${inDays(-1)}`));
  const [alone, shared] = [await handIn(member, 1, RIGHT), await handIn(member, 2, RIGHT)];
  await instructor.ok('/courses/1/teams', { user: cast.users.classmate, team: cast.team });
  const scores = async () => (await gradebook(instructor))[CLASSMATE].stages.map(({ score }) => score);
  expect([await scores(), (await classmate.ask(shared.url)).httpStatus]).toEqual([[0, 0], 403]);
  await instructor.ok('/courses/1/stages/2/teams', {});
  expect([await scores(), (await classmate.ask(shared.url)).httpStatus]).toEqual([[0, 10], 200]);
  expect((await classmate.ask(alone.url)).httpStatus).toBe(403);
  expect((await historyOf(instructor, 2)).at(-1)).toEqual([10, 'Name of instructor (instructor)']);
});

test('a regrade is asked for once at a time, and its answer reaches the student', async () => {
  const { member, instructor } = await openCourse(undefined, { background: undefined });
  const ask = () => member.ask('/courses/1/stages/1/requests', { question: 'Why 0?' });
  expect((await ask()).error.message).toContain('no grade');
  await release(instructor);
  const { request } = await ask();
  expect((await ask()).error.message).toContain('still waiting');
  expect((await instructor.ok('/')).courses[0].steps.map(({ text }) => text)).toContain('1 regrade request to answer.');
  await instructor.ok(`/courses/1/requests/${request}`, { answer: 'Nothing came.' });
  expect((await member.ok('/courses/1/stages/1')).requests).toEqual([{ question: 'Why 0?', answer: 'Nothing came.' }]);
});

test('where marking is anonymous, an assistant gets codes and no names', async () => {
  const { member, assistant, instructor } = await openCourse(
    settingsWith('rubric: { Design: 5 }', 'marking: { anonymous: true }'),
  );
  const { url } = await handIn(member, 1, `// ${MEMBER}\n${RIGHT}`);
  await gradebook(instructor);
  const [{ id }] = (await assistant.ok('/courses/1/stages/1/mark', { ask: 'list' })).pieces;
  const seen = await Promise.all([
    assistant.ok('/courses/1/stages/1/mark', { ask: 'piece', id }),
    ...['/courses/1/gradebook', '/courses/1/stages/1', '/courses/1/students/1', url].map((path) => assistant.ask(path)),
  ]);
  expect(JSON.stringify(seen)).not.toContain(MEMBER);
});

test('two tabs of the studio do not overwrite each other, and the staff see who has started', async () => {
  const { member, classmate, instructor, cast } = await openCourse(undefined, { background: undefined });
  const save = (who: Client, text: string) =>
    who.ask('/courses/1/studio/js/work', {
      user: cast.users.member,
      revision: 0,
      work: { format: 1, files: { 'player.js': text }, offered: [] },
    });
  expect(await save(member, 'first')).toMatchObject({ saved: true, revision: 1 });
  expect(await save(member, 'second')).toMatchObject({ saved: false, work: { files: { 'player.js': 'first' } } });
  expect((await save(classmate, 'in the wrong account')).httpStatus).toBe(409);
  expect((await instructor.ok('/courses/1/stages/1')).withoutWork).toMatchObject([
    { name: CLASSMATE, hasStarted: false },
    { name: MEMBER, hasStarted: true },
  ]);
});

test('ludus submit hands a stage in, and has to be told the stage each time', async () => {
  const { member, site } = await openCourse();
  const { token } = await member.ok('/account/token', {});
  const [cwd, home] = [folder({ 'player.js': RIGHT }), folder()];
  const env = { LUDUS_TOKEN: token, HOME: home, XDG_CONFIG_HOME: home };
  const sent = await ludus(`submit -g quoridor --to ${site.url}/courses/1/stages/1`, { cwd, env });
  expect([sent.status, sent.stderr, sent.stdout]).toEqual([
    0,
    expect.stringMatching(/Receipt 1-\w{8}: it arrived .*, on time/),
    expect.stringContaining('PASS'),
  ]);
  expect((await ludus('submit -g quoridor', { cwd, env })).stderr).toContain('Where to?');
});

test('similar code is found, and is in the class report', async () => {
  const { member, classmate, instructor } = await openCourse();
  for (const student of [member, classmate]) await handIn(student, 1, RIGHT);
  await gradebook(instructor);
  await instructor.ok('/courses/1/stages/1/compare', {});
  const { similar } = await instructor.ok('/courses/1/stages/1/report');
  expect(similar).toMatchObject([{ share: 1 }]);
});

test('a section in which nobody has handed in gets its zeros', async () => {
  const { site, member, instructor } = await openCourse(settingsWith(`due: ${inDays(-1)}`));
  for (const name of ['C1', 'C2', 'C3', 'C4', 'C5']) {
    const { id } = site.arena.db.run('INSERT INTO users (login, name) VALUES (?, ?)', name, name);
    enrol(site.arena, 1, { id, name }, 'student', { section: 'C' });
  }
  await handIn(member, 1, WRONG);
  const [{ score, note, flags }] = (await gradebook(instructor)).C1.stages;
  expect([score, note, flags]).toEqual([0, undefined, []]);
});

test('an override above the maximum has to be meant, and a change of points names the overrides first', async () => {
  const { member, instructor } = await openCourse(settingsWith(`due: ${inDays(-1)}`));
  await handIn(member, 1, WRONG);
  const adjust = (fields: object) => instructor.ask('/courses/1/students/1/stages/1', fields);
  expect((await adjust({ override: 200 })).error.message).toContain('Stage 1 is out of 20, and the override is 200.');
  await adjust({ override: 22, extraCredit: true });
  expect((await gradebook(instructor))[MEMBER].stages[0].score).toBe(22);
  const settings = settingsWith(`due: ${inDays(-1)}`).replace('points: 20', 'points: 40');
  await instructor.ok('/courses/1/assignments/text', { settings });
  expect(await applyChanges(instructor)).toMatchObject([
    { name: MEMBER, to: 22, maxScore: 40, why: expect.stringContaining('Its override keeps its number of points') },
    { name: CLASSMATE },
  ]);
});

test('closing says what is undone, and a grade that waits for an extension to end still comes', async () => {
  const { member, instructor, pages, cast } = await openCourse(settingsWith(`due: ${inDays(-1)}`));
  await handIn(member, 1, RIGHT);
  await gradebook(instructor);
  expect(await (await pages.instructor.get('/courses/1/settings')).text()).toContain('not released yet');
  await instructor.ok('/courses/1/students/1/stages/1', { due: inDays(0.01) });
  await release(instructor);
  await instructor.ok('/courses/1/close', { closed: true });
  const user = cast.users.member;
  for (const [route, form] of [
    [`people/${user}/sections`, { sections: 'B' }],
    [`people/${user}/remove`, { discard: true }],
    ['teams', { user, team: 'new' }],
  ] as const)
    expect((await instructor.ask(`/courses/1/${route}`, form)).error.message).toContain('is closed');
  await sleep(1500);
  expect(await gradeOf(member)).toBeUndefined();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 20 * 60_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  expect(await eventually(() => gradeOf(member))).toEqual({ score: 20, maxScore: 20 });
});
