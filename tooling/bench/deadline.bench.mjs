// A deadline on the arena: a class hands in during the last minute, the arena is killed, and the LMS is down. It is run
// on this machine's cores, with a worker through Redis, and behind nginx with TLS.
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const SETUPS = { local: 'On its own', redis: 'With --redis', nginx: 'Behind nginx with TLS' };

/** In a process of its own, since Node reads further certificates only as it starts. */
async function rehearse(setup) {
  const folder = mkdtempSync(path.join(tmpdir(), 'ludus-bench-'));
  const [key, certificate] = ['key.pem', 'fullchain.pem'].map((name) => path.join(folder, name));
  const made = spawnSync('openssl', [
    ...['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1', '-keyout', key, '-out', certificate],
    ...['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'],
  ]);
  if (made.status !== 0) throw new Error('This benchmark needs openssl, nginx and redis-server.');
  const child = fork(fileURLToPath(new URL('deadline/rehearse.mjs', import.meta.url)), [setup, folder], {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: certificate },
  });
  let rows;
  child.on('message', (message) => (rows = message));
  await once(child, 'close');
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  if (!rows) throw new Error(`The rehearsal "${SETUPS[setup]}" stopped early.`);
  return rows.map((row) => ({ ...row, name: `${SETUPS[setup]}: ${row.name}` }));
}

export default async function bench() {
  const rows = [];
  for (const setup of process.env.BENCH_SETUPS?.split(',') ?? Object.keys(SETUPS))
    rows.push(...(await rehearse(setup)));
  return rows;
}
