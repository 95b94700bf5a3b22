import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { vectorFile } from '../../../tooling/test/needs.js';
import { ownersFor } from './board.js';
import { isComplete, pointsOf, routesOf, totals } from './routes.js';
import { play } from './rules.js';
import { firstTable, placements, type State } from './state.js';
import { tileOf } from './tiles.js';

interface Vector {
  id: string;
  rotation: boolean;
  players?: number;
  hand?: string;
  moves: [string, number, number][];
  expect: Record<string, unknown>;
}

function outcome({ rotation, players = 2, hand = 'SWNE', moves }: Omit<Vector, 'expect'>): Record<string, unknown> {
  let state: State = {
    ...firstTable({ hands: Array(players).fill(hand), owners: ownersFor(players), rotation }),
    pile: [],
  };
  const holding = (tile: string): State => ({ ...state, hands: state.hands.map(() => tileOf(tile)) });
  for (const [i, [tile, row, column]] of moves.entries()) {
    const step = play(holding(tile), { tile, row, column });
    if (!step.ok) return { valid: false, firstIllegal: i };
    state = step.value.state;
  }
  const scores = totals(state);
  const topScore = Math.max(...scores);
  const legal = placements(holding(hand));
  const cells: Record<string, number[][]> = {};
  for (const { tile, row, column } of legal.moves) (cells[tile] ??= []).push([row, column]);
  return {
    valid: true,
    scores,
    topScore,
    winners: scores.flatMap((score, seat) => (score === topScore ? [seat] : [])),
    routePoints: routesOf(state.board).map(pointsOf),
    routeComplete: routesOf(state.board).map(isComplete),
    placements: cells,
    forced: legal.forced,
  };
}

test('four U-turns on an empty board are forced, and stay on the rim', () => {
  const { forced, placements: cells } = outcome({ id: '', rotation: true, hand: 'NESW', moves: [] });
  expect(forced).toBe(true);
  expect(cells).toHaveProperty('NESW.length', 28);
});

const file = vectorFile('cablecars.json');
for (const vector of file ? (JSON.parse(readFileSync(file, 'utf8')).cases as Vector[]) : []) {
  test(`agrees with ${vector.id}`, () => {
    const actual = outcome(vector);
    for (const [key, value] of Object.entries(vector.expect)) {
      // A way to lay the tile that has no legal cell is listed with an empty list.
      const wanted =
        key === 'placements'
          ? Object.fromEntries(Object.entries(value as object).filter(([, cells]) => cells.length > 0))
          : value;
      expect(actual[key], key).toEqual(wanted);
    }
  });
}
