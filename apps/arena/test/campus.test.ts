// Against a real OpenID provider. Everyone here is made up.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider from 'oidc-provider';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addCast, startArena, type Cast, type TestArena } from './arena.js';
import { client, filesForm, type Client } from './course.js';

const PEOPLE: Record<string, object> = {
  wren: { name: 'Wren Bird', email: 'Wren@example.edu', email_verified: true },
  liar: { name: 'Says So', email: 'finch@example.edu', email_verified: false },
  finch: { name: 'Finch Bird', email: 'finch@example.edu' },
  guest: { name: 'Guest Bird', email: 'guest@elsewhere.example', email_verified: true },
  teacher: { name: 'Teacher Bird', email: 'teacher@example.edu', email_verified: true },
};
const server = createServer();
let site: TestArena, cast: Cast, admin: Client, issuer: string, links: Record<string, string>;

beforeAll(async () => {
  site = await startArena({ background: undefined });
  cast = addCast(site.arena);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  issuer = `http://localhost:${(server.address() as AddressInfo).port}`;
  const provider = new Provider(issuer, {
    clients: [
      { client_id: 'arena', client_secret: 'a made-up secret+/=', redirect_uris: [`${site.url}/campus/return`] },
    ],
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...PEOPLE[sub] }) }),
  });
  server.on('request', provider.callback());
  admin = client(site.url, site.as(cast.users.admin).cookie);
  await admin.ok('/admin/institutions/1/campus', {
    issuer,
    client: 'arena',
    secret: 'a made-up secret+/=',
    domains: '@Example.edu',
  });
  const roster =
    'name,email\nWren Bird,wren@example.edu\nFinch Bird,finch@example.edu\nGuest Bird,guest@elsewhere.example\n';
  const { students } = await client(site.url, site.as(cast.users.instructor).cookie).ok(
    '/courses/1/roster',
    filesForm({ 'roster.csv': roster }),
  );
  links = Object.fromEntries(students.map(({ login, link }) => [login, link]));
});
afterAll(() => void server.close());

/** A browser's way through the provider's own pages, up to the address that it is sent back to. */
async function atProvider(who: string, query = '', cookie = '') {
  const jar = new Map(cookie ? [cookie.split('=') as [string, string]] : []);
  const cookies = () => [...jar].map((pair) => pair.join('=')).join('; ');
  const visit = async (address: string, body?: Record<string, string>) => {
    const response = await fetch(address, {
      redirect: 'manual',
      headers: { cookie: cookies() },
      ...(body && { method: 'POST', body: new URLSearchParams(body) }),
    });
    for (const set of response.headers.getSetCookie())
      jar.set(...(set.split(';')[0]!.split(/=(.*)/s) as [string, string]));
    return response;
  };
  let address = `${site.url}/campus/1${query}`;
  while (!address.startsWith(`${site.url}/campus/return`)) {
    let response = await visit(address);
    const prompt = /name="prompt" value="(\w+)"/.exec(await response.text())?.[1];
    if (prompt) response = await visit(address, { prompt, login: who, password: 'any' });
    address = new URL(response.headers.get('location')!, address).href;
  }
  return { address, visit, me: () => client(site.url, cookies()) };
}

async function signIn(who: string, query?: string, cookie?: string) {
  const { address, visit, me } = await atProvider(who, query, cookie);
  const response = await visit(address);
  return {
    to: response.headers.get('location'),
    text: await response.text(),
    account: await me().ask('/account'),
    courses: (await me().ok('/')).courses,
  };
}

test("a verified email at the campus finds the roster's account, whose personal link then stops working", async () => {
  const wren = await signIn('wren', '?next=/courses/1');
  expect(wren).toMatchObject({
    to: '/courses/1',
    account: { login: 'wren@example.edu' },
    courses: [{ role: 'student' }],
  });
  expect((await fetch(links['wren@example.edu']!)).status).toBe(404);
  PEOPLE.wren = { email: 'renamed@example.edu', email_verified: true };
  expect((await signIn('wren', '?next=//other.example')).account.id).toBe(wren.account.id);
});

test.for(['liar', 'guest'])('the email of %s finds nothing, and becomes no login', async (who) => {
  expect(await signIn(who)).toMatchObject({ account: { login: expect.stringMatching(/~1$/) }, courses: [] });
});

test('a personal link connects a sign-in that vouches for no email', async () => {
  expect((await signIn('finch')).courses).toEqual([]);
  await signIn('finch', `?link=${links['finch@example.edu']!.replace(/.*\//, '')}`);
  expect(await signIn('finch')).toMatchObject({
    account: { login: 'finch@example.edu' },
    courses: [{ role: 'student' }],
  });
});

test('an account that has a password is connected only by signing in to it', async () => {
  site.arena.db.run(
    `UPDATE users SET login = 'teacher@example.edu', password_hash = 'scrypt$' WHERE id = ?`,
    cast.users.instructor,
  );
  expect(await signIn('teacher')).toMatchObject({
    text: expect.stringContaining('Sign in to it as you did before'),
    account: { httpStatus: 401 },
  });
  const { cookie } = site.as(cast.users.instructor);
  expect(
    (
      await fetch(`${site.url}/campus/1?connect=on`, {
        redirect: 'manual',
        headers: { cookie, 'sec-fetch-site': 'cross-site' },
      })
    ).status,
  ).toBe(400);
  expect((await signIn('wren', '?connect=on', cookie)).text).toContain('belongs to another account');
  expect((await signIn('teacher', '?connect=on', cookie)).to).toBe('/account?saved=sign-in');
  expect((await signIn('teacher')).account.id).toBe(cast.users.instructor);
});

test("the provider's answer works once, in the browser that asked, and only with its own code", async () => {
  const [first, second] = [await atProvider('wren'), await atProvider('wren')];
  const mixed = new URL(second.address);
  mixed.searchParams.set('code', new URL((await atProvider('wren')).address).searchParams.get('code')!);
  const statuses = [
    await second.visit(first.address),
    await second.visit(mixed.href),
    await first.visit(first.address),
    await first.visit(first.address),
  ];
  expect(statuses.map(({ status }) => status)).toEqual([400, 400, 303, 400]);
});

test('an issuer that is not one is refused', async () => {
  const refusal = async (other: string) =>
    (await admin.ask('/admin/institutions/2/campus', { issuer: other, client: 'c', secret: 's' })).error.message;
  expect(await refusal(`${issuer}/nothing`)).toContain('does not answer as it should');
  expect(await refusal('campus')).toContain('https://');
});
