// The tiles and the pawns. Each is drawn where it ends up, and CSS brings it there from where it was.
import type { VNode } from 'preact';
import { sameCell } from '../notation.js';
import type { MoveView, View } from '../observe.js';
import type { Cell, Shift, Tile } from '../types.js';
import { along, HEADINGS, LAST, moveTo, pathThrough, UNIT } from './geometry.js';
import { Icon } from './icons.js';
import { isFixed, PawnArt, seatStyle, TileArt } from './pieces.js';
import { stepsAlong, type Scene } from './scene.js';

export interface Motion {
  readonly shift: Shift;
  readonly slideMs: number;
  readonly walkMs: number;
}

interface MazeProps {
  readonly view: View;
  readonly scene: Scene;
  readonly motion: Motion | undefined;
  /** The move to mark. */
  readonly move: MoveView | null;
}

export function Maze({ view, scene, motion, move }: MazeProps): VNode {
  const heading = HEADINGS[motion?.shift.side ?? 'top'];
  const style = `--labyrinth-x:${heading.column * UNIT}px;--labyrinth-y:${heading.row * UNIT}px;--labyrinth-slide:${motion?.slideMs ?? 0}ms;--labyrinth-walk:${motion?.walkMs ?? 0}ms`;
  const stepsOf = (cell: Cell): number => (motion ? stepsAlong(motion.shift, cell) : -1);
  const slideOf = (cell: Cell, first: string): string | undefined =>
    stepsOf(cell) === -1 ? undefined : stepsOf(cell) === 0 ? first : 'labyrinth-slides';
  return (
    <g style={style} class={motion && 'labyrinth-moving'} aria-hidden="true">
      {scene.tiles.flatMap((line, row) =>
        line.map((tile, column) => (
          <g transform={moveTo({ row, column })}>
            <g class={slideOf({ row, column }, 'labyrinth-enters')}>
              <MarkedTile view={view} tile={tile} cell={{ row, column }} />
            </g>
          </g>
        )),
      )}
      {motion && (
        <g transform={moveTo(along(motion.shift, LAST + 1))}>
          <g class="labyrinth-leaves">
            <TileArt tile={scene.spare} />
          </g>
        </g>
      )}
      {move && move.path.length > 1 && (
        <g class="labyrinth-trail" style={seatStyle(move.seat)}>
          <path d={pathThrough(move.path)} pathLength={1} />
          <circle r="10" transform={moveTo(move.path[0] ?? move.move.to)} />
        </g>
      )}
      {scene.pawns.map((cell, seat) => {
        const path = motion && move?.seat === seat ? move.path : [cell];
        const walk = path.length > 1 ? `offset-path:path("${pathThrough(path, cell)}")` : undefined;
        return (
          <g class="labyrinth-pawn" transform={moveTo(cell)}>
            <g class={slideOf(path[0] ?? cell, 'labyrinth-wraps')}>
              <g class={walk && 'labyrinth-walks'} style={walk}>
                <g transform={roomFor(scene.pawns, cell, seat)}>
                  <PawnArt seat={seat} />
                </g>
              </g>
            </g>
          </g>
        );
      })}
      {move?.collected && (
        <g transform={`${moveTo(move.move.to)} translate(32 -38)`} style={seatStyle(move.seat)}>
          <g class="labyrinth-found">
            <circle r="26" />
            <Icon name={move.collected} scale={0.9} />
          </g>
        </g>
      )}
    </g>
  );
}

/** Pawns that share a cell stand side by side. */
function roomFor(pawns: readonly Cell[], cell: Cell, seat: number): string | undefined {
  const seats = pawns.flatMap((other, i) => (sameCell(other, cell) ? [i] : []));
  if (seats.length === 1) return undefined;
  const place = seats.indexOf(seat);
  return `translate(${place % 2 ? 20 : -20} ${seats.length === 2 ? 0 : place < 2 ? -18 : 20}) scale(.76)`;
}

/** A tile, with the home that is painted on it and a ring for whoever is heading for it. The spare has no cell. */
export function MarkedTile({ view, tile, cell }: { view: View; tile: Tile; cell?: Cell }): VNode {
  const owner = view.pawns.findIndex(({ home }) => cell && sameCell(home, cell));
  const seeker = view.pawns.findIndex(({ treasures: [next] }, seat) =>
    next ? next === tile.treasure : seat === owner,
  );
  return (
    <>
      <TileArt tile={tile} fixed={cell && isFixed(cell)}>
        {owner !== -1 && (
          <g style={seatStyle(owner)}>
            <path class="labyrinth-body" d="M0-22l23 20h-6v23h-34v-23h-6z" />
            <text class="labyrinth-digit" y="5" font-size="22">
              {owner}
            </text>
          </g>
        )}
      </TileArt>
      {seeker !== -1 && (
        <g class="labyrinth-target" style={seatStyle(seeker)}>
          <circle r="37" fill="none" stroke="#fff" stroke-width="11" />
          <circle r="37" fill="none" stroke="var(--labyrinth-seat)" stroke-width="6" />
          <circle class="labyrinth-body" cx="-31" cy="-31" r="15" />
          <text class="labyrinth-digit" x="-31" y="-31" font-size="22">
            {seeker}
          </text>
        </g>
      )}
    </>
  );
}
