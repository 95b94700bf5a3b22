// The two questions of stage 1.
import { at, PASS, plural, type QuestionCase, type Verdict } from '@ludus/core';
import { formatCell, gridOf, type Board, type Station } from '../board.js';
import { ARROW_KEY, drawBoard } from '../draw.js';
import { MISCOUNTS, type Miscount } from '../miscounts.js';
import { describeRoute, isComplete, multiplierOf, pointsOf, trace, type Route } from '../routes.js';
import { SIDE_NAMES } from '../tiles.js';

const SCORE_MISTAKES: readonly Miscount[] = [
  ...MISCOUNTS,
  {
    code: 'open-route-zero',
    hint: 'For a route that is not complete, return its length so far.',
    points: (route) => (isComplete(route) ? pointsOf(route) : 0),
  },
  {
    code: 'empty-cell-counted',
    hint: 'The empty cell where the route stops is not a tile, so it does not count.',
    points: (route) => pointsOf(route) + (isComplete(route) ? 0 : 1),
  },
  {
    code: 'stopped-at-repeat',
    hint: 'A route may come back to a tile, and then that tile counts twice. Keep going: a route from a station cannot loop.',
    points: (route) => {
      const repeat = route.cells.findIndex((cell, i) => route.cells.indexOf(cell) < i);
      return repeat === -1 ? pointsOf(route) : repeat;
    },
  },
];

export function completeQuestion(board: Board, station: Station): QuestionCase {
  const route = trace(board, station);
  return {
    ...aboutRoute(board, route, `whether the route of station ${station.number} is complete`),
    question: 'routeComplete',
    expected: isComplete(route),
    judge(answer: boolean) {
      if (answer === isComplete(route)) return PASS;
      const verdict = answer ? 'So it is not complete.' : 'So it is complete.';
      if (route.end !== 'power') return wrong(answer ? 'not-complete' : 'complete', route, verdict, howToFollow(route));
      const hint =
        'The four cells of the power station hold "", like empty cells. Look for them first: a route that reaches one is complete.';
      return wrong('power-station-missed', route, verdict, hint);
    },
  };
}

export function scoreQuestion(board: Board, station: Station): QuestionCase {
  const route = trace(board, station);
  return {
    ...aboutRoute(board, route, `the score of the route of station ${station.number}`),
    question: 'routeScore',
    expected: pointsOf(route),
    judge(answer: number) {
      if (answer === pointsOf(route)) return PASS;
      const mistake = SCORE_MISTAKES.find(({ points }) => points(route) === answer);
      const doubled = multiplierOf(route) > 1 ? ', which is doubled' : '';
      const verdict = `It enters a tile ${plural(route.cells.length, 'time')}${doubled}, so the answer is ${pointsOf(route)}, not ${answer}.`;
      return wrong(mistake?.code ?? 'wrong-score', route, verdict, mistake?.hint ?? howToFollow(route));
    },
  };
}

function aboutRoute(
  board: Board,
  route: Route,
  asked: string,
): Pick<QuestionCase, 'kind' | 'args' | 'title' | 'size' | 'draw'> {
  const size = board.filter((tile) => tile >= 0).length;
  return {
    kind: 'question',
    args: [gridOf(board), route.station.number],
    title: `${asked}, with ${plural(size, 'tile')} on the board`,
    size,
    draw: () =>
      `${drawBoard(board, route.cells)}\n${ARROW_KEY}\n* marks the route of station #${route.station.number}.`,
  };
}

function wrong(code: string, route: Route, verdict: string, hint: string): Verdict {
  return {
    passed: false,
    code,
    message: `The route of station ${route.station.number} ${describeRoute(route)}. ${verdict}`,
    hint,
  };
}

function howToFollow({ station }: Route): string {
  return (
    `Print each cell that you visit, and compare. This car enters ${formatCell(station.cell)} (row, then column) from the ` +
    `${at(SIDE_NAMES, station.side)}. A car that leaves one tile by the south enters the next from the north.`
  );
}
