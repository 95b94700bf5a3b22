import { typescriptTypes } from '@ludus/core/codegen';
import { expect, test } from 'vitest';
import { schemas } from './schemas.js';

test('types.ts is what the schemas generate', async () => {
  await expect(typescriptTypes(schemas)).toMatchFileSnapshot('./types.ts');
});
