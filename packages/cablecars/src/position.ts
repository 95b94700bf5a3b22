import { at, listOf, plural, quote } from '@ludus/core';
import { CELLS, columnOf, formatCell, gridOf, POWER, rowOf } from './board.js';
import { BOARD_SIZE } from './notation.js';
import { isComplete, pointsOf, routesOf, totals } from './routes.js';
import type { Table } from './state.js';
import { nameOf, tileNamed, waysToLay } from './tiles.js';
import type { Position } from './types.js';

export function positionOf(table: Table): Position {
  return { board: gridOf(table.board), hands: table.hands.map(nameOf), scores: totals(table) };
}

/** The first difference, to follow "your position". */
export function comparePosition(claimed: Position, table: Table): string | undefined {
  return compareBoard(claimed, table) ?? compareHands(claimed, table) ?? compareScores(claimed, table);
}

const tileText = (name: string): string => (name === '' ? 'no tile' : quote(name));

function compareBoard({ board }: Position, table: Table): string | undefined {
  if (board.length !== BOARD_SIZE || board.some((row) => row.length !== BOARD_SIZE))
    return 'has a board of the wrong size. It needs 8 rows of 8 cells, with "" where there is no tile.';
  const claimAt = (cell: number): string => at(at(board, rowOf(cell)), columnOf(cell));
  const cell = CELLS.find((other) => claimAt(other) !== nameOf(table.board[other]));
  if (cell === undefined) return undefined;
  const difference = `has ${tileText(claimAt(cell))} on ${formatCell(cell)}, but the board has ${tileText(nameOf(table.board[cell]))} there.`;
  return table.board[cell] === POWER ? `${difference} The cells of the power station hold "".` : difference;
}

function compareHands({ hands }: Position, table: Table): string | undefined {
  if (hands.length !== table.hands.length)
    return `has ${plural(hands.length, 'hand')}, but needs ${table.hands.length}: one for each seat.`;
  const seat = table.hands.findIndex((held, i) => {
    const claimed = tileNamed(at(hands, i));
    if (held === undefined) return hands[i] !== '';
    return claimed === undefined || !waysToLay(held, table.rotation).includes(claimed);
  });
  if (seat === -1) return undefined;
  return `says that seat ${seat} holds ${tileText(at(hands, seat))}, but it holds ${tileText(nameOf(table.hands[seat]))}. After each move, the mover holds update.drawn.`;
}

function compareScores({ scores }: Position, table: Table): string | undefined {
  const actual = totals(table);
  if (scores.length !== actual.length)
    return `has ${plural(scores.length, 'score')}, but needs ${actual.length}: one for each seat.`;
  const seat = scores.findIndex((score, i) => score !== actual[i]);
  if (seat === -1) return undefined;
  const own = routesOf(table.board).filter((route, i) => isComplete(route) && table.owners[i] === seat);
  const sum =
    own.length === 0
      ? 'none of its routes is complete'
      : listOf(own.map((route) => `${pointsOf(route)} from station ${route.station.number}`));
  return `gives seat ${seat} ${plural(at(scores, seat), 'point')}, but it has ${actual[seat]}: ${sum}.`;
}
