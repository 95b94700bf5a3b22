// What a class meets on its first day and its last. Everyone here is made up.
import { expect, test } from 'vitest';
import { makeAdministrator } from '../src/people/recovery.js';
import { addCast, startArena, type Role } from './arena.js';
import { client, filesForm, inDays } from './course.js';

const password = 'three made-up words';

async function open() {
  const site = await startArena({ background: undefined });
  const cast = addCast(site.arena);
  const as = (role: Role) => client(site.url, site.as(cast.users[role]).cookie);
  const page = async (role: Role, path: string) => (await site.as(cast.users[role]).get(path)).text();
  const instructor = as('instructor');
  const roster = async (count: number) => {
    const rows = Array.from({ length: count }, (_, n) => `Bird ${n},bird${n}@example.edu`);
    return (await instructor.ok('/courses/1/roster', filesForm({ 'roster.csv': `name,email\n${rows.join('\n')}` })))
      .students;
  };
  return { site, cast, as, page, instructor, roster, stranger: client(site.url, '') };
}

test('personal links share no limit, and those that were sent outlast a second download', async () => {
  const { roster, stranger } = await open();
  const [first, second] = [await roster(12), await roster(12)];
  for (const { link } of first) await stranger.ok(link, { password });
  expect((await stranger.ask(second[0].link, { password })).httpStatus).toBe(404);
});

test('a student who was removed comes back by the roster, whether or not they had joined', async () => {
  const { roster, stranger, instructor } = await open();
  await stranger.ok((await roster(2))[0].link, { password });
  const birds = async () =>
    (await instructor.ok('/courses/1')).students.filter(({ login }) => login.startsWith('bird'));
  for (const { id } of await birds()) await instructor.ok(`/courses/1/people/${id}/remove`, {});
  const [joined, never] = await roster(2);
  expect([joined.link, (await birds()).length]).toEqual(['', 2]);
  await stranger.ok(never.link, { password });
});

test('a form that is sent twice is acted on once, and a new showing of it again', async () => {
  const { site, cast, page } = await open();
  const visitor = site.as(cast.users.instructor);
  const mark = async () => /name="form-mark" value="([^"]+)"/.exec(await page('instructor', '/'))![1]!;
  const add = async (form: string) =>
    (await visitor.post('/courses', { 'form-mark': form, name: 'Twice', institution: '1' })).headers.get('location');
  const form = await mark();
  expect([...(await Promise.all([add(form), add(form)])), await add(form), await add(await mark())]).toEqual([
    '/courses/3',
    '/courses/3',
    '/courses/3',
    '/courses/4',
  ]);
});

test("a competition is on its course's clock, and takes no ticks that it would ignore, and no tournament in the past", async () => {
  const { instructor, page } = await open();
  expect((await instructor.ask('/courses/1/settings', { timezone: 'EST' })).error.message).toContain(
    'region and a city',
  );
  await instructor.ok('/courses/1/settings', { timezone: 'Asia/Tokyo', name: 'Renamed' });
  const cup = { title: 'Cup', game: 'quoridor', closes: '2099-05-01T10:00' };
  for (const audience of ['course', 'anyone'])
    expect(
      (await instructor.ask('/courses/1/competitions', { ...cup, audience, institutions: [2] })).error.message,
    ).toContain('ticked institutions');
  await instructor.ok('/courses/1/competitions', cup);
  expect(await page('member', '/')).toMatch(/Renamed[^]*1 May 2099, 10:00 \(Asia\/Tokyo\)/);
  const schedule = (starts: string) =>
    instructor.ask('/competitions/1/tournaments', { title: 'Final', format: 'swiss', starts });
  expect((await schedule(`${inDays(-1 / 24)}Z`)).error.message).toContain('has already passed');
  await schedule(`${inDays(-3 / 1440)}Z`);
  expect(await page('member', '/tournaments/1')).toContain('Swiss: a few rounds');
});

test('a team is said to be on the ladder only once it has a player', async () => {
  const { instructor, as, page } = await open();
  await instructor.ok('/courses/1/competitions', { title: 'Cup', game: 'quoridor' });
  await as('member').ok('/competitions/1/uploads', filesForm({ 'player.py': '(' }, { appear: 'on' }));
  expect(await page('instructor', '/competitions/1')).toContain('Not yet: no upload can play');
});

test('competitions and courses are archived, brought back and deleted', async () => {
  const { site, instructor, as } = await open();
  const upload = () => as('member').ask('/competitions/1/uploads', filesForm({ 'player.py': '(' }));
  await instructor.ok('/courses/1/competitions', { title: 'Cup', game: 'quoridor' });
  await instructor.ok('/competitions/1/archive', { archived: true });
  expect((await upload()).error.message).toContain('has closed');
  await instructor.ok('/competitions/1/archive', { archived: false });
  expect((await upload()).httpStatus).toBe(200);
  expect((await instructor.ask('/competitions/1/delete', {})).httpStatus).toBe(400);
  await instructor.ok('/competitions/1/delete', { sure: true });
  expect(site.arena.db.all('SELECT 1 FROM version_files')).toEqual([]);

  await instructor.ok('/courses/1/assignments/start', { game: 'quoridor' });
  const handIn = () =>
    as('member').ask('/courses/1/stages/1/hand-ins', filesForm({ 'player.py': `# ${Math.random()}` }));
  expect((await handIn()).httpStatus).toBe(200);
  expect((await instructor.ask('/courses/1/delete', { name: 'Course One' })).error.message).toContain('Close it first');
  await instructor.ok('/courses/1/close', { closed: true });
  expect((await handIn()).error.message).toContain('closed');
  expect((await instructor.ask('/courses/1/delete', { name: 'Course' })).error.message).toContain(
    'Nothing was deleted',
  );
  await instructor.ok('/courses/1/delete', { name: 'Course One' });
  expect(site.arena.db.all('SELECT 1 FROM record_entries UNION ALL SELECT 1 FROM hand_ins')).toEqual([]);
});

test('an administrator recovers a password on the server, names others, and renames an institution', async () => {
  const { site, cast, stranger, as } = await open();
  await stranger.ok(makeAdministrator(site.folder, 'Admin').link, { password });
  expect(await stranger.ok('/sign-in', { login: 'admin', password })).toMatchObject({ user: cast.users.admin });
  const admin = as('admin');
  expect((await admin.ask('/account/delete', { password })).error.message).toContain('until there is another');
  await admin.ok('/admin/administrators', { login: 'instructor' });
  await admin.ok('/account/delete', { password });
  const next = as('instructor');
  expect((await next.ask('/admin/administrators', { login: 'instructor', remove: true })).httpStatus).toBe(400);
  expect((await next.ask('/admin/institutions/1', { name: 'example south' })).error.message).toContain('already');
  await next.ok('/admin/institutions/1', { name: 'Example West' });
  expect((await next.ok('/courses/1')).course.institution).toBe('Example West');
});
