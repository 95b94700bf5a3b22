import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { TestContext } from 'vitest';
import { eventually, folder } from './ludus.js';
import { needs } from './needs.js';

export const PASSWORD = 'made-up-password';

/** A loopback port that was ours a moment ago. */
export async function closedPort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function kill(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill('SIGKILL')) await once(child, 'exit');
}

export interface TestRedis {
  readonly url: string;
  stop(): Promise<void>;
  /** It comes back empty. */
  start(): Promise<void>;
}

/** A Redis of the test's own, which ends with it. */
export async function startRedis(context: TestContext): Promise<TestRedis> {
  needs(context, 'redis-server');
  const port = await closedPort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--requirepass', PASSWORD];
  let server: ChildProcess;
  async function start(): Promise<void> {
    let log = '';
    server = spawn('redis-server', args, { cwd: folder() });
    server.stdout?.on('data', (text) => (log += text));
    await eventually(() => log.includes('Ready to accept'), 'redis-server');
  }
  const stop = (): Promise<void> => kill(server);
  context.onTestFinished(stop);
  await start();
  return { url: `redis://:${PASSWORD}@127.0.0.1:${port}`, start, stop };
}
