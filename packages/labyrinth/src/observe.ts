import { at } from '@ludus/core';
import { cellOf, nameOf, PLACES, rowsOf, shortestPath, placeOf, SPARE } from './maze.js';
import { legalPushes } from './moves.js';
import { formatMove, formatShift } from './notation.js';
import { reverseOf } from './shifts.js';
import { targetOf, turnOf, type State } from './state.js';
import { openingsOf, tileOf, treasureOf } from './tiles.js';
import type { Cell, Move, Shift, Tile } from './types.js';

export interface PawnView {
  readonly cell: Cell;
  readonly home: Cell;
  /** Still to collect, in order. */
  readonly treasures: readonly string[];
  readonly collected: readonly string[];
  /** Where its next treasure is, or its home once it has them all. */
  readonly target: Cell | 'spare';
}

export interface MoveView {
  readonly seat: number;
  readonly move: Move;
  readonly text: string;
  /** The cells whose tiles slid, starting where the spare went in. A pawn on the last of them wrapped to the first. */
  readonly line: readonly Cell[];
  /** The walk on the shifted board, with both ends. */
  readonly path: readonly Cell[];
  readonly collected: string | null;
}

/** All that a drawing of the game needs, so that it can do without the rules. */
export interface View {
  /** The open sides of each tile, by row and column. */
  readonly board: readonly (readonly string[])[];
  /** Where each treasure on the board is. */
  readonly treasures: Readonly<Record<string, Cell>>;
  readonly spare: Tile;
  /** By seat. */
  readonly pawns: readonly PawnView[];
  /** The shift that would undo the last one. */
  readonly banned: Shift | null;
  readonly lastMove: MoveView | null;
  readonly movesPlayed: number;
  readonly maxRounds: number;
  readonly turn: number | null;
  /** The seat that got home. Null also when the rounds ran out. */
  readonly winner: number | null;
  /** For each way to put the spare in, where the pawn may end: `{ "top3-NE": "4,2 4,3" }`. A dash joins them into a move. */
  readonly legal: Readonly<Record<string, string>>;
}

/** Every list of treasures is face up, so every viewer sees the same. */
export function observe(state: State): View {
  const { maze, lastEntry, opening } = state;
  return {
    board: rowsOf(maze).map((row) => row.map(openingsOf)),
    treasures: Object.fromEntries(
      PLACES.flatMap((place) => {
        const treasure = treasureOf(at(maze, place));
        return treasure === null ? [] : [[treasure, cellOf(place)]];
      }),
    ),
    spare: tileOf(at(maze, SPARE)),
    pawns: state.pawns.map((pawn, seat) => {
      const target = targetOf(maze, pawn);
      return {
        cell: cellOf(pawn.place),
        home: cellOf(pawn.home),
        treasures: pawn.treasures,
        collected: at(opening.treasures, seat).filter((treasure) => !pawn.treasures.includes(treasure)),
        target: target === SPARE ? 'spare' : cellOf(target),
      };
    }),
    banned: lastEntry && reverseOf(lastEntry).shift,
    lastMove: moveView(state),
    movesPlayed: state.movesPlayed,
    maxRounds: opening.maxRounds,
    turn: turnOf(state),
    winner: state.winner,
    legal: Object.fromEntries(
      legalPushes(state).map(({ entry, sides, ends }) => [
        `${formatShift(entry.shift)}-${openingsOf(sides)}`,
        ends.map(nameOf).join(' '),
      ]),
    ),
  };
}

function moveView({ maze, lastMove, lastEntry }: State): MoveView | null {
  if (!lastMove || !lastEntry) return null;
  const { seat, move, walkedFrom, collected } = lastMove;
  const path = shortestPath(maze, walkedFrom, placeOf(move.to)).map(cellOf);
  return { seat, move, text: formatMove(move), line: lastEntry.line.map(cellOf), path, collected };
}
