// One unit is one square. Row y is drawn from -y - 1 to -y, so that the floor is at 0.
import type { JSX } from 'preact';
import { parseShape } from '../notation.js';
import type { Cell } from '../types.js';
import { sizeOf, turned } from './poses.js';

const FACE = 'm.03 .03h.94v.94h-.94z';
const LIT = 'm.03 .03h.94l-.14 .14h-.66v.66l-.14 .14z';
const SHADED = 'm.97 .97h-.94l.14 -.14h.66v-.66l.14 -.14z';
const CROSS = 'm.33 .33l.34 .34m0 -.34l-.34 .34';
/** None is red, which is kept for a refused move. */
const HUES = [190, 28, 270, 218, 322, 52, 135];

function trace(cells: readonly Cell[], outline: string): string {
  return cells.map(({ x, y }) => `M${x} ${-y - 1}${outline}`).join('');
}

/** The same in every rotation, and different for each of the seven smallest pieces. */
export function colorOf(shape: string): string {
  const rotations = [0, 1, 2, 3].map((turns) => turned(shape, turns)).sort();
  const classic = ['####', '###/#..', '###/.#.', '###/..#', '##./.##', '##/##', '.##/##.'];
  const hash = [...rotations.join()].reduce((sum, mark) => (sum * 31 + mark.charCodeAt(0)) % 293, 0);
  return `hsl(${HUES[classic.findIndex((piece) => rotations.includes(piece))] ?? 30 + hash} 85% 60%)`;
}

interface SquaresProps {
  readonly cells: readonly Cell[];
  readonly kind: 'settled' | 'received' | 'last' | 'falling' | 'sample' | 'refused' | 'ghost';
  readonly color?: string;
}

export function Squares({ cells, kind, color }: SquaresProps): JSX.Element | null {
  if (cells.length === 0) return null;
  return (
    <g class={`tetris-${kind}`} style={{ fill: color, color }}>
      <path d={trace(cells, FACE)} />
      {kind !== 'ghost' && <path class="tetris-lit" d={trace(cells, LIT)} />}
      {kind !== 'ghost' && <path class="tetris-shaded" d={trace(cells, SHADED)} />}
      {(kind === 'received' || kind === 'refused') && <path class="tetris-cross" d={trace(cells, CROSS)} />}
    </g>
  );
}

/** A piece by itself, in the middle of a box at least `room` squares wide. */
export function Sample({ shape, room, label }: { shape: string; room: number; label: string }): JSX.Element {
  const { width, height } = sizeOf(shape);
  const side = Math.max(room, width, height) + 0.4;
  const cells = parseShape(shape);
  return (
    <svg viewBox={`${(width - side) / 2} ${(-height - side) / 2} ${side} ${side}`} role="img" aria-label={label}>
      {cells.length > 0 && <Squares cells={cells} kind="sample" color={colorOf(shape)} />}
    </svg>
  );
}
