import type { QuestionProps } from '@ludus/core';
import type { JSX } from 'preact';
import { STATION_COUNT } from '../notation.js';
import { gateKey, keyOf, lineFrom, PLACES, translate, VIEW_BOX } from './geometry.js';
import { Marks } from './marks.js';
import { Car, Station, Table, Tile } from './pieces.js';

/** Both questions are about one route, so the picture is the same and only the caption differs. */
export function Question({ args, answer, marksSpots }: QuestionProps): JSX.Element {
  const [grid, station] = args as readonly [string[][], number];
  const laid = PLACES.map((place) => ({ ...place, tile: grid[place.row]?.[place.column] ?? '' })).filter(
    ({ tile }) => tile,
  );
  const { gates, end } = lineFrom(new Map(laid.map((move) => [keyOf(move), move.tile])), station - 1);
  const lit = new Set(gates.map(gateKey));
  const isWaiting = marksSpots && answer === undefined;
  const caption = isWaiting ? `Station ${station}` : `Station ${station}: ${wordsFor(answer)}`;
  return (
    <div class="cablecars-view cablecars-question">
      <svg class="cablecars-board" viewBox={VIEW_BOX} role="img" aria-label={caption}>
        <Table />
        {laid.map((move) => (
          <g key={keyOf(move)} transform={translate(move)}>
            <Tile
              name={move.tile}
              paintOf={(side) => (lit.has(gateKey({ ...move, side })) ? { seat: 0 } : undefined)}
            />
          </g>
        ))}
        {Array.from({ length: STATION_COUNT }, (_, i) => (
          <Station key={i} station={i} seat={i + 1 === station ? 0 : -1} label={i + 1 === station ? 'S' : ''} />
        ))}
        <Car gate={end} seat={0} label="" />
        {!isWaiting &&
          gates.map(({ side, ...place }, i) => (
            <g key={i} class="cablecars-points" transform={`${translate(place)} ${countShift(side)} scale(.7)`}>
              <circle r={21} />
              <text>{i + 1}</text>
            </g>
          ))}
        {marksSpots && <Marks />}
      </svg>
      {!marksSpots && <p class="cablecars-hint">{caption}</p>}
    </div>
  );
}

/** Puts a step's number just inside the side by which the car enters. */
const countShift = (side: number): string => `rotate(${side * 90}) translate(-18 -36) rotate(${-side * 90})`;

function wordsFor(answer: unknown): string {
  if (typeof answer === 'number') return `a score of ${answer}`;
  if (typeof answer === 'boolean') return answer ? 'complete' : 'not complete';
  return 'no answer';
}
