// The processes of a rehearsal: the arena, and perhaps Redis with a worker, or nginx.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { freePort } from '../free-port.mjs';
import { inRepository } from '../../checkout.mjs';

/** The server block is the manual's own. An arena with TLS talks only to an LMS with TLS, so that gets one too. */
function nginxSettings(folder, pairs) {
  const [, block] = /```nginx\n([^`]+)```/.exec(readFileSync(inRepository('docs/operators.md'), 'utf8'));
  const servers = pairs.map(([outer, inner]) =>
    block
      .replace('listen 443', `listen 127.0.0.1:${outer}`)
      .replaceAll('/etc/ssl/arena', folder)
      .replaceAll(':7422', `:${inner}`),
  );
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${folder};`);
  const user = process.getuid() === 0 ? 'user root;' : '';
  const file = path.join(folder, 'nginx.conf');
  writeFileSync(
    file,
    `${user} daemon off; pid ${folder}/nginx.pid; events { worker_connections 2048; } http { ${temporary.join(' ')} ${servers.join('')} }`,
  );
  return file;
}

export async function startServers(setup, folder) {
  const [port, lmsPort, outer, lmsOuter] = [await freePort(), await freePort(), await freePort(), await freePort()];
  const others = [];
  const start = (command, ...args) => others.push(spawn(command, args, { cwd: folder, stdio: 'ignore' }));
  const origin = setup === 'nginx' ? `https://127.0.0.1:${outer}` : `http://127.0.0.1:${port}`;
  const flags = {
    local: [],
    redis: ['--redis', `redis://127.0.0.1:${outer}`],
    nginx: ['--origin', origin, '--trust-proxy'],
  }[setup];
  if (setup === 'nginx')
    start(
      'nginx',
      '-e',
      'stderr',
      '-c',
      nginxSettings(folder, [
        [outer, port],
        [lmsOuter, lmsPort],
      ]),
    );
  if (setup === 'redis') {
    const redis = spawn('redis-server', ['--port', outer, '--bind', '127.0.0.1', '--save', ''], { cwd: folder });
    others.push(redis);
    for await (const line of createInterface(redis.stdout)) if (line.includes('Ready to accept')) break;
    redis.stdout.resume();
    start(process.execPath, inRepository('apps/cli/dist/main.js'), 'worker', ...flags);
  }

  const log = [];
  let arena;
  async function startArena() {
    arena = spawn(process.execPath, [inRepository('apps/arena/dist/main.js'), '--port', port, ...flags], {
      cwd: folder,
    });
    createInterface(arena.stderr).on('line', (line) =>
      log.push(line.startsWith('{') ? JSON.parse(line) : { level: 50, msg: line }),
    );
    let printed = '';
    arena.stdout.on('data', (text) => (printed += text));
    await Promise.race([once(arena.stdout, 'data'), once(arena, 'exit')]);
    if (arena.exitCode !== null) throw new Error(`The arena did not start: ${log.at(-1)?.msg}`);
    return () => printed;
  }
  const stopArena = (signal) => Promise.all([once(arena, 'close'), arena.kill(signal)]);
  process.on('exit', () => [arena, ...others].forEach((child) => child?.kill()));
  return {
    ...{ origin, log, stopArena, printed: await startArena() },
    lms: { port: lmsPort, url: setup === 'nginx' ? `https://localhost:${lmsOuter}` : undefined },
    killAndRestart: () => stopArena('SIGKILL').then(startArena),
  };
}
