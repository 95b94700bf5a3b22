import { describe } from 'vitest';
import { testPlanted, type Edit } from '../../tooling/test/planted.js';

const BOTH_OPEN =
  'board[row][column].openings.includes(exit) && board[next.row][next.column].openings.includes(entrance)';
const NEXT = '{ row: row + down, column: column + right }';
const WALK = 'explore(board, carry(table.pawns[me], line))';
const CARRY_ALL = 'table.pawns = table.pawns.map((pawn) => carry(pawn, line));';
const CROSS_OFF = 'if (collected !== null) table.treasures[seat].shift();';
const NO_POSITION: Edit = ['player.ts', 'export function position', 'function position'];
const maze = (right: string, wrong: string): Edit[] => [['maze.ts', right, wrong]];
const player = (right: string, wrong: string): Edit[] => [['player.ts', right, wrong]];

describe('each rule, left out, fails a stage', () => {
  testPlanted('labyrinth', [
    {
      name: 'the tile that a step enters is open',
      stage: 1,
      edits: maze(BOTH_OPEN, 'board[row][column].openings.includes(exit)'),
      cause: 'next-tile-not-checked',
    },
    {
      name: 'the tile that a step leaves is open',
      stage: 1,
      edits: maze('board[row][column].openings.includes(exit) && ', ''),
      cause: 'own-tile-not-checked',
    },
    {
      name: 'an opening on the rim leads nowhere',
      stage: 1,
      edits: maze(NEXT, '{ row: (row + down + 7) % 7, column: (column + right + 7) % 7 }'),
      cause: 'wraps-at-edge',
    },
    {
      name: 'nor to row -1',
      language: 'python',
      stage: 1,
      edits: [['maze.py', '0 <= row < SIZE and 0 <= column < SIZE', '-SIZE <= row < SIZE and -SIZE <= column < SIZE']],
      cause: 'negative-index',
    },
    {
      name: 'only lines 1, 3 and 5 move',
      stage: 2,
      edits: player('[1, 3, 5]', '[1, 2, 3, 4, 5]'),
      cause: 'fixed-line-shifted',
    },
    {
      name: 'the spare keeps its shape',
      stage: 2,
      edits: player('of turnings', 'of SHAPES.flat()'),
      cause: 'spare-changes-shape',
    },
    {
      name: 'the tile that falls out is the new spare',
      stage: 2,
      edits: player('table.spare = spare;', ''),
      cause: 'spare-not-swapped',
    },
    {
      name: 'the last shift may not be undone',
      stage: 2,
      edits: player('if (!undoesLast) ', ''),
      cause: 'last-shift-undone',
    },
    {
      name: 'whoever made it',
      stage: 3,
      edits: player('lastShift = move.shift;', 'if (seat === me) lastShift = move.shift;'),
      cause: 'own-last-shift-banned',
    },
    {
      name: 'even before the first move',
      stage: 3,
      edits: player('lastShift = setup.lastShift;', 'lastShift = null;'),
      cause: 'first-ban-ignored',
    },
    {
      name: 'the shift comes before the walk',
      stage: 2,
      edits: player(WALK, 'explore(table.board, table.pawns[me])'),
      cause: 'walk-before-shift',
    },
    {
      name: 'a pawn moves with its tile',
      stage: 2,
      edits: player(WALK, 'explore(board, table.pawns[me])'),
      cause: 'pawn-not-carried',
    },
    { name: "in another player's shift too", stage: 3, edits: player(CARRY_ALL, ''), cause: 'pawn-not-carried' },
    {
      name: 'a pawn that is pushed off wraps round',
      stage: 3,
      edits: maze('(i + 1) % BOARD_SIZE', 'Math.min(i + 1, LAST)'),
      cause: 'pawn-not-wrapped',
    },
    { name: 'a pawn may stay put', stage: 2, edits: player(WALK, `${WALK}.slice(1)`) },
    {
      name: 'pawns may share a cell',
      stage: 3,
      edits: player(
        WALK,
        `${WALK}.filter(({ cell }) => !table.pawns.some((pawn, i) => i !== me && sameCell(carry(pawn, line), cell)))`,
      ),
    },
    {
      name: 'a treasure goes wherever its tile goes',
      stage: 2,
      edits: player(
        'openings: move.openings, treasure: table.spare.treasure',
        'openings: move.openings, treasure: null',
      ),
      cause: 'spare-loses-treasure',
    },
    {
      name: 'a target may be on the spare',
      stage: 3,
      edits: player(
        'let best: Move[] = [];',
        'let best: Move[] = [];\nif (table.treasures[me].length > 0) findTreasure(table.board, table.treasures[me][0])!.row;',
      ),
    },
    {
      name: 'treasures are collected in order',
      stage: 2,
      edits: player('table.treasures[me][0]', 'table.treasures[me].at(-1)!'),
      cause: 'last-treasure-first',
    },
    {
      name: 'the game ends at home',
      stage: 2,
      edits: player(': home;', ': { row: 3, column: 3 };'),
      cause: 'never-goes-home',
    },
    {
      name: 'home is where the setup says',
      stage: 2,
      edits: player('setup.homes[me]', '{ row: 0, column: 0 }'),
      cause: 'home-assumed',
    },
  ]);
});

describe('the tutor names', () => {
  testPlanted('labyrinth', [
    {
      name: 'one direction that is wrong',
      stage: 1,
      edits: maze("exit: 'W', entrance: 'E'", "exit: 'W', entrance: 'W'"),
      cause: 'step-left-wrong',
    },
    {
      name: 'a path without its start',
      stage: 1,
      edits: player('visit !== null', 'visit?.previous'),
      cause: 'start-left-out',
    },
    {
      name: 'a line that is shifted the wrong way, from the moves alone',
      stage: 2,
      edits: [NO_POSITION, ...maze("side === 'top' || side === 'left' ? line : line.reverse()", 'line')],
      cause: 'shifted-wrong-way',
    },
    {
      name: 'a list that never gets shorter',
      stage: 2,
      edits: player(CROSS_OFF, ''),
      cause: 'treasure-not-crossed-off',
    },
    {
      name: 'a player that takes the first of its best moves',
      stage: 2,
      edits: player('Math.floor(Math.random() * best.length)', '0'),
      cause: 'same-choice-every-time',
    },
    {
      name: 'nothing for paths that are cut off at a length',
      stage: 1,
      edits: player('return path.reverse();', 'return path.length > 9 ? [] : path.reverse();'),
      cause: null,
    },
    {
      name: 'nothing for walks to odd cells',
      stage: 2,
      edits: player(
        'to: cell }',
        'to: Math.random() < 0.2 ? { row: cell.row, column: (cell.column + 3) % 7 } : cell }',
      ),
      cause: null,
    },
  ]);
});
