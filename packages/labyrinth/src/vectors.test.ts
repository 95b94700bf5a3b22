import { readFileSync } from 'node:fs';
import { playMove } from '@ludus/core';
import { expect, test } from 'vitest';
import { vectorFile } from '../../../tooling/test/needs.js';
import { after } from '../test/table.js';
import { game } from './game.js';
import { cellOf, placeOf, reachable, rowsOf, SPARE } from './maze.js';
import { formatShift } from './notation.js';
import { entryOf } from './shifts.js';
import { afterShift, targetOf, type State } from './state.js';
import { glyphOf, openingsOf, pieceOfGlyph, withTreasure } from './tiles.js';
import type { Shift } from './types.js';

type Pair = [number, number];
interface Vector {
  id: string;
  board: string[];
  spare: string;
  pawns: Pair[];
  mover: number;
  target: Pair | 'spare';
  lastShift: Shift | null;
  shift: Shift & { tile: string };
  walkTo: Pair;
  expect: object;
}

const pairOf = (place: number): unknown => (place === SPARE ? 'spare' : Object.values(cellOf(place)));

function stateOf({ board, spare, pawns, lastShift, mover, target }: Vector): State {
  const options = {
    board: board.join('/'),
    spare,
    pawns: pawns.join('/'),
    ...(lastShift && { lastShift: formatShift(lastShift) }),
  };
  const state = after('', options, pawns.length);
  const wanted = target === 'spare' ? SPARE : placeOf({ row: target[0], column: target[1] });
  return {
    ...state,
    maze: state.maze.map((piece, place) => withTreasure(piece, place === wanted ? 'owl' : null)),
    pawns: state.pawns.map((pawn) => ({ ...pawn, treasures: ['owl'] })),
    movesPlayed: mover,
  };
}

function outcomeOf(vector: Vector): object {
  const state = stateOf(vector);
  const sides = pieceOfGlyph(vector.shift.tile)!;
  const played = playMove(game, state, `${formatShift(vector.shift)}-${openingsOf(sides)}-${vector.walkTo.join()}`);
  if (!played.ok && played.code !== 'no-path') return { shiftLegal: false };
  const { maze, pawns } = afterShift(state, entryOf(vector.shift), sides);
  return {
    shiftLegal: true,
    board: rowsOf(maze).map((row) => row.map(glyphOf).join('')),
    spare: glyphOf(maze[SPARE]!),
    pawns: pawns.map(({ place }) => pairOf(place)),
    target: pairOf(targetOf(maze, pawns[vector.mover]!)),
    reachable: pawns.map(({ place }) => reachable(maze, place).map(pairOf)),
    walkLegal: played.ok,
    collected: played.ok && played.value.updates[0]!.collected === 'owl',
  };
}

test('a pawn that wraps round onto its target, which has just gone in, collects it by staying put', () => {
  const board = ['┌─┬─┬─┐', '───────', '├─├─┬─┤', '───────', '├─┴─┤─┤', '───────', '└─┴─┴─┘'];
  const shift = { side: 'top', index: 3, tile: '│' } as const;
  expect(
    outcomeOf({
      id: '',
      board,
      spare: '─',
      pawns: [[6, 3]],
      mover: 0,
      target: 'spare',
      lastShift: null,
      shift,
      walkTo: [0, 3],
      expect: {},
    }),
  ).toMatchObject({ pawns: [[0, 3]], target: [0, 3], reachable: [[[0, 3]]], collected: true });
});

const file = vectorFile('labyrinth.json');
if (file) {
  const { cases } = JSON.parse(readFileSync(file, 'utf8')) as { cases: Vector[] };
  test.each(cases)('$id agrees with other implementations', (vector) => {
    expect(outcomeOf(vector)).toEqual(vector.expect);
  });
}
