// Boards that are kept wrongly, as they show in the moves of a player that gives no position.
import { at, type Mistake } from '@ludus/core';
import { cellAt, columnOf, EMPTY_BOARD, LINES, rowOf, type Cell } from '../board.js';
import { believing, refusalOf, type Play } from './rule-plays.js';

/** It plays by the rules, on a board where each tile is on the cells that `cellsOf` gives. A right `position` rules that out. */
const recording = (mistake: Mistake, cellsOf: (cell: Cell, isOwn: boolean) => readonly Cell[]): Play =>
  believing(mistake, (state, move, { seat, claim }) => {
    const board = [...EMPTY_BOARD];
    state.played.forEach((cell, i) => {
      for (const one of cellsOf(cell, i % state.hands.length === seat)) board[one] = at(state.board, cell);
    });
    return !claim && !refusalOf({ ...state, board }, move);
  });

const LAID = 'update() has to put every tile on the board that move() uses, whoever placed it.';

export const wrongBoards: readonly Play[] = [
  recording(
    {
      cause: 'others-tiles-not-recorded',
      title: "The other players' tiles never reach the board",
      message: `You play as if the other players' tiles were not there. ${LAID}`,
    },
    (cell, isOwn) => (isOwn ? [cell] : []),
  ),
  recording(
    {
      cause: 'tiles-not-recorded',
      title: 'Tiles never reach the board',
      message: `You play as if your own earlier tiles were not there. Your moves come back to you like any other: ${LAID}`,
      traps: ['discarded-result', 'missing-global'],
    },
    (cell, isOwn) => (isOwn ? [] : [cell]),
  ),
  recording(
    {
      cause: 'tiles-not-recorded',
      title: 'Tiles never reach the board',
      message: `You play as if the board were still empty. ${LAID}`,
      traps: ['discarded-result', 'missing-global'],
      isLoose: true,
    },
    () => [],
  ),
  recording(
    {
      cause: 'rows-shared',
      title: 'All the rows of the board are one list',
      message:
        'You play as if each tile filled its whole column, as it does when all eight rows are the same list. Make a new list for each row.',
      traps: ['shared-rows'],
      needs: 5,
    },
    (cell) => LINES.map((row) => cellAt(row, columnOf(cell))),
  ),
  recording(
    {
      cause: 'board-kept-column-first',
      title: 'Tiles are laid column first',
      message:
        'You play as if each tile lay on the cell with its row and column swapped. The row comes first, both where you write to your board and where you read it.',
      needs: 5,
    },
    (cell) => [cellAt(columnOf(cell), rowOf(cell))],
  ),
];
