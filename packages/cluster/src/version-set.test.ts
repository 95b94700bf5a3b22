import type { GamePackage } from '@ludus/runner';
import { expect, it } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';
import { queueOf, versionSetOf } from './version-set.js';

async function queueWith(checker: string): Promise<string> {
  const directory = folder({
    'package.json': '{"type": "module", "exports": {"./game": "./game.js"}}',
    'game.js': 'import "./checker.js"; export const game = { rulesVersion: 1 };',
    'checker.js': `// ${checker}`,
  });
  const game = { name: 'made-up', packageName: 'made-up', version: '1.0.0', contract: 1, directory } as GamePackage;
  return queueOf(await versionSetOf(game, '1.0.0'));
}

it('a game whose code was edited has a queue of its own, though its version is the same', async () => {
  expect(await queueWith('strict')).toBe(await queueWith('strict'));
  expect(await queueWith('strict')).not.toBe(await queueWith('lenient'));
});
