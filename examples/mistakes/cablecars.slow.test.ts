import { describe } from 'vitest';
import { testPlanted, type Edit } from '../../tooling/test/planted.js';

const TAKEN = "if (tiles[row][column] !== '' || isPower(row, column)) continue;";
const BESIDE = "tiles[row + down][column + right] !== ''";
const ONE_TILE = 'isRim && onRim[SIDES.indexOf(tile[side])]';
const FALLBACK = 'fair.length > 0 ? fair : moves';
const SCORED = 'if (owner !== -1 && routeComplete(tiles, i + 1)) scores[owner]';
const NO_POSITION: Edit = ['player.ts', 'export function position', 'function position'];
const edit = (right: string, wrong: string): Edit[] => [['player.ts', right, wrong]];

describe('each rule, left out, fails a stage', () => {
  testPlanted('cablecars', [
    {
      name: 'the stations run clockwise',
      stage: 1,
      edits: edit('[7, 24 - station]', '[7, station - 17]'),
      cause: 'bottom-stations-wrong',
    },
    {
      name: 'tracks are one-way',
      stage: 1,
      edits: edit('SIDES.indexOf(board[row][column][side])', 'board[row][column].indexOf(SIDES[side])'),
      cause: 'track-followed-backwards',
    },
    {
      name: 'the power station doubles',
      stage: 1,
      edits: edit('2 * length', 'length'),
      cause: 'not-doubled',
    },
    {
      name: 'it has four cells',
      stage: 1,
      edits: edit(
        '(row === 3 || row === 4) && (column === 3 || column === 4)',
        'row === column && (row === 3 || row === 4)',
      ),
      cause: 'power-station-misplaced',
    },
    {
      name: 'a tile that is crossed twice counts twice',
      stage: 1,
      edits: [
        ...edit('for (let length = 0; ; length++) {', 'for (let length = 0, seen = new Set(); ; length = seen.size) {'),
        ...edit('row += STEPS[exit][0];', 'seen.add(8 * row + column);\nrow += STEPS[exit][0];'),
      ],
      cause: 'crossed-twice',
    },
    {
      name: 'the cell is empty',
      stage: 2,
      edits: edit(TAKEN, 'if (isPower(row, column)) continue;'),
    },
    {
      name: 'and not part of the power station',
      stage: 2,
      edits: edit(TAKEN, "if (tiles[row][column] !== '') continue;"),
      cause: 'power-station-built-on',
    },
    { name: 'it touches the rim or a tile', stage: 2, edits: edit('if (connected) ', ''), cause: 'unconnected-tiles' },
    {
      name: 'a corner is not enough',
      stage: 2,
      edits: edit('STEPS.some(', '[...STEPS, [1, 1], [1, -1], [-1, 1], [-1, -1]].some('),
    },
    {
      name: 'the power station is not a tile',
      stage: 2,
      edits: edit(BESIDE, `${BESIDE} || isPower(row + down, column + right)`),
    },
    { name: 'a tile makes no one-tile route', stage: 3, edits: edit(FALLBACK, 'moves'), cause: 'one-tile-routes' },
    {
      name: 'not even round a corner',
      stage: 3,
      edits: edit(ONE_TILE, 'isRim && tile[side] === SIDES[side]'),
      cause: 'corner-routes-missed',
    },
    {
      name: 'or at a station that nobody owns',
      stage: 3,
      edits: edit(ONE_TILE, `${ONE_TILE} && (row + column < 14 || game.owners[15] !== -1)`),
      cause: 'unowned-routes-missed',
    },
    { name: 'unless it has to', stage: 2, edits: edit(FALLBACK, 'fair') },
    {
      name: 'however it is turned',
      stage: 2,
      edits: edit('ways.length < 4', 'ways.length < 1'),
      cause: 'forced-without-turning',
    },
    {
      name: 'turning changes the letters',
      stage: 2,
      edits: edit('SIDES[(SIDES.indexOf(tile[side]) + 1) % 4]', 'tile[side]'),
      cause: 'turn-only-moves-letters',
    },
    {
      name: 'the mover draws a new tile',
      stage: 2,
      edits: edit('game.hands[seat] = drawn;', ''),
      cause: 'hand-not-replaced',
    },
    {
      name: 'an open route scores nothing',
      stage: 3,
      edits: edit(' && routeComplete(tiles, i + 1)', ''),
      cause: 'open-routes-scored',
    },
    {
      name: 'the points go to the owner',
      stage: 3,
      edits: edit(SCORED, 'if (routeComplete(tiles, i + 1)) scores[i % game.players]'),
      cause: 'owners-assumed',
    },
    {
      name: 'or to nobody',
      stage: 3,
      edits: edit(SCORED, 'if (routeComplete(tiles, i + 1)) scores[(owner + game.players) % game.players]'),
      cause: 'nobody-scores',
    },
  ]);
});

describe('the tutor names', () => {
  testPlanted('cablecars', [
    {
      name: 'rows that are one list',
      stage: 2,
      edits: edit("Array.from({ length: 8 }, () => Array(8).fill(''))", "Array(8).fill(Array(8).fill(''))"),
      cause: 'shared-rows',
    },
    {
      name: "others' tiles that are ignored, from the moves alone",
      stage: 3,
      edits: [
        NO_POSITION,
        ...edit('tiles[move.row][move.column] =', 'if (seat === game.seat) tiles[move.row][move.column] ='),
      ],
      cause: 'others-tiles-not-recorded',
    },
    {
      name: 'a player that grabs points',
      stage: 4,
      edits: edit('route.score + (route.complete ? 0 : OPEN_BONUS)', 'route.complete ? route.score : 0'),
      cause: 'points-grabbed',
    },
    {
      name: 'nothing for routes that are cut off at a length',
      stage: 1,
      edits: edit('return follow(board, station).score;', 'return Math.min(9, follow(board, station).score);'),
      cause: null,
    },
    {
      name: 'nothing for scores that are wrong in an odd way',
      stage: 3,
      edits: edit('+= routeScore(tiles, i + 1)', '+= routeScore(tiles, i + 1) % 7'),
      cause: null,
    },
  ]);
});
