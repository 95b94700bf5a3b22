import { describe } from 'vitest';
import { testPlanted, type Edit } from '../../tooling/test/planted.js';

const NAME = 'rotations(formatShape(grown)).sort()[0]';
const KEPT = 'rows: rows.filter((row) => row !== FULL)';
const GONE = 'cleared.filter((y) => y < well.receivedRows).length';
const RECEIVED = '[...update.received, ...rows]';
const ADVANCE = '[current, next] = [next, update.next]';
const NO_POSITION: Edit = ['player.ts', 'export function position', 'function position'];
const shapes = (right: string, wrong: string): Edit[] => [['shapes.ts', right, wrong]];
const well = (right: string, wrong: string): Edit[] => [['well.ts', right, wrong]];
const player = (right: string, wrong: string): Edit[] => [['player.ts', right, wrong]];

describe('each rule, left out, fails a stage', () => {
  testPlanted('tetris', [
    {
      name: 'a turned piece is the same piece',
      stage: 1,
      edits: shapes(NAME, 'formatShape(grown)'),
      cause: 'rotations-not-merged',
    },
    {
      name: 'a mirror image is another piece',
      stage: 1,
      edits: shapes(
        NAME,
        '[grown, grown.map(({ x, y }) => ({ x: -x, y }))].map(formatShape).flatMap(rotations).sort()[0]',
      ),
      cause: 'mirrors-merged',
    },
    { name: 'a piece has no hole', stage: 1, edits: shapes(' && !hasHole(grown)', ''), cause: 'holes-kept' },
    {
      name: 'squares are joined by their sides',
      stage: 1,
      edits: shapes(
        'of cells.flatMap(around))',
        'of [...cells.flatMap(around), { x: cells[0].x - 1, y: cells[0].y - 1 }])',
      ),
      cause: 'corners-join',
    },
    {
      name: 'turns are clockwise',
      stage: 2,
      edits: shapes('{ x: y, y: -x }', '{ x: -y, y: x }'),
      cause: 'turned-anticlockwise',
    },
    {
      name: 'a piece stays between the walls',
      stage: 2,
      edits: player('{ rotation, column }, value', '{ rotation, column: column + 1 }, value'),
      cause: 'column-off-by-one',
    },
    {
      name: 'the next piece waits its turn',
      stage: 2,
      edits: player(ADVANCE, 'current = update.next'),
      cause: 'one-piece-ahead',
    },
    {
      name: 'each player has its own pace',
      stage: 3,
      edits: player('if (update.seat === me) ', ''),
      cause: 'others-piece',
    },
    { name: 'a full row vanishes', stage: 3, edits: well(KEPT, 'rows'), cause: 'full-rows-kept' },
    {
      name: 'all full rows vanish',
      stage: 3,
      edits: well(KEPT, 'rows: rows.filter((_, y) => y !== rows.indexOf(FULL))'),
      cause: 'full-row-skipped',
    },
    {
      name: 'full rows need not be next to each other',
      stage: 3,
      edits: well(KEPT, 'rows: rows.filter((_, y) => y < rows.indexOf(FULL) || y > rows.lastIndexOf(FULL))'),
    },
    {
      name: 'the rows above move down',
      stage: 3,
      edits: well(KEPT, 'rows: rows.map((row) => (row === FULL ? EMPTY : row))'),
      cause: 'rows-do-not-move-down',
    },
    { name: 'a piece can have seven squares', stage: 3, edits: well('of cells) {', 'of cells.slice(0, 6)) {') },
    {
      name: 'squares can lie above row 19',
      stage: 3,
      edits: well(RECEIVED, `${RECEIVED}.slice(0, 20)`),
      cause: 'top-cut-off',
    },
    {
      name: 'received rows go beneath',
      stage: 3,
      edits: well(RECEIVED, '[...rows, ...update.received]'),
      cause: 'received-on-top',
    },
    {
      name: 'received rows keep their order',
      stage: 3,
      edits: well(RECEIVED, '[...update.received.toReversed(), ...rows]'),
      cause: 'received-reversed',
    },
    {
      name: 'sent rows wait for a lock',
      stage: 3,
      edits: player(
        'if (update.seat === me) ',
        'wells[1 - update.seat].rows.unshift(...update.sent);\nif (update.seat === me) ',
      ),
      cause: 'sent-rows-early',
    },
    {
      name: 'received rows come in after the piece has locked',
      stage: 3,
      edits: [...well('lock(well.rows,', 'lock([...update.received, ...well.rows],'), ...well(RECEIVED, 'rows')],
      cause: 'received-before-piece',
    },
    {
      name: 'a received row that is cleared is gone',
      stage: 3,
      edits: well(GONE, '0'),
      cause: 'received-count-never-falls',
    },
    {
      name: 'so are two at once',
      stage: 3,
      edits: well(GONE, `Math.min(1, ${GONE})`),
      cause: 'received-cleared-together',
    },
    {
      name: 'only the lowest rows are received ones',
      stage: 3,
      edits: well(GONE, 'Math.min(cleared.length, well.receivedRows)'),
      cause: 'any-clear-lowers-received',
    },
    {
      name: 'a received row counts as cleared',
      stage: 3,
      edits: well('well.rowsCleared + cleared.length', 'well.rowsCleared + update.sent.length'),
      cause: 'cleared-received-not-counted',
    },
  ]);
});

