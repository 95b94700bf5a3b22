import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { distinctForms, dropCommands, flightPath, formsOf } from './falling.js';
import { allPieces, pieceFile, shapesOf } from './pieces.js';

test('there are 7, 18, 60 and 195 pieces, in 1,054 orientations', () => {
  expect([4, 5, 6, 7].map((size) => shapesOf(size).length)).toEqual([7, 18, 60, 195]);
  expect(allPieces().flatMap(({ id }) => distinctForms(id))).toHaveLength(1054);
});

test('the piece file is the one that all teams share', () => {
  expect(createHash('sha256').update(pieceFile()).digest('hex')).toBe(
    'c723b00a75181fccb659f3153f044cf66a6ffb419f6d70fc085941cc1e08bbb1',
  );
});

test('every straight drop lands where it says, within 7 commands', () => {
  const wrong = allPieces().flatMap(({ id }) =>
    formsOf(id).flatMap(({ rotation, width }) =>
      [0, 10 - width].filter((column) => {
        const commands = dropCommands(id, { rotation, column });
        const end = flightPath([], id, commands).at(-1);
        return commands.length > 7 || end?.x !== column || end.y !== 0 || end.rotation !== rotation;
      }),
    ),
  );
  expect(wrong).toEqual([]);
});
