import { expect, test } from 'vitest';
import { after } from '../test/table.js';
import { drawState } from './draw.js';

test('shows the walls, the pawns and how far each has to go', () => {
  expect(`\n${drawState(after('e2 e8 e3h c6v g3h'))}\n`).toMatchInlineSnapshot(`
    "
      ┌───────────────────────────────────┐
    9 │ ·   ·   ·   ·   ·   ·   ·   ·   · │
      │                                   │
    8 │ ·   ·   ·   ·   1   ·   ·   ·   · │
      │                                   │
    7 │ ·   ·   · ┃ ·   ·   ·   ·   ·   · │
      │           ┃                       │
    6 │ ·   ·   · ┃ ·   ·   ·   ·   ·   · │
      │                                   │
    5 │ ·   ·   ·   ·   ·   ·   ·   ·   · │
      │                                   │
    4 │ ·   ·   ·   ·   ·   ·   ·   ·   · │
      │                ━━━━━━━ ━━━━━━━    │
    3 │ ·   ·   ·   ·   ·   ·   ·   ·   · │
      │                                   │
    2 │ ·   ·   ·   ·   0   ·   ·   ·   · │
      │                                   │
    1 │ ·   ·   ·   ·   ·   ·   ·   ·   · │
      └───────────────────────────────────┘
        a   b   c   d   e   f   g   h   i
    Walls: c6v e3h g3h
    Seat 0: e2, 8 steps from row 9, 8 walls left
    Seat 1: e8, 8 steps from row 1, 9 walls left (to move)
    "
  `);
});