describe('the tutor names', () => {
  testPlanted('tetris', [
    {
      name: 'smaller pieces in the list',
      stage: 1,
      edits: shapes('!has(cells, added) && ', ''),
      cause: 'smaller-pieces-listed',
    },
    {
      name: 'a last column that is never used',
      stage: 2,
      edits: player('column + width <= WIDTH', 'column + width < WIDTH'),
      cause: 'last-column-unused',
    },
    {
      name: 'the worst move',
      stage: 2,
      edits: player('value = judge(', 'value = -judge('),
      cause: 'worst-move-chosen',
    },
    {
      name: 'a best value that is never raised',
      stage: 2,
      edits: player('[best, bestValue] = [{ rotation, column }, value]', 'best = { rotation, column }'),
      cause: 'best-not-updated',
    },
    {
      name: 'full rows that are kept, from the moves alone',
      stage: 4,
      edits: [
        NO_POSITION,
        ...well(RECEIVED, 'update.cells.reduce(fill, well.rows)'),
        ...well(
          'export function afterUpdate',
          `function fill(rows: string[], { x, y }: Cell): string[] {
        const taller = Array.from({ length: Math.max(rows.length, y + 1) }, (_, i) => rows[i] ?? EMPTY);
        return taller.with(y, taller[y].slice(0, x) + '#' + taller[y].slice(x + 1));
      }
      export function afterUpdate`,
        ),
      ],
      cause: 'full-rows-kept',
    },
    {
      name: 'a well that both seats share',
      language: 'python',
      stage: 3,
      edits: [
        [
          'player.py',
          'self.wells[update.seat] = after_update(self.wells[update.seat], update)',
          'self.wells = [after_update(self.wells[0], update)] * 2',
        ],
      ],
      cause: 'wells-shared',
    },
  ]);
});

describe('the tutor names no cause for', () => {
  testPlanted('tetris', [
    {
      name: 'a player that only keeps its pieces low',
      stage: 4,
      edits: player('  const ys =', '  return -Math.max(...cells.map(({ y }) => y));\n  const ys ='),
      cause: null,
    },
    {
      name: 'a player that rates its moves by lot',
      stage: 2,
      edits: player(
        '  const ys =',
        '  return Math.sin(1000 * rows.join().lastIndexOf("#") + 77 * cells[0].x + cells[1].y);\n  const ys =',
      ),
      cause: null,
    },
    {
      name: 'a piece that is left out for no reason',
      stage: 1,
      edits: shapes('return [...found];', 'return [...found].slice(0, 100);'),
      cause: null,
    },
  ]);
});
