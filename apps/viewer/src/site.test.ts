import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { openSite } from './site.js';

const site = await openSite({ port: 0 });
const link = new URL(
  site.publish({ page: (path) => (path === '' ? 'shown' : undefined), connect: (socket) => socket.send('hello') }),
);
afterAll(() => site.close());

async function status(path: string, headers = {}) {
  const [response] = await once(get({ host: link.hostname, port: link.port, path, headers }), 'response');
  response.resume();
  return response.statusCode;
}

test('it listens on loopback, and serves only what was published', async () => {
  expect(link.hostname).toBe('127.0.0.1');
  expect(await status(link.pathname)).toBe(200);
  for (const path of ['/', '/guess/', '/package.json', `${link.pathname}../package.json`, `${link.pathname}%zz`])
    expect(await status(path), path).toBe(404);
});

test('it refuses other origins, and other names for itself', async () => {
  expect(await status(link.pathname, { origin: 'http://other.example' })).toBe(403);
  expect(await status(link.pathname, { host: `other.example:${link.port}` })).toBe(403);
  const open = (origin: string) => once(new WebSocket(link.href.replace('http', 'ws'), { origin }), 'message');
  await expect(open('http://other.example')).rejects.toThrow('403');
  expect(String(await open(link.origin))).toContain('hello');
});

test('posted JSON is answered only where that was published, for our own pages, and within a limit', async () => {
  const echo = site.publish({ page: () => '', answer: (request) => request });
  const post = async (url: string, body: string, headers = {}) =>
    (await fetch(url, { method: 'POST', body, headers })).status;
  expect(await (await fetch(echo, { method: 'POST', body: '[1]' })).json()).toEqual([1]);
  expect([
    await post(link.href, '1'),
    await post(echo, '1', { origin: 'http://other.example' }),
    await post(echo, '{'),
    await post(echo, '1'.repeat(1_000_001)),
  ]).toEqual([405, 403, 400, 413]);
});

test('a port that is taken gets a clear message', async () => {
  await expect(openSite({ port: Number(link.port) })).rejects.toThrow(/is taken.*--port/);
});
