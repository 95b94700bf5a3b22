import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { createConnection, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { InputError } from '@ludus/core';
import { beforeAll, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { eventually } from '../../../tooling/test/ludus.js';
import { anyone, signedIn } from '../src/access.js';
import { LIMITS } from '../src/platform/guards.js';
import { startSession } from '../src/platform/sessions.js';
import { MAX_UPLOAD_BYTES, route } from '../src/route.js';
import { checkPassword, hashPassword } from '../src/secrets.js';
import { addCast, JSON_PLEASE, startArena, type Cast, type TestArena } from './arena.js';

const machine = vi.hoisted(() => ({ problem: undefined as string | undefined }));
vi.mock('@ludus/runner', async (original) => ({
  ...(await original<object>()),
  sandboxProblem: () => machine.problem,
}));

const get = { method: 'GET', summary: '' } as const;
const post = { method: 'POST', summary: '' } as const;
let finishSlow: (() => void) | undefined;
const routes = [
  route({
    ...get,
    path: '/me',
    allows: signedIn,
    handle: ({ user }) => ({ json: user?.login }),
    connect: ({ user }, socket) => socket.send(user?.login),
  }),
  route({
    ...post,
    path: '/in',
    allows: anyone,
    limit: 'sign-in',
    input: z.object({ login: z.string() }),
    handle: ({ input }) => ({ redirect: '/', session: input.login === 'member' ? 1 : undefined }),
  }),
  route({ ...post, path: '/out', allows: signedIn, handle: () => ({ redirect: '/', session: null }) }),
  route({
    ...post,
    path: '/up',
    allows: signedIn,
    files: true,
    limit: 'upload',
    handle: ({ files }) => ({ json: files.map(({ name, content }) => [name, content.length]) }),
  }),
  route({ ...get, path: '/bug/:token', allows: anyone, handle: () => Promise.reject(new Error('inner detail')) }),
  route({ ...get, path: '/wrong', allows: anyone, handle: () => Promise.reject(new InputError('<b>no</b>')) }),
  route({
    ...get,
    path: '/slow',
    allows: anyone,
    handle: () => new Promise((resolve) => (finishSlow = () => resolve({ json: 'done' }))),
  }),
];

let site: TestArena;
let users: Cast['users'];
const start = (settings = {}): Promise<TestArena> => startArena({ routes, background: undefined, ...settings });
const status = async (response: Promise<Response>): Promise<number> => (await response).status;
beforeAll(async () => {
  site = await start();
  ({ users } = addCast(site.arena));
});

function upload(files: Record<string, number>): FormData {
  const form = new FormData();
  for (const [name, size] of Object.entries(files)) form.append('files', new Blob([Buffer.alloc(size)]), name);
  return form;
}

test('a password is salted, and matches only itself', async () => {
  const [hash, again] = await Promise.all([hashPassword('caf\u00e9 noir'), hashPassword('caf\u00e9 noir')]);
  expect(hash).not.toBe(again);
  const checks = [checkPassword('cafe\u0301 noir', hash), checkPassword('cafe noir', hash), checkPassword('', null)];
  expect(await Promise.all(checks)).toEqual([true, false, false]);
});

test('a session is a guarded cookie, is stored hashed, and ends at sign-out', async () => {
  const secure = await start({ origin: 'https://arena.example' });
  addCast(secure.arena);
  const header = (await secure.as().post('/in', { login: 'member' })).headers.get('set-cookie') ?? '';
  expect(header).toMatch(/^__Host-ludus=.*HttpOnly; Secure; SameSite=Lax/);
  const [cookie = ''] = header.split(';');
  expect(JSON.stringify(secure.arena.db.all('SELECT * FROM sessions'))).not.toContain(cookie.split('=')[1]);
  expect(await (await secure.as().get('/me', { cookie })).json()).toBe('member');
  await secure.as().post('/out', {}, { cookie });
  expect((await secure.as().get('/me', { cookie })).headers.get('location')).toBe('/sign-in?next=%2Fme');
});

test("only a command's token works as a Bearer token, and only until it runs out", async () => {
  const ask = (token: string) => status(site.as().get('/me', { ...JSON_PLEASE, authorization: `Bearer ${token}` }));
  const token = startSession(site.arena, users.member, 'command');
  expect([await ask(token), await ask(startSession(site.arena, users.member, 'browser'))]).toEqual([200, 401]);
  site.arena.db.run('UPDATE sessions SET expires_at = ?', Date.now());
  expect(await ask(token)).toBe(401);
});

test.for<Record<string, string>>([
  { origin: 'http://other.example' },
  { origin: 'null' },
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
])('a form sent with %o does nothing', async (headers) => {
  const member = site.as(users.member);
  expect(await status(member.post('/out', {}, headers))).toBe(403);
  expect(await status(member.post('/out', {}, { origin: site.url, 'sec-fetch-site': 'same-origin' }))).toBe(303);
});

const UPGRADE = {
  connection: 'upgrade',
  upgrade: 'websocket',
  'sec-websocket-key': 'A'.repeat(22) + '==',
  'sec-websocket-version': 13,
};

/** Gives the status of a refusal, or the first message. It never answers, and never hangs up. */
function connect(url: string, headers: object, method = 'GET'): Promise<unknown> {
  return new Promise((resolve) => {
    request(url, { method, agent: false, headers: { ...UPGRADE, ...headers } })
      .on('response', (response) => resolve(response.resume().statusCode))
      .on('upgrade', async (_, socket: Socket, head: Buffer) =>
        resolve(String((head.length ? head : (await once(socket, 'data'))[0]).subarray(2))),
      )
      .end();
  });
}

test('a WebSocket needs our own origin, and the right to the page', async () => {
  const from = (origin: string, cookie: string) => connect(`${site.url}/me`, { origin, cookie });
  const { cookie } = site.as(users.member);
  const outcomes = [from(site.url, cookie), from('http://other.example', cookie), from(site.url, '')];
  expect(await Promise.all(outcomes)).toEqual(['"member"', 403, 401]);
});

test('a route with no WebSocket refuses one, and its address stays out of the log', async () => {
  const headers = { origin: site.url, cookie: site.as(users.member).cookie };
  const outcomes = [
    connect(`${site.url}/bug/UNLOGGED`, headers),
    connect(`${site.url}/out`, headers, 'POST'),
    connect(`${site.url}/me`, headers, 'HEAD'),
  ];
  expect(await Promise.all(outcomes)).toEqual([404, 404, 404]);
  expect(site.logs.join('')).not.toContain('UNLOGGED');
});

test.for(['/me', '/nowhere', '/bug/%zz'])(
  'a refused WebSocket at %s is hung up on',
  { timeout: 20_000 },
  async (path) => {
    const socket = createConnection(Number(new URL(site.url).port), '127.0.0.1');
    const headers = Object.entries(UPGRADE).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.write(`GET ${path} HTTP/1.1\r\nhost: localhost\r\n${headers.join('')}\r\n`);
    expect(await text(socket)).toMatch(/^HTTP\/1.1 40[14]/);
  },
);

test('a shutdown does not wait for a silent WebSocket', { timeout: 20_000 }, async () => {
  const closing = await start();
  const { cookie } = closing.as(addCast(closing.arena).users.member);
  expect(await connect(`${closing.url}/me`, { cookie })).toBe('"member"');
  await closing.close();
});

test('guessing one password is stopped, while a class of 400 at the same address gets in', async () => {
  const signIn = (login: string, headers = {}) => site.as().post('/in', { login }, headers);
  for (let tries = 0; tries < LIMITS.accountAtAddress.max; tries++) expect(await status(signIn('guessed'))).toBe(303);
  const stopped = await signIn(' Guessed', { 'x-forwarded-for': '192.0.2.1' });
  expect([stopped.status, stopped.headers.has('retry-after')]).toEqual([429, true]);
  for (let student = 0; student < 400; student++) expect(await status(signIn(`s${student}`))).toBe(303);
});

test('behind a proxy, only the address that the proxy added counts', async () => {
  const proxied = await start({ trustProxy: true });
  const from = (chain: string) => status(proxied.as().post('/in', { login: 'x' }, { 'x-forwarded-for': chain }));
  for (let tries = 0; tries < LIMITS.accountAtAddress.max; tries++) await from('192.0.2.1');
  expect([await from('192.0.2.9, 192.0.2.1'), await from('192.0.2.2')]).toEqual([429, 303]);
});

test('an upload may fill the stated size, and no more', async () => {
  const member = site.as(users.member);
  const files = { 'src/\u00e9.py': MAX_UPLOAD_BYTES - 1, 'b.py': 1 };
  expect(await (await member.post('/up', upload(files))).json()).toEqual(Object.entries(files));
  expect(await status(member.post('/up', upload({ ...files, 'c.py': 1 })))).toBe(413);
  expect(await status(member.post('/up', upload({ '../a.py': 1 })))).toBe(400);
});

test('an upload that announces too much is refused before a byte of it is sent', async () => {
  const headers = {
    cookie: site.as(users.member).cookie,
    'content-length': 1e9,
    'content-type': 'multipart/form-data; boundary=x',
  };
  const sending = request(`${site.url}/up`, { method: 'POST', headers });
  sending.flushHeaders();
  const [response] = (await once(sending, 'response')) as [IncomingMessage];
  sending.destroy();
  expect(response.statusCode).toBe(413);
});

test('uploads are limited for each person, and refused without the sandbox', async () => {
  const send = (user: number) => status(site.as(user).post('/up', upload({ 'a.py': 1 })));
  for (let count = 0; count < LIMITS.uploads.max; count++) expect(await send(users.classmate)).toBe(200);
  expect([await send(users.classmate), await send(users.outsider)]).toEqual([429, 200]);
  machine.problem = 'No bubblewrap.';
  expect(await send(users.outsider).finally(() => (machine.problem = undefined))).toBe(503);
});

test('bad input is explained as text, and a bug only in the log, which holds no token', async () => {
  const member = site.as(users.member);
  expect(await (await member.get('/wrong')).text()).toContain('&lt;b>no');
  expect(await (await member.post('/in', {}, JSON_PLEASE)).json()).toEqual({
    error: { message: 'login: This is missing.' },
  });
  expect(await (await member.get('/bug/SECRET?also=SECRET')).text()).not.toContain('inner detail');
  for (const path of ['/nowhere/SECRET', '/bug/SECRET%zz']) expect(await status(member.get(path))).toBe(404);
  const log = site.logs.map((line) => JSON.stringify(JSON.parse(line))).join('\n');
  expect(log).toContain('inner detail');
  expect(log).not.toMatch(new RegExp(`SECRET|${member.cookie.split('=')[1]}`));
});

test('a shutdown lets a request finish', async () => {
  const closing = await start();
  const response = closing.as().get('/slow');
  const finish = await eventually(() => finishSlow);
  const closed = closing.close();
  setTimeout(finish, 100);
  expect(await (await response).json()).toBe('done');
  await closed;
});
