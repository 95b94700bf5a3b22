// The things that the board and a stage's question are both drawn from.
import type { ComponentChildren, VNode } from 'preact';
import type { Cell, Tile } from '../types.js';
import { arrowCell, framed, INDEXES, moveTo } from './geometry.js';
import { Icon } from './icons.js';

const MORTAR = [-37.5, -25, -12.5, 0, 12.5, 25, 37.5, 50]
  .map((y, course) => {
    const joints = course % 2 ? [-25, 0, 25] : [-37, -12, 12, 37];
    return `M-49 ${y}h98${joints.map((x) => `M${x} ${y}v-12`).join('')}`;
  })
  .join('');

/** A corridor's outline. The floor starts lower and further right than the cut, which leaves the walls' faces showing. */
function corridor(openings: string, top: number, left: number): string {
  const reach = (side: string, closed: number, open: number): number => (openings.includes(side) ? open : closed);
  const [north, east, south, west] = [
    reach('N', top, -49),
    reach('E', 25, 49),
    reach('S', 25, 49),
    reach('W', left, -49),
  ];
  return `M${left} ${top}V${north}H25V${top}H${east}V25H25V${south}H${left}V25H${west}V${top}z`;
}

export function seatStyle(seat: number): string {
  return `--labyrinth-seat:var(--seat-${seat});--labyrinth-on:var(--on-seat-${seat});`;
}

export function TileArt({
  tile,
  fixed,
  children,
}: {
  tile: Tile;
  fixed?: boolean;
  children?: ComponentChildren;
}): VNode {
  const { openings, treasure } = tile;
  return (
    <g class={fixed ? 'labyrinth-tile labyrinth-fixed' : 'labyrinth-tile'}>
      {treasure && <title>{treasure}</title>}
      <rect class="labyrinth-wall" x="-49" y="-49" width="98" height="98" rx="6" />
      <path class="labyrinth-mortar" d={MORTAR} />
      <path class="labyrinth-bevel" d="M-47.5 43v-86q0-4.5 4.5-4.5h86" />
      <path class="labyrinth-face" d={corridor(openings, -28, -27)} />
      <path class="labyrinth-shade" d={corridor(openings, -21, -25)} />
      <path class="labyrinth-floor" d={corridor(openings, -16, -21)} />
      {children}
      {treasure && <Icon name={treasure} scale={1.22} />}
    </g>
  );
}

export function isFixed({ row, column }: Cell): boolean {
  return row % 2 === 0 && column % 2 === 0;
}

/** The wooden tray, with the numbers of the rows and columns that have no arrow to carry them. */
export function Frame({ arrows }: { arrows?: boolean }): VNode {
  return (
    <g aria-hidden="true">
      <rect class="labyrinth-frame" x="-118" y="-118" width="836" height="836" rx="30" />
      <rect class="labyrinth-inlay" x="-111" y="-111" width="822" height="822" rx="24" />
      <rect class="labyrinth-well" x="-55" y="-55" width="710" height="710" rx="10" />
      {INDEXES.filter((index) => !arrows || index % 2 === 0).flatMap((index) =>
        (['top', 'left'] as const).map((side) => (
          <text class="labyrinth-number" transform={moveTo(arrowCell({ side, index }))}>
            {index}
          </text>
        )),
      )}
    </g>
  );
}

export function PawnArt({ seat }: { seat: number }): VNode {
  return (
    <g style={seatStyle(seat)}>
      <ellipse cx="3" cy="27" rx="27" ry="9" fill="#0006" />
      <path class="labyrinth-body" d="M-9-15a15 15 0 1 1 18 0q4 20 15 35q2 10-24 10t-24-10q11-15 15-35z" />
      <ellipse cx="-5" cy="-32" rx="5" ry="4" fill="#fff9" />
      <text class="labyrinth-digit" y="11" font-size="27">
        {seat}
      </text>
    </g>
  );
}

/** Marks what was refused. */
export function Cross({ cell }: { cell: Cell }): VNode {
  return (
    <g class="labyrinth-refused" transform={moveTo(framed(cell))}>
      <circle r="25" />
      <path d="M-10-10l20 20m0-20l-20 20" />
    </g>
  );
}
