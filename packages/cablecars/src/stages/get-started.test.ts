import { at, type QuestionCase } from '@ludus/core';
import { expect, test } from 'vitest';
import { EMPTY_BOARD, STATIONS } from '../board.js';
import { isComplete, pointsOf, trace, type Route } from '../routes.js';
import { tileNamed } from '../tiles.js';
import { getStartedStage as stage } from './get-started.js';

const twice = (route: Route): number => (route.end === 'power' ? 2 : 1);

test.each<[string, string, (route: Route) => unknown]>([
  ['crossed-twice', 'routeScore', (route) => new Set(route.cells).size * twice(route)],
  ['not-doubled', 'routeScore', (route) => route.cells.length],
  ['open-route-zero', 'routeScore', (route) => (isComplete(route) ? pointsOf(route) : 0)],
  ['power-station-missed', 'routeComplete', (route) => route.end === 'station'],
])('a player with the mistake %s is counted under that code, and no other', (code, question, answer) => {
  const codes = new Set<string>();
  for (let index = 0; index < stage.defaults.cases; index++) {
    const made = stage.makeCase({
      index,
      seed: `case-${index}`,
      settings: stage.defaults,
      resources: {},
    }) as QuestionCase;
    if (made.question !== question) continue;
    const [grid, station] = made.args as [string[][], number];
    const board = grid.flat().map((name, cell) => tileNamed(name) ?? at(EMPTY_BOARD, cell));
    const verdict = made.judge(answer(trace(board, at(STATIONS, station - 1))));
    if (!verdict.passed) codes.add(verdict.code);
  }
  expect([...codes]).toEqual([code]);
});
