import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, REPOSITORY } from '../test/ludus.js';
import { node, succeeds } from './shell.js';

test('the API check ignores comments and internals, and fails when a type behind an export changes', async () => {
  const root = folder({
    'packages/dice/package.json': JSON.stringify({ name: 'dice', exports: { '.': { types: './dist/index.d.ts' } } }),
    'packages/dice/dist/index.d.ts': "export { roll } from './roll.js';",
  });
  const api = (declarations: string, ...args: string[]) => {
    const roll = `export declare function roll(): Die;\n${declarations}`;
    writeFileSync(path.join(root, 'packages/dice/dist/roll.d.ts'), roll);
    return node(root, [path.join(REPOSITORY, 'tooling/api.mjs'), ...args]);
  };
  await succeeds(api('export type Die = 1 | 2;'));
  await succeeds(api('/** A face. */ export type Die = 1 | 2; export type Inner = 0;', '--check'));
  expect(await api('export type Die = 1 | 2 | 3;', '--check')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('npm run api'),
  });
});
