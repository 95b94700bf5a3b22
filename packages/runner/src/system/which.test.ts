import { chmodSync } from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { which } from './which.js';

it('on Windows, finds .cmd and .bat files in the order of PATHEXT, and nothing that cannot be started', () => {
  const names = ['npx', 'npx.cmd', 'gradle.bat', 'both.exe', 'both.cmd', 'script.js'];
  const bin = folder(Object.fromEntries(names.map((name) => [name, ''])));
  for (const name of names) chmodSync(path.join(bin, name), 0o755);
  vi.stubEnv('PATH', bin).stubEnv('PATHEXT', '.COM;.EXE;.BAT;.CMD;.JS');
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => void (platform.mockRestore(), vi.unstubAllEnvs()));
  const found = ['npx', 'gradle', 'both', 'both.cmd', 'script'].map((name) => which(name)?.slice(bin.length + 1));
  expect(found).toEqual(['npx.cmd', 'gradle.bat', 'both.exe', 'both.cmd', undefined]);
});
