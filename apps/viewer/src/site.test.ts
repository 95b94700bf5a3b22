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

test('a port that is taken gets a clear message', async () => {
  await expect(openSite({ port: Number(link.port) })).rejects.toThrow(/is taken.*--port/);
});
