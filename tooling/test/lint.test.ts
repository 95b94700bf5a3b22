import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { describe, expect, test } from 'vitest';
import { folder, REPOSITORY } from './ludus.js';

describe('import circles', () => {
  const lint = (files: Record<string, string>) =>
    spawnSync(process.execPath, [path.join(REPOSITORY, 'tooling/lint-circles.mjs')], {
      cwd: folder(files),
      encoding: 'utf8',
    });
  const contracts = {
    'packages/core/src/game.ts': "import type { Stage } from './stages/stage.js';",
    'packages/core/src/stages/stage.ts': "import type { Game } from '../game.js';",
  };

  test("the circle of core's contracts is allowed, and so is importing it", () => {
    const { status, stderr } = lint({ ...contracts, 'packages/core/src/index.ts': "export * from './game.js';" });
    expect([status, stderr]).toEqual([0, '']);
  });

  test('each planted circle is refused, by the names of its files', () => {
    const planted = {
      'packages/one/src/value.ts': "import { b } from './deep/again.js';\nexport const a = b;",
      'packages/one/src/deep/again.ts': "export { a as b } from '../value.js';",
      'apps/two/web/board.tsx': "import type { Props } from './props.js';\nexport const Board = (_: Props) => <p />;",
      'apps/two/web/props.ts': "import type { Board } from './board.js';\nexport type Props = { of: typeof Board };",
      'packages/core/src/game.ts': `${contracts['packages/core/src/game.ts']}\nimport type { Joiner } from './joiner.js';`,
      'packages/core/src/joiner.ts': "import type { Game } from './game.js';",
    };
    const { status, stderr } = lint({ ...contracts, ...planted });
    expect(status).toBe(1);
    expect(stderr.match(/Import circle/g)).toHaveLength(3);
    for (const file of Object.keys(planted)) expect(stderr).toContain(file);
  });
});

describe('the direction of imports', () => {
  // These files do not exist, so there are no types to be had for them.
  const eslint = new ESLint({ cwd: REPOSITORY, overrideConfig: typescript.configs.disableTypeChecked });
  const rulesBroken = async (file: string, code: string) => {
    const [result] = await eslint.lintText(code, { filePath: path.join(REPOSITORY, 'packages', file) });
    return result!.messages.map(({ ruleId }) => ruleId);
  };

  test.each([
    ['tournament/src/a.ts', '@ludus/grading', true],
    ['grading/src/a.ts', '@ludus/tournament', false],
    ['cluster/src/a.ts', '@ludus/grading', false],
    ['runner/src/pool/a.ts', '../process/a.js', true],
    ['runner/src/pool/a.ts', '../games.js', true],
    ['runner/src/pool/a.ts', '../project/a.js', false],
    ['runner/src/project/engine/a.ts', '../../pool/a.js', true],
    ['runner/src/project/a.ts', '@ludus/grading', false],
    ['runner/src/languages/java/a.ts', '../../build/a.js', false],
    ['runner/src/system/a.ts', 'node:fs', true],
    ['runner/src/portable/a.ts', '@ludus/core', true],
    ['runner/src/portable/a.ts', '../system/a.js', false],
    ['runner/src/portable/a.ts', '../games.js', false],
    ['runner/src/portable/a.ts', 'node:fs', false],
    ['grading/src/check/a.ts', '@ludus/runner/portable', true],
    ['grading/src/check/a.ts', '@ludus/runner', false],
    ['grading/src/check/a.ts', 'node:path', false],
    ['grading/src/check/a.ts', 'path', false],
    ['core/src/a.ts', 'node:fs', false],
  ])('%s may import %s: %s', async (file, specifier, allowed) => {
    expect(await rulesBroken(file, `import '${specifier}';`)).toEqual(allowed ? [] : ['no-restricted-imports']);
  });

  test.each(['runner/src/portable/a.ts', 'grading/src/check/a.ts'])(
    "%s has none of Node's own globals",
    async (file) => {
      for (const name of ['process', 'Buffer', 'setImmediate'])
        expect(await rulesBroken(file, `export const a = ${name};`)).toEqual(['no-restricted-globals']);
      expect(await rulesBroken(file, 'export const a = [setTimeout, performance, TextDecoder];')).toEqual([]);
    },
  );

  test('core has no clock either', async () => {
    expect(await rulesBroken('core/src/a.ts', 'export const a = Date;')).toEqual(['no-restricted-globals']);
  });
});
