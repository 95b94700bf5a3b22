import { expect, test } from 'vitest';
import { after } from '../test/table.js';
import { drawState } from './draw.js';

test('shows the walls, the pawns and how far each has to go', () => {
  expect(`\n${drawState(after('e2 e8 e3h c6v g3h'))}\n`).toMatchInlineSnapshot();
});
