import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../src/connection.js';

test.for([
  ['localhost', ['localhost']],
  ['127.0.0.1', []],
] as const)('rediss://%s sends the names %j', async ([host, expected]) => {
  const names: string[] = [];
  // The name comes before any certificate is needed, so this server has none.
  const server = createServer({
    SNICallback(name, done) {
      names.push(name);
      done(null);
    },
  });
  let connections = 0;
  server.on('connection', () => connections++).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `rediss://${host}:${(server.address() as AddressInfo).port}`;
  await expect(connect({ url, ludusVersion: '0', notify: () => undefined })).rejects.toThrow('Cannot reach Redis');
  expect([connections, names]).toEqual([1, expected]);
});
