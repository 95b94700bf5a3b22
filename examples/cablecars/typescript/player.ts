// A Cable Cars player that passes all four stages. It keeps its own routes open, and closes its rivals'.
import type { Move, Position, Setup, Update } from '@ludus/cablecars';

const SIDES = 'NESW';
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
/** What a route can still hope to gain while it is open. */
const OPEN_BONUS = 8;

let game: Setup;
let tiles: string[][];

const isOutside = (row: number, column: number) => row < 0 || row > 7 || column < 0 || column > 7;
const isPower = (row: number, column: number) => (row === 3 || row === 4) && (column === 3 || column === 4);

/** Follows a route. If it is not complete, row and column are the empty cell where it waits. */
function follow(board: string[][], station: number) {
  let side = Math.floor((station - 1) / 8);
  let [row, column] = [
    [0, station - 1],
    [station - 9, 7],
    [7, 24 - station],
    [32 - station, 0],
  ][side];
  for (let length = 0; ; length++) {
    if (isOutside(row, column)) return { complete: true, score: length, row, column };
    if (isPower(row, column)) return { complete: true, score: 2 * length, row, column };
    if (board[row][column] === '') return { complete: false, score: length, row, column };
    const exit = SIDES.indexOf(board[row][column][side]);
    row += STEPS[exit][0];
    column += STEPS[exit][1];
    side = (exit + 2) % 4;
  }
}

export function routeComplete(board: string[][], station: number): boolean {
  return follow(board, station).complete;
}

export function routeScore(board: string[][], station: number): number {
  return follow(board, station).score;
}

export function init(setup: Setup): void {
  game = setup;
  tiles = Array.from({ length: 8 }, () => Array(8).fill(''));
}

export function update({ seat, move, drawn }: Update): void {
  tiles[move.row][move.column] = move.tile;
  game.hands[seat] = drawn;
}

export function position(): Position {
  const scores = Array(game.players).fill(0);
  game.owners.forEach((owner, i) => {
    if (owner !== -1 && routeComplete(tiles, i + 1)) scores[owner] += routeScore(tiles, i + 1);
  });
  return { board: tiles, hands: game.hands, scores };
}

export function move(): Move {
  const rated = legalMoves().map((move) => ({ move, lead: leadAfter(move) }));
  return rated.reduce((best, next) => (next.lead > best.lead ? next : best)).move;
}

function leadAfter({ tile, row, column }: Move): number {
  tiles[row][column] = tile;
  let lead = 0;
  game.owners.forEach((owner, i) => {
    const route = follow(tiles, i + 1);
    const worth = route.score + (route.complete ? 0 : OPEN_BONUS);
    if (owner !== -1) lead += owner === game.seat ? worth : -worth;
  });
  tiles[row][column] = '';
  return lead;
}

function legalMoves(): Move[] {
  const ways = [game.hands[game.seat]];
  while (game.rotation && ways.length < 4) ways.push(turn(ways[ways.length - 1]));
  const moves: Move[] = [];
  for (let row = 0; row < 8; row++) {
    for (let column = 0; column < 8; column++) {
      if (tiles[row][column] !== '' || isPower(row, column)) continue;
      const connected = STEPS.some(
        ([down, right]) => isOutside(row + down, column + right) || tiles[row + down][column + right] !== '',
      );
      if (connected) moves.push(...ways.map((tile) => ({ tile, row, column })));
    }
  }
  const fair = moves.filter((move) => !makesOneTileRoute(move));
  return fair.length > 0 ? fair : moves;
}

function turn(tile: string): string {
  return [3, 0, 1, 2].map((side) => SIDES[(SIDES.indexOf(tile[side]) + 1) % 4]).join('');
}

function makesOneTileRoute({ tile, row, column }: Move): boolean {
  const onRim = [row === 0, column === 7, row === 7, column === 0];
  return onRim.some((isRim, side) => isRim && onRim[SIDES.indexOf(tile[side])]);
}
