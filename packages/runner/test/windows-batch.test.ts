import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';
import { spawnProgram } from '../src/system/spawn.js';

test.skipIf(process.platform === 'win32')('on Windows, a .cmd file is started through cmd.exe', async () => {
  const bin = folder({ cmd: '#!/bin/sh\necho "$@"\n', 'run.cmd': '' });
  for (const name of ['cmd', 'run.cmd']) chmodSync(path.join(bin, name), 0o755);
  vi.stubEnv('comspec', path.join(bin, 'cmd'));
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => void (platform.mockRestore(), vi.unstubAllEnvs()));
  const child = spawnProgram(path.join(bin, 'run.cmd'), ['a&b'], {});
  const [printed] = await Promise.all([text(child.stdout!), once(child, 'close')]);
  expect(printed).toMatch(/^\/d .*\/c ".*run\.cmd.* \^*"a\^*&b\^*""\n$/);
});
