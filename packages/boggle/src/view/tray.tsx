import type { ComponentChildren, JSX } from 'preact';
import { formatCell } from '../notation.js';
import type { Cell } from '../types.js';

export const PITCH = 100;
const RIM = 22;

type Board = readonly (readonly string[])[];

interface TrayProps {
  readonly board: Board;
  /** It may leave the board, or use a cube twice. */
  readonly path: readonly Cell[];
  /** The cubes to offer as the next step. */
  readonly offered?: (cell: Cell) => boolean;
  readonly isFaulty?: boolean;
  /** Numbers the rows and columns, and leaves room for steps off the board. */
  readonly hasAxes?: boolean;
  readonly marksSpots?: boolean;
  /** How long the path takes to light up. */
  readonly animationMs?: number;
  readonly handlers?: Pick<JSX.SVGAttributes<SVGSVGElement>, `onPointer${'Down' | 'Move' | 'Up' | 'Cancel'}`>;
}

export function cellsOf(board: Board, path: readonly number[] = []): Cell[] {
  const width = board[0]?.length ?? 1;
  return path.map((index) => ({ row: Math.floor(index / width), column: index % width }));
}

export function isSame(a: Cell | undefined, b: Cell): boolean {
  return a?.row === b.row && a.column === b.column;
}

/** The cubes in their tray, with one path lit up. */
export function Tray(props: TrayProps): ComponentChildren {
  const { board, path, offered, isFaulty, hasAxes, marksSpots, animationMs = 0, handlers } = props;
  const [rows, columns] = [board.length, board[0]?.length ?? 0];
  const margin = hasAxes ? PITCH * (marksSpots ? 0.6 : 1) : RIM + 8;
  const centre = (index: number, limit: number): number => (Math.max(-0.8, Math.min(limit - 0.2, index)) + 0.5) * PITCH;
  const points = path.map(({ row, column }) => ({ x: centre(column, columns), y: centre(row, rows) }));
  const cubes = board.flatMap((faces, row) => faces.map((face, column) => ({ face, row, column })));
  const place = ({ row, column }: Cell): string => `translate(${column * PITCH} ${row * PITCH})`;
  const frame = { x: -RIM, y: -RIM, width: columns * PITCH + 2 * RIM, height: rows * PITCH + 2 * RIM, rx: 32 };
  const route = points.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <svg
      class={`boggle-tray${isFaulty ? ' boggle-faulty' : ''}${handlers ? ' boggle-traceable' : ''}`}
      viewBox={`${-margin} ${-margin} ${columns * PITCH + 2 * margin} ${rows * PITCH + 2 * margin}`}
      role="img"
      aria-label={`The cubes, row by row: ${board.map((row) => row.join(' ').toUpperCase()).join('; ')}.`}
      style={{ '--boggle-ms': `${animationMs}ms` }}
      {...handlers}
    >
      <defs>
        <linearGradient id="boggle-plastic" x2="0.4" y2="1">
          <stop stop-color="#35659f" />
          <stop offset="1" stop-color="#1b3a66" />
        </linearGradient>
        <linearGradient id="boggle-shade" x2="0.35" y2="1">
          <stop stop-color="#fff" stop-opacity="0.55" />
          <stop offset="0.5" stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-color="#5a3c10" stop-opacity="0.28" />
        </linearGradient>
      </defs>
      <rect {...frame} y={7 - RIM} fill="#10233f" />
      <rect {...frame} class="boggle-rim" fill="url(#boggle-plastic)" />
      <rect x="-4" y="-4" width={columns * PITCH + 8} height={rows * PITCH + 10} rx="20" fill="#0d1c33" />
      {cubes.map((cube) => {
        const isLit = path.some((cell) => isSame(cell, cube));
        return (
          <g class={`boggle-cube${isLit ? ' boggle-lit' : ''}`} transform={place(cube)}>
            <rect class="boggle-side" x="6" y="12" width="88" height="85" rx="17" />
            <rect
              data-spot={marksSpots ? formatCell(cube) : undefined}
              class="boggle-top"
              x="6"
              y="5"
              width="88"
              height="86"
              rx="17"
            />
            <rect x="6" y="5" width="88" height="86" rx="17" fill="url(#boggle-shade)" />
            <circle class={offered?.(cube) ? 'boggle-face boggle-offered' : 'boggle-face'} cx="50" cy="48" r="38" />
          </g>
        );
      })}
      <polyline key={route} class="boggle-path" points={route} pathLength={1} />
      {cubes.map((cube) => (
        <text class="boggle-letter" transform={place(cube)} x="50" y="66" font-size={cube.face === 'qu' ? 44 : 52}>
          {cube.face === 'qu' ? 'Qu' : cube.face.toUpperCase()}
        </text>
      ))}
      {hasAxes && (
        <g class="boggle-axes">
          {board.map((_, row) => (
            <text x="-42" y={row * PITCH + 58}>
              {row}
            </text>
          ))}
          {board[0]?.map((_, column) => (
            <text x={column * PITCH + 50} y="-34">
              {column}
            </text>
          ))}
        </g>
      )}
      {path.map((cell, step) => {
        const visits = path.slice(0, step).filter((other) => isSame(other, cell)).length;
        const isOff = board[cell.row]?.[cell.column] === undefined;
        const { x = 0, y = 0 } = points[step] ?? {};
        const shift = Math.min(visits, 3) * 21;
        return (
          <g
            class={`boggle-step${isOff || visits > 0 ? ' boggle-stray' : ''}`}
            transform={isOff ? `translate(${x + shift} ${y})` : `translate(${x - 31 + shift} ${y - 32})`}
          >
            <circle r="12" />
            <text y="5">{step + 1}</text>
          </g>
        );
      })}
    </svg>
  );
}
