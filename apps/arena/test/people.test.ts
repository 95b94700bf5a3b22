import { describe, expect, test } from 'vitest';
import { firstLink } from '../src/people/index.js';
import { addCast, JSON_PLEASE, startArena, type Visitor } from './arena.js';

const password = 'three made-up words';
const pathOf = (link = ''): string => new URL(link).pathname;

async function setUp() {
  const site = await startArena({ background: undefined });
  const cast = addCast(site.arena);
  const { db } = site.arena;
  const teamOf = (user: number) =>
    db.get<{ id: number }>('SELECT team_id AS id FROM members WHERE user_id = ?', user)?.id;
  return { ...cast, site, db, teamOf, instructor: site.as(cast.users.instructor) };
}

async function linkFrom(who: Visitor, path: string, body = {}): Promise<string> {
  return pathOf(((await (await who.post(path, body, JSON_PLEASE)).json()) as { link: string }).link);
}

function roster(text: string): FormData {
  const data = new FormData();
  data.set('roster', new Blob([text]), 'class.csv');
  return data;
}

describe('links', () => {
  test("the administrator's works once, even for two people at the same moment", async () => {
    const site = await startArena({ background: undefined });
    const [old, link] = [pathOf(firstLink(site.arena)), pathOf(firstLink(site.arena))];
    expect((await site.as().get(old)).status).toBe(404);
    const answers = await Promise.all(
      ['one', 'two'].map((login) => site.as().post(link, { name: login, login, password })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 404]);
    expect(firstLink(site.arena)).toBeUndefined();
  });

  test("a class's is used by many, never replaces an account, and runs out", async () => {
    const { site, db, course, instructor } = await setUp();
    const link = await linkFrom(instructor, `/courses/${course}/invitations`, { role: 'student' });
    expect(JSON.stringify(db.all('SELECT * FROM links'))).not.toContain(link.slice('/join/'.length));
    const join = (login: string, chosen = password) =>
      site.as().post(link, { name: '<b>Sample</b>', login, password: chosen });
    expect(await (await join('ADMIN')).text()).toContain('There is an account for admin already');
    expect(await (await join('one', 'short')).text()).toContain('needs at least 10 characters');
    expect([(await join('one')).status, (await join('two')).status]).toEqual([303, 303]);
    const page = await (await instructor.get(`/courses/${course}/people`)).text();
    expect(page).toContain('&lt;b>Sample');
    expect(page).not.toContain('<b>Sample');
    db.run('UPDATE links SET expires_at = ?', Date.now());
    expect((await join('three')).status).toBe(404);
  });

  test('a new password ends old sessions, and signing in stays on this site', async () => {
    const { site, course, users, instructor } = await setUp();
    const before = site.as(users.member);
    const link = await linkFrom(instructor, `/courses/${course}/people/${users.member}/link`);
    expect((await site.as().post(link, { password })).status).toBe(303);
    expect((await site.as().post(link, { password })).status).toBe(404);
    expect((await before.get('/account', JSON_PLEASE)).status).toBe(401);
    expect((await site.as().post('/sign-in', { login: 'member', password: 'wrong' })).status).toBe(400);
    const answer = await site.as().post('/sign-in', { login: ' Member ', password, next: '//example.invalid' });
    expect(answer.headers.get('location')).toBe('/');
  });

  test('an instructor gets none for an account with other rights, and an earlier one stops working', async () => {
    const { site, db, course, otherCourse, users, instructor } = await setUp();
    const link = await linkFrom(instructor, `/courses/${course}/people/${users.member}/link`);
    const add = `INSERT INTO members (course_id, user_id, role) VALUES (?, ?, 'student')`;
    db.run(add, otherCourse, users.member);
    db.run(add, course, users.admin);
    db.run(add, course, users.otherInstructor);
    expect((await site.as().post(link, { password })).status).toBe(404);
    for (const user of [users.member, users.admin, users.otherInstructor, users.outsider, users.instructor])
      expect((await instructor.post(`/courses/${course}/people/${user}/link`)).status).toBe(400);
    const fromAdmin = await linkFrom(site.as(users.admin), '/admin/links', { login: 'member' });
    expect((await site.as().get(fromAdmin)).status).toBe(200);
  });
});

