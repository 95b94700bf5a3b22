import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { folder, REPOSITORY } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { sealedBids } from '../../core/test/sealed-bids.js';
import { createProject } from '../dist/index.js';
import { prepareKit } from '../dist/languages/python/kit.js';
import { findPython } from '../dist/languages/python/runtime.js';
import { quoridor } from './arena.js';

beforeEach((context) => needs(context, process.platform === 'win32' ? 'py' : 'python3'));
afterEach(() => vi.unstubAllEnvs());

test('a new project tries stage 1 with nothing but Python', async () => {
  const { starter, support } = await createProject(quoridor, 'python');
  const project = folder({ ...starter, ...support });
  const attempt = () => spawnSync(findPython().path, [path.join(project, 'try_stage1.py')], { encoding: 'utf8' });
  expect(attempt()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Not written yet\.\s+at player\.py, line \d+/),
  });
  cpSync(path.join(REPOSITORY, 'examples/quoridor/python'), project, { recursive: true });
  expect(attempt()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/[1-6] right, \d to check by hand, 0 without/),
  });
});

test("a game's service is a field of the setup, and a refusal can be caught", async () => {
  const kit = await prepareKit(findPython(), sealedBids as never);
  const build = folder({
    'kit.json': JSON.stringify({ entry: 'player.py', precompile: [] }),
    'source/player.py': `from bids import RefusedError
def init(setup):
    print(setup.catalog.prize(round=0))
    try: setup.catalog.prize(9)
    except RefusedError as error: print(error)
`,
  });
  const input = [
    { id: 1, type: 'load', seed: 1 },
    { id: 2, type: 'init', setup: { seat: 0, players: 1, seed: 1, rounds: 1 } },
    { value: 'apple' },
    { error: 'No prize.' },
  ].map((message) => `${JSON.stringify(message)}\n`);
  const { stdout, stderr } = spawnSync(findPython().path, ['-S', path.join(kit, 'start.py'), build], {
    input: input.join(''),
    encoding: 'utf8',
  });
  expect(stdout).toContain('{"call":"catalog.prize","args":[0]}');
  expect(stderr).toBe('apple\nNo prize.\n');
});

function onlyOnPath(programs: Record<string, string>): void {
  const bin = folder(
    Object.fromEntries(Object.entries(programs).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`])),
  );
  for (const name of Object.keys(programs)) chmodSync(path.join(bin, name), 0o755);
  for (const name of ['LUDUS_PYTHON', 'VIRTUAL_ENV']) vi.stubEnv(name, '');
  vi.stubEnv('PATH', bin);
}

test.for([
  ['it is not installed', {}],
  [
    'only opens the Microsoft Store',
    { python: 'echo "Python was not found; install from the Microsoft Store" >&2; exit 49' },
  ],
  ['Python 3.8.10, which is too old', { python3: `echo '["/bin/sh", [3, 8, 10], "/usr", "/usr"]'` }],
] as const)('without a Python the message says what to install: %s', ([message, programs], context) => {
  needs(context, 'sh');
  onlyOnPath(programs);
  expect(findPython).toThrow(new RegExp(`${message}.*Install Python 3.9`));
});

test('a shim leads to the interpreter behind it, even after a Python that does not work', (context) => {
  needs(context, 'sh');
  const real = findPython().path;
  onlyOnPath({ python3: 'exit 127', python: `exec "${real}" "$@"` });
  expect(findPython().path).toBe(real);
});
