// Ways to lose track of the board and the hands.
import { at, type Mistake, type MistakenTracker } from '@ludus/core';
import { columnOf, rowOf } from '../board.js';
import type { CableCars } from '../game-types.js';
import { positionOf } from '../position.js';
import type { State } from '../state.js';
import { nameOf, waysToLay } from '../tiles.js';
import type { Move, Position } from '../types.js';

export interface Change {
  readonly before: Position;
  readonly right: Position;
  readonly move: Move;
  readonly drawn: string;
  readonly mover: number;
  /** The student's. */
  readonly seat: number;
  readonly owners: readonly number[];
}

/** Each variant gives the parts of the position that it has wrong, or null where there is no telling. */
export function tracking(
  mistake: Mistake,
  ...variants: ((change: Change) => Partial<Position> | null)[]
): MistakenTracker<CableCars>[] {
  return variants.map((wrong) => ({
    ...mistake,
    after(before, { state, seat: mover }, seat) {
      const cell = at(state.played, state.played.length - 1);
      const move = { tile: nameOf(state.board[cell]), row: rowOf(cell), column: columnOf(cell) };
      const [right, drawn] = [positionOf(state), nameOf(state.hands[mover])];
      const parts = wrong({ before: positionOf(before), right, move, drawn, mover, seat, owners: state.owners });
      if (parts?.hands && hasDrawnAlike(before, mover)) return null;
      return parts && { ...right, ...parts };
    },
  }));
}

/** A stale hand then passes for the new one, but may be turned in any way. */
function hasDrawnAlike({ board, hands, played, rotation }: State, mover: number): boolean {
  const [cell, held] = [played.at(-hands.length), hands[mover]];
  return cell !== undefined && held !== undefined && waysToLay(held, rotation).includes(at(board, cell));
}

const laying = ({ before: { board } }: Change, { tile, row, column }: Move): Partial<Position> => ({
  board: board.with(row, at(board, row).with(column, tile)),
});
const dealing = ({ before }: Change, seat: number, tile: string): Partial<Position> => ({
  hands: before.hands.with(seat, tile),
});

const LAID = 'update() has to put update.move.tile on the board, whoever placed it.';
const DRAWN = 'After each move, the hand of update.seat holds update.drawn.';

export const tableTrackers: readonly MistakenTracker<CableCars>[] = [
  tracking(
    {
      cause: 'rows-shared',
      title: 'All the rows of the board are one list',
      message:
        'A tile that you lay appears in every row, because your eight rows are all the same list. Make a new list for each row.',
      traps: ['shared-rows'],
      needs: 1,
    },
    ({ before, move }) => ({ board: before.board.map((row) => row.with(move.column, move.tile)) }),
  ),
  tracking(
    {
      cause: 'board-kept-column-first',
      title: 'Tiles are laid column first',
      message: 'You lay tiles with their row and column swapped. The board is a list of rows, so the row comes first.',
    },
    (change) => laying(change, { ...change.move, row: change.move.column, column: change.move.row }),
  ),
  tracking(
    {
      cause: 'tile-laid-unturned',
      title: 'A tile is recorded as it was held',
      message: 'You record a tile as it was held, and not as it was turned. update.move.tile names it as it lies.',
    },
    (change) => laying(change, { ...change.move, tile: at(change.before.hands, change.mover) }),
  ),
  tracking(
    {
      cause: 'drawn-tile-laid',
      title: 'The tile that was drawn is put on the board',
      message:
        'You put the tile that was drawn on your board. The one that was placed is update.move.tile, and update.drawn goes to the hand.',
    },
    (change) => laying(change, { ...change.move, tile: change.drawn }),
  ),
  tracking(
    {
      cause: 'tiles-not-recorded',
      title: 'Tiles never reach the board',
      message: `You keep the hands up to date, but your board stays empty. ${LAID}`,
      traps: ['discarded-result', 'missing-global'],
    },
    ({ before }) => ({ board: before.board }),
  ),
  tracking(
    {
      cause: 'others-tiles-not-recorded',
      title: "The other players' tiles never reach the board",
      message: `You put your own tiles on your board, but not the other players' tiles. ${LAID}`,
      isLoose: true,
    },
    ({ before, mover, seat }) => (mover === seat ? {} : { board: before.board }),
  ),
  tracking(
    {
      cause: 'own-tiles-not-recorded',
      title: 'Its own tiles never reach the board',
      message: `You put the other players' tiles on your board, but not your own. ${LAID}`,
      isLoose: true,
    },
    ({ before, mover, seat }) => (mover === seat ? { board: before.board } : {}),
  ),
  tracking(
    {
      cause: 'hand-not-replaced',
      title: 'A hand is never replaced',
      message: `You leave a tile in the hand after it has been placed. ${DRAWN}`,
      traps: ['missing-global', 'discarded-result'],
    },
    ({ before }) => ({ hands: before.hands }),
    (change) => dealing(change, change.mover, change.move.tile),
  ),
  tracking(
    {
      cause: 'others-hands-not-replaced',
      title: "The other players' hands are never replaced",
      message: `You replace your own tile, but not those of the other players. ${DRAWN}`,
      isLoose: true,
    },
    ({ before, mover, seat }) => (mover === seat ? {} : { hands: before.hands }),
  ),
  tracking(
    {
      cause: 'drawn-to-wrong-hand',
      title: 'A drawn tile goes to the wrong hand',
      message: `You give a drawn tile to another seat than the one that moved. ${DRAWN}`,
    },
    (change) => dealing(change, change.seat, change.drawn),
    (change) => dealing(change, 0, change.drawn),
    ...[1, -1].map(
      (by) => (change: Change) =>
        dealing(change, (change.mover + by + change.before.hands.length) % change.before.hands.length, change.drawn),
    ),
  ),
  tracking(
    {
      cause: 'last-hand-not-emptied',
      title: 'A hand is not emptied at the end',
      message: `You leave the last tile in a hand when the pile is empty. ${DRAWN} That is "" once there is nothing to draw.`,
    },
    ({ before, drawn }) => (drawn === '' ? { hands: before.hands } : {}),
  ),
].flat();
