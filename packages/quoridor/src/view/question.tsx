import type { QuestionProps } from '@ludus/core';
import type { JSX } from 'preact';
import { BOARD_SIZE, formatSquare, formatWall, isWithin, sameSquare } from '../notation.js';
import type { Square, Wall } from '../types.js';
import { lineThrough, pointOf, translate } from './geometry.js';
import { Marks } from './marks.js';
import { Cross, Patch, Pawn, seatStyle, Table, viewBoxOf, WallPiece } from './pieces.js';
import { count } from './words.js';

const MARGINS = { x: 90, y: 90 };
const MOST_DRAWN = 200;

export function Question({ name, args, answer, marksSpots }: QuestionProps): JSX.Element {
  const [walls, start, end] = args as readonly [Wall[], Square, Square?];
  const squares = answer as readonly Square[] | undefined;
  const drawn = squares?.slice(0, MOST_DRAWN) ?? [];
  const isPath = name === 'shortestPath';
  const caption = marksSpots && !squares ? 'The board, with its walls.' : captionOf(squares, isPath);
  return (
    <div class="quoridor-view quoridor-question" style={seatStyle(0)}>
      <svg class="quoridor-board" viewBox={viewBoxOf(MARGINS)} role="img" aria-label={caption}>
        <Table margins={MARGINS} />
        {drawn.map((square, i) => isWithin(square, BOARD_SIZE) && <Patch key={i} on={square} class="quoridor-trail" />)}
        {walls.map((wall) => (
          <WallPiece key={formatWall(wall)} wall={wall} class="quoridor-plain" />
        ))}
        <g class="quoridor-path">
          {(isPath ? [drawn] : drawn.map((square) => [start, square])).map((line, i) => (
            <g key={i}>
              <polyline class="quoridor-casing" points={lineThrough(line)} />
              <polyline points={lineThrough(line)} />
            </g>
          ))}
          {drawn.map((square, i) => (
            <g key={i} transform={translate(pointOf(square))}>
              <circle r={isPath ? 22 : 16} />
              {isPath && <text>{i}</text>}
            </g>
          ))}
        </g>
        {drawn.map(
          (square, i) => !isWithin(square, BOARD_SIZE) && <Cross key={i} transform={translate(pointOf(square))} />,
        )}
        <g transform={translate(pointOf(start))}>
          <Pawn label="S" />
        </g>
        {end && !sameSquare(start, end) && (
          <g transform={translate(pointOf(end))} style={seatStyle(1)}>
            <Pawn label="E" />
          </g>
        )}
        {marksSpots && <Marks />}
      </svg>
      {!marksSpots && (
        <div class="quoridor-bar">
          <p>{caption}</p>
        </div>
      )}
    </div>
  );
}

function captionOf(squares: readonly Square[] | undefined, isPath: boolean): string {
  if (!squares) return 'No answer.';
  if (squares.length === 0) return isPath ? 'An empty list: no path.' : 'An empty list: no neighbors.';
  const off = squares.find((square) => !isWithin(square, BOARD_SIZE));
  return [
    `${count(squares.length, 'square')}.`,
    squares.length > MOST_DRAWN ? ` The first ${MOST_DRAWN} are drawn.` : '',
    off ? ` ${formatSquare(off)} is off the board.` : '',
  ].join('');
}
