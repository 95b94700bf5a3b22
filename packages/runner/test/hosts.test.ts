// Machines on which the sandbox cannot be made, with a script in place of each program that fails.
import { chmodSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folder, ludus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { adviceForSystem } from '../src/system/sandbox-advice.js';
import type * as KernelFiles from '../src/system/kernel-files.js';
import { which } from '../src/system/which.js';

const machine = vi.hoisted(() => ({ root: '' }));
vi.mock('../src/system/kernel-files.js', async (original) => {
  const real = await original<typeof KernelFiles>();
  return { ...real, read: (file: string) => real.read(machine.root + file) };
});

function mock(name: string, script: string): { file: string; PATH: string } {
  const bin = folder({ [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(path.join(bin, name), 0o755);
  return { file: path.join(bin, name), PATH: `${bin}${path.delimiter}${process.env.PATH}` };
}

test.runIf(process.platform === 'linux').for([
  ['1', 'setting up uid map: Permission denied', true],
  ['1', 'loopback: Failed RTM_NEWADDR: Operation not permitted', true],
  ['0', 'setting up uid map: Permission denied', false],
  ['1', 'Unknown option --size', false],
] as const)(
  "with AppArmor's switch at %s and the complaint %s, a profile is given: %s",
  async ([on, complaint, given]) => {
    machine.root = folder({ 'proc/sys/kernel/apparmor_restrict_unprivileged_userns': `${on}\n` });
    const { file, PATH } = mock('bwrap', `echo "bwrap: ${complaint}" >&2; exit 1`);
    vi.stubEnv('PATH', PATH).resetModules();
    onTestFinished(() => void vi.unstubAllEnvs());
    const problem = (await import('../src/system/sandbox.js')).sandboxProblem();
    expect(problem).toContain(complaint);
    const profile = `profile ludus-bwrap "${realpathSync(file)}" flags=(unconfined) {\n  userns,\n}\nEND\nsudo apparmor_parser`;
    expect(problem?.includes(profile)).toBe(given);
  },
);

test('a Mac user is told every way to run code that is not theirs', () => {
  expect(adviceForSystem('darwin')).toMatch(
    /Mac[^]*Lima[^]*docker[^]*Gradescope[^]*worker[^]*--no-sandbox.*your files/,
  );
});

test.for([
  ['bwrap', 'case "$*" in *" true") exec REAL "$@";; esac; echo "bwrap: no space" >&2; exit 1', 'bwrap: no space'],
  ['bwrap', 'case "$*" in *" true") exec REAL "$@";; esac; echo >&5; kill -SEGV $$', 'from outside, by SIGSEGV'],
  ['prlimit', 'echo "prlimit: failed to set" >&2; exit 1', 'prlimit: failed to set'],
] as const)(
  'a %s that fails is our failure, and no fault of the player (%#)',
  async ([name, script, cause], context) => {
    needs(context, 'bwrap', 'prlimit');
    const { PATH } = mock(name, script.replace('REAL', which('bwrap') ?? ''));
    const cwd = folder({ 'mine/player.js': 'exports.init = exports.update = exports.move = () => "e2";' });
    const run = await ludus('play mine -g quoridor --sandbox', { cwd, env: { PATH } });
    expect([run.status, run.stderr]).toEqual([3, expect.stringContaining(cause)]);
  },
);
