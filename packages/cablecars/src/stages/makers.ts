import { accept, at, quote, refuse, type Checked, type QuestionCase, type QuestionMaker } from '@ludus/core';
import { cellAt, EMPTY_BOARD, formatCell, gridOf, isOnBoard, POWER, STATIONS } from '../board.js';
import type { Board, Station } from '../board.js';
import { BOARD_SIZE, parseMove, STATION_COUNT } from '../notation.js';
import { TILE_RULE, tileNamed } from '../tiles.js';
import { completeQuestion, scoreQuestion } from './questions.js';

export const questionMakers: Readonly<Record<string, QuestionMaker>> = {
  routeComplete: maker(completeQuestion),
  routeScore: maker(scoreQuestion),
};

function maker(question: (board: Board, station: Station) => QuestionCase): QuestionMaker {
  return {
    notation: { board: readPlacements },
    make(grid: string[][], number: number) {
      const station = STATIONS[number - 1];
      if (!station) return refuse('bad-station', `There is no station ${number}. They go from 1 to ${STATION_COUNT}.`);
      if (grid.length !== BOARD_SIZE || grid.some((row) => row.length !== BOARD_SIZE))
        return refuse('bad-board', 'A board has eight rows of eight cells.');
      const board = [...EMPTY_BOARD];
      for (const [cell, name] of grid.flat().entries()) {
        if (name === '') continue;
        const tile = tileNamed(name);
        if (tile === undefined) return refuse('bad-tile', `${quote(name)} is not a tile. ${TILE_RULE}`);
        if (board[cell] === POWER) return refuse('power-station', `${formatCell(cell)} is the power station.`);
        board[cell] = tile;
      }
      return accept(question(board, station));
    },
  };
}

/** The tiles on a board, each written as the move that lays it. */
function readPlacements(text: string): Checked<string[][]> {
  const grid = gridOf(EMPTY_BOARD);
  for (const word of text.split(/[\s/]+/).filter(Boolean)) {
    const move = parseMove(word);
    if (!move || !isOnBoard(move.row, move.column))
      return refuse('bad-tile', `${quote(word)} is not a tile on a cell. Write "SWNE-0,3", with the quotes.`);
    const row = at(grid, move.row);
    if (row[move.column]) return refuse('taken', `${formatCell(cellAt(move.row, move.column))} is given two tiles.`);
    row[move.column] = move.tile;
  }
  return accept(grid);
}