describe('a roster', () => {
  test('gives new students a link each, in a sheet with no formulas', async () => {
    const { site, course, instructor } = await setUp();
    const text = await (
      await instructor.post(`/courses/${course}/roster`, roster('Name;Email\n=1+1;One@example.edu\n'))
    ).text();
    expect(text).toContain(`'=1+1,one@example.edu,http`);
    await site.as().post(pathOf(/http[^,]+/.exec(text)?.[0]), { password });
    expect((await site.as().post('/sign-in', { login: 'one@example.edu', password })).status).toBe(303);
    const again = await instructor.post(`/courses/${course}/roster`, roster('name,email\nOne,one@example.edu\n'));
    expect(await again.text()).toContain('one@example.edu,,In the course already.');
  });

  test('gives a program the same links as JSON', async () => {
    const { course, instructor } = await setUp();
    const sheet = roster('name,email\nOne,one@example.edu\n');
    const answer = await instructor.post(`/courses/${course}/roster`, sheet, JSON_PLEASE);
    expect(answer.headers.get('content-type')).toContain('application/json');
    expect(await answer.json()).toMatchObject({
      students: [{ name: 'One', login: 'one@example.edu', link: expect.stringContaining('/join/') }],
    });
  });

  test('neither enrols nor opens an account that is used elsewhere', async () => {
    const { site, db, course, users, instructor } = await setUp();
    const people = () => [db.all('SELECT * FROM users'), db.all('SELECT * FROM members')];
    const before = people();
    const answer = await instructor.post(
      `/courses/${course}/roster`,
      roster('name,login\nA,admin\nB,outsider\nC,otherInstructor\n'),
    );
    const links = (await answer.text()).match(/\/join\/[\w-]+/g) ?? [];
    expect(links).toHaveLength(3);
    for (const link of links)
      expect((await site.as().post(link, { name: 'B', login: 'outsider', password })).status).toBe(400);
    expect(people()).toEqual(before);
    await site.as(users.outsider).post(links[1]!);
    expect((await site.as(users.outsider).get(`/courses/${course}`)).status).toBe(200);
  });

  test('with a bad row is refused whole, by its own name', async () => {
    const { db, course, instructor } = await setUp();
    const answer = await instructor.post(
      `/courses/${course}/roster`,
      roster('id,name,email\n1,A,a@example.edu\n2,B,A@example.edu\n'),
      JSON_PLEASE,
    );
    expect(await answer.text()).toMatch(/"class\.csv, row 3: an earlier row/);
    expect(db.get(`SELECT 1 FROM users WHERE name = 'A'`)).toBeUndefined();
  });
});

test('a team is formed within its course and its size, and no work is dropped unasked', async () => {
  const { site, db, course, team, classmateTeam, outsiderTeam, users, teamOf, instructor } = await setUp();
  const competition = db.run(
    `INSERT INTO competitions (course_id, title, game) VALUES (?, 'Sample', 'quoridor')`,
    course,
  ).id;
  db.run('INSERT INTO entries (competition_id, team_id) VALUES (?, ?)', competition, classmateTeam);
  const link = await linkFrom(site.as(users.member), `/teams/${team}/invitations`);
  const classmate = site.as(users.classmate);
  expect((await site.as(users.outsider).post(link)).status).toBe(400);
  expect(await (await classmate.post(link)).text()).toContain('Tick the box');
  await instructor.post(`/courses/${course}/settings`, { teamSize: '1' });
  expect(await (await classmate.post(link, { discard: 'on' })).text()).toContain('This team is full');
  await instructor.post(`/courses/${course}/settings`, { teamSize: '2' });
  await classmate.post(link, { discard: 'on' });
  expect(teamOf(users.classmate)).toBe(team);
  expect(db.get('SELECT 1 FROM teams WHERE id = ?', classmateTeam)).toBeUndefined();

  const move = (into: string) =>
    instructor.post(`/courses/${course}/teams`, { user: String(users.classmate), team: into });
  expect((await move(String(outsiderTeam))).status).toBe(400);
  await move('new');
  expect((await classmate.get(`/teams/${team}`)).status).toBe(403);
});

test('a person can take their data, and then delete it', async () => {
  const { site, db, course, team, users, instructor } = await setUp();
  await site.as().post(await linkFrom(instructor, `/courses/${course}/people/${users.member}/link`), { password });
  const member = site.as(users.member);
  const text = await (await member.get('/account/export')).text();
  expect(JSON.parse(text)).toMatchObject({
    version: 1,
    account: { login: 'member' },
    courses: [{ team: { id: team } }],
  });
  expect(text).not.toMatch(/scrypt|classmate/);
  expect((await member.post('/account/delete', { password: 'wrong' })).status).toBe(400);
  expect((await member.post('/account/delete', { password })).status).toBe(303);
  expect(JSON.stringify([db.all('SELECT * FROM users'), db.all('SELECT * FROM teams')])).not.toContain('member');
});
