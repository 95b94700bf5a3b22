import { beforeAll, describe, expect, test } from 'vitest';
import { client } from './course.js';
import { connected, openLms, registered } from './lti.js';

const LTI = 'https://purl.imsglobal.org/spec/lti/claim/';
const now = () => Math.floor(Date.now() / 1000);

describe.for(['canvas', 'moodle'] as const)('with %s', (kind) => {
  let all: Awaited<ReturnType<typeof connected>>;
  beforeAll(async () => void (all = await connected(kind)));
  const roleOf = async (person) => (await person.ok('/')).courses[0]?.role;

  test("a student's first click on an assignment ends in the studio, at its stage", async () => {
    const wren = await all.launch(all.student('Wren Bird'), { link: all.first });
    expect([wren.to, await roleOf(wren)]).toEqual(['/courses/3/studio/js?stage=1', 'student']);
    expect(all.first.lineItem).toMatchObject({ scoreMaximum: 20, resourceId: 'ludus-stage-1' });
    expect(all.lms.complaints).toEqual([]);
  });

  test('only a role in this course counts', async () => {
    const { course, launch, student } = all;
    const add = (role: string, fields = {}) => course.addPerson({ name: `Some ${role}`, role, ...fields });
    expect(await roleOf(await launch(add('assistant')))).toBe('assistant');
    expect(await roleOf(await launch(add('instructor')))).toBe(kind === 'canvas' ? 'instructor' : 'assistant');
    const elsewhere = { institutionRoles: ['http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor'] };
    expect(await roleOf(await launch(student('Teaches Elsewhere', elsewhere)))).toBe('student');
    expect((await launch(add('observer'))).status).toBe(403);
    expect((await launch(student('Would Link'), { deepLinking: true })).status).toBe(403);
  });

  const changed = (changes: () => object) => ({ claims: (claims) => ({ ...claims, ...changes() }) });
  test.for([
    ['signed with another key', { key: 'foreign' }],
    ['not signed', { key: 'none' }],
    ['signed with a shared secret', { key: 'hs256' }],
    ['expired', changed(() => ({ iat: now() - 600, exp: now() - 120 }))],
    ['without an end', changed(() => ({ exp: undefined }))],
    ['old', changed(() => ({ iat: now() - 3600 }))],
    ['from another issuer', changed(() => ({ iss: 'https://other.example.test' }))],
    ['for another client', changed(() => ({ aud: 'another', azp: undefined }))],
    ['for another client as well', changed(() => ({ aud: [all.lms.details.clientId, 'another'], azp: 'another' }))],
    ['for another deployment', changed(() => ({ [`${LTI}deployment_id`]: 'another' }))],
    ['for another sign-in', changed(() => ({ nonce: 'another' }))],
    ['for another site', changed(() => ({ [`${LTI}target_link_uri`]: `${all.site.url}.example.test/` }))],
    ['of another version', changed(() => ({ [`${LTI}version`]: '1.1' }))],
    ['for nobody', changed(() => ({ sub: undefined }))],
  ] as const)('a launch that is %s is refused', async ([, tamper]) => {
    const users = () => all.site.arena.db.all('SELECT 1 FROM users').length;
    const before = users();
    const refused = await all.launch(all.student('Not Let In'), { tamper });
    expect([refused.status, (await refused.ask('/account')).httpStatus, users()]).toEqual([403, 401, before]);
  });

  test('a launch works once, and only in the browser that began it', async () => {
    const { response, post, form, cookie, cookieBefore } = await all.course.launch(all.teacher);
    const next = all.site.url + response.headers.get('location');
    expect((await post(form, cookieBefore)).status).toBe(403);
    const other = await all.course.launch(all.teacher, { tamper: { key: 'none' } });
    expect((await post({ ...form, state: other.form.state }, other.cookieBefore)).status).toBe(403);
    const statusWith = async (cookies: string) =>
      (await fetch(next, { redirect: 'manual', headers: { cookie: cookies } })).status;
    expect([await statusWith(''), await statusWith(cookie), await statusWith(cookie)]).toEqual([403, 303, 403]);
  });

  test("an LMS's email opens no account, and signing in to the account does", async () => {
    const { site, cast, course, launch } = all;
    site.arena.db.run(`UPDATE users SET login = 'known@example.edu' WHERE id = ?`, cast.users.outsider);
    const person = () => course.addPerson({ name: 'Says So', email: 'Known@example.edu', role: 'student' });
    const asked = await launch(person());
    expect([asked.status, (await asked.ask('/account')).httpStatus]).toEqual([200, 401]);
    expect((await asked.step('account', { account: 'signed-in' })).status).toBe(400);
    expect(await (await asked.step('account', { account: 'new' })).ok('/account')).toMatchObject({
      login: 'says.so~1',
    });

    const owner = person();
    await (
      await launch(owner, { cookie: site.as(cast.users.outsider).cookie })
    ).step('account', { account: 'signed-in' });
    expect((await (await launch(owner)).ok('/account')).id).toBe(cast.users.outsider);
  });

  test('a new key of the LMS is fetched', async () => {
    all.lms.rotateKey();
    await expect
      .poll(async () => (await all.launch(all.teacher)).to, { timeout: 20_000, interval: 300 })
      .toBe('/courses/3');
  });
});

test('registering takes an invitation, which works once, and a new deployment waits for an administrator', async () => {
  const { site, lms, course, admin, launch, link, offer } = await registered('canvas');
  const stranger = client(site.url, '');
  expect((await stranger.ask(link, offer)).httpStatus).toBe(404);
  expect((await stranger.ask('/lti/register/guessed', offer)).httpStatus).toBe(404);
  await admin.ok('/admin/lms/1/deployments', { deployment: lms.deploymentId });
  const student = course.addPerson({ name: 'Early Bird', role: 'student' });
  expect((await launch(student)).text).toContain('has not allowed the deployment');
  expect(await (await fetch(`${site.url}/`, { headers: { cookie: admin.cookie } })).text()).toContain(
    'a deployment that you have not allowed',
  );
  await admin.ok('/admin/lms/1/deployments', { deployment: lms.deploymentId, allowed: true });
  expect((await launch(student)).text).toContain('has not set Ludus up');
  expect(lms.complaints).toEqual([]);
});

test('two Moodles that give the same numbers to other people keep them apart', async () => {
  const { site, admin, teacher, instructor, launch } = await connected('moodle');
  const other = await openLms('moodle');
  const [login, target, keysUrl] = ['login', 'launch', 'keys'].map((name) => `${site.url}/lti/${name}`);
  other.addTool({ loginUrl: login, redirectUris: [target], keysUrl, targetUrl: target });
  const { issuer, clientId, deploymentId, authUrl, tokenUrl } = other.details;
  const fields = {
    name: 'Other',
    issuer,
    client: clientId,
    deployment: deploymentId,
    auth: authUrl,
    token: tokenUrl,
    keys: other.details.keysUrl,
  };
  expect(
    (await admin.ask('/admin/institutions/2/lms', { ...fields, keys: 'http://lms.example.test/keys' })).error.message,
  ).toContain('https://');
  await admin.ok('/admin/institutions/2/lms', fields);
  const course = other.addCourse({ title: 'Elsewhere' });
  const twin = course.addPerson({ name: 'Other Teacher', role: 'instructor' });
  expect(twin.sub).toBe(teacher.sub);
  const asked = await launch(twin, {}, course);
  expect((await asked.ok('/account')).id).not.toBe((await instructor.ok('/account')).id);
  expect((await asked.step('course', { course: '3' })).text).toContain('You do not teach that course');
});
