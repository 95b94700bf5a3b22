// A Gradescope autograder, laid out and run as Gradescope does it.
import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestContext } from 'vitest';
import { finished } from './ludus.js';

export function needsAutograder(context: TestContext): void {
  if (!process.env.CI && (process.platform !== 'linux' || process.getuid?.() !== 0))
    context.skip('needs root on Linux');
}

export function installAutograder(zip: string) {
  // Open to everyone, as the real one is, so that only the script's own work keeps players out.
  const root = mkdtempSync(path.join(tmpdir(), 'ludus-autograder-'));
  chmodSync(root, 0o755);
  const inRoot = (name: string): string => path.join(root, name);
  execFileSync('python3', ['-m', 'zipfile', '-e', zip, inRoot('source')]);
  // As setup.sh does.
  execFileSync('find', [inRoot('source'), '-type', 'f', '-name', 'esbuild', '-exec', 'chmod', '+x', '{}', '+']);
  copyFileSync(inRoot('source/run_autograder'), inRoot('run_autograder'));

  function start(
    files: Record<string, string>,
    { at = '2027-03-01T01:00:00.123456-08:00', email = 'a@example.edu', script = 'run_autograder' } = {},
  ) {
    for (const name of ['submission', 'results']) {
      rmSync(inRoot(name), { recursive: true, force: true });
      mkdirSync(inRoot(name));
    }
    for (const [name, text] of Object.entries(files)) writeFileSync(inRoot(`submission/${name}`), text);
    writeFileSync(inRoot('submission_metadata.json'), JSON.stringify({ created_at: at, users: [{ email, id: 1 }] }));
    const PATH = `${path.dirname(process.execPath)}:/usr/bin:/bin`;
    return spawn('bash', [inRoot(script)], { env: { PATH, LUDUS_PLAYER_USER: 'nobody' } });
  }
  const results = () => JSON.parse(readFileSync(inRoot('results/results.json'), 'utf8'));

  return {
    ...{ root, inRoot, start, results },
    async grade(...args: Parameters<typeof start>) {
      await finished(start(...args));
      return results();
    },
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}
