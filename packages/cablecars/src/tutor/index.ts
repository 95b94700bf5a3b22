import type { Tutor } from '@ludus/core';
import { gridOf, LINES } from '../board.js';
import type { CableCars } from '../game-types.js';
import { formatMove } from '../notation.js';
import { nameOf, tileNamed, waysToLay } from '../tiles.js';
import type { Position } from '../types.js';
import type { State } from '../state.js';
import { aims } from './aims.js';
import { coach, facts } from './habits.js';
import { scoreTrackers } from './scores.js';
import { solvers, traits } from './solvers.js';
import { tableTrackers } from './trackers.js';
import { wrongBoards } from './wrong-boards.js';
import { wrongCells } from './wrong-cells.js';
import { wrongTiles } from './wrong-tiles.js';

export const tutor: Tutor<CableCars> = {
  solvers,
  traits,
  trackers: [...tableTrackers, ...scoreTrackers],
  plays: [...wrongCells, ...wrongTiles, ...wrongBoards, ...aims],
  facts,
  coach,
  drawPosition,
  notate({ tile, row, column, ...rest }) {
    if (typeof row !== 'number' || typeof column !== 'number' || Object.keys(rest).length > 0) return undefined;
    if (tile === undefined) return `${row},${column}`;
    return typeof tile === 'string' && tileNamed(tile) !== undefined ? formatMove({ tile, row, column }) : undefined;
  },
};

function drawPosition({ board, hands, scores }: Position, state: State): string {
  // However a hand is turned, it is the same tile.
  const held = hands.map((name) => {
    const tile = tileNamed(name);
    if (tile === undefined) return name || 'none';
    const ways = waysToLay(tile, state.rotation);
    return nameOf(state.hands.find((real) => real !== undefined && ways.includes(real)) ?? Math.min(...ways));
  });
  const isBoardRight = String(board) === String(gridOf(state.board));
  return [
    `  ${LINES.join('    ')}`,
    ...board.map((names, row) => `${row} ${names.map((name) => (name || '.').padEnd(4)).join(' ')}`.trimEnd()),
    `Hands: ${held.join(' ')}`,
    // The scores of a wrong board follow from it, and would only distract.
    ...(isBoardRight ? [`Scores: ${scores.join(' ')}`] : []),
  ].join('\n');
}
