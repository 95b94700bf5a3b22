import type { BoardProps } from '@ludus/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatCell, formatMove, formatShift, parseMove, sameCell } from '../notation.js';
import type { View } from '../observe.js';
import type { Cell, Move, Shift, Tile } from '../types.js';
import { Arrow, Arrows, sameShift } from './arrows.js';
import { Choices, type Choice } from './choices.js';
import { along, ARROWS, arrowCell, CELLS, framed, LAST, moveTo, pathThrough, VIEW_BOX } from './geometry.js';
import { Marks } from './marks.js';
import { MarkedTile, Maze, type Motion } from './maze.js';
import { Targets } from './panel.js';
import { Cross, Frame, isFixed, seatStyle, TileArt } from './pieces.js';
import { endsOf, pushed, sceneOf, turned, type Scene } from './scene.js';
import { SPARE } from './spots.js';

const PREVIEW_MS = 280;

/** What a person has chosen so far on the turn after `movesPlayed` moves. */
interface Draft {
  readonly movesPlayed: number;
  readonly openings: string;
  readonly shift?: Shift;
  /** The last arrow that was tried, even if it was then taken back. */
  readonly tried?: Shift;
}

export function Board({ view, previous, animationMs, names, fault, input, marksSpots }: BoardProps<View>): VNode {
  const { movesPlayed, turn, lastMove } = view;
  const [kept, setDraft] = useState<Draft>();
  const seat = turn !== null && input?.seats.includes(turn) ? turn : undefined;
  const acting = seat !== undefined;
  const draft = acting && kept?.movesPlayed === movesPlayed ? kept : { movesPlayed, openings: view.spare.openings };
  const { shift, openings } = draft;
  const refused = fault?.attempted && !shift ? parseMove(fault.attempted) : undefined;

  // A refused walk makes sense only on the board as its shift would have left it.
  const push = shift ? { shift, openings } : acting ? undefined : refused;
  const ends = push ? endsOf(view, push.shift, push.openings) : [];
  const shown = ends.length > 0 ? push : undefined;
  const scene = shown ? pushed(sceneOf(view), shown.shift, shown.openings) : sceneOf(view);
  const spare = shown ? scene.spare : { ...view.spare, openings };

  let motion: Motion | undefined;
  if (shift) motion = { shift, slideMs: PREVIEW_MS, walkMs: 0 };
  else if (previous && lastMove && !shown && !draft.tried) {
    const seen = kept?.movesPlayed === movesPlayed - 1 && sameShift(lastMove.move.shift, kept.shift);
    motion = { shift: lastMove.move.shift, slideMs: seen ? 0 : animationMs * 0.4, walkMs: animationMs * 0.5 };
  }

  const turnSpare = (): void => setDraft({ ...draft, openings: turned(openings) });
  const goBack = (): void => setDraft({ ...draft, shift: undefined });
  function onKeyDown(event: KeyboardEvent): void {
    if (!acting || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key.toLowerCase() === 'r') turnSpare();
    else if (shift && (event.key === 'Escape' || event.key === 'Backspace')) goBack();
    else return;
    event.preventDefault();
  }

  const open = ARROWS.filter((arrow) => endsOf(view, arrow, openings).length > 0);
  const pawn = turn === null ? undefined : scene.pawns[turn];
  const spareArt = (
    <svg viewBox="-52 -52 104 104" role="img" aria-label={`The spare: ${describeTile(spare)}`}>
      <MarkedTile view={view} tile={spare} />
    </svg>
  );

  return (
    <div class={marksSpots ? 'labyrinth labyrinth-small' : 'labyrinth'} onKeyDown={onKeyDown} tabindex={-1}>
      <svg class="labyrinth-board" viewBox={VIEW_BOX} role="group" aria-label="The maze">
        <Frame arrows />
        <g style={seatStyle((shown ? turn : lastMove?.seat) ?? 0)}>
          <Arrows used={shown?.shift ?? lastMove?.move.shift} banned={view.banned} />
        </g>
        <Maze
          key={`${movesPlayed} ${shift ? formatShift(shift) : ''}`}
          view={view}
          scene={scene}
          motion={motion}
          move={shown ? null : lastMove}
        />
        {shown && <Shadow except={ends} />}
        {refused && <Refused move={refused} ends={ends} pawn={pawn} />}
        {acting && (
          <Choices
            key={`choices ${movesPlayed} ${shift ? openings : ''}`}
            first={
              shift
                ? ends.findIndex((end) => pawn && sameCell(end, pawn))
                : open.findIndex((arrow) => sameShift(arrow, draft.tried))
            }
            choices={
              shift
                ? ends.map((to) =>
                    endChoice(scene, to, seat, () => input?.send(seat, formatMove({ shift, openings, to }))),
                  )
                : open.map((arrow) =>
                    arrowChoice(arrow, spare, () => setDraft({ ...draft, shift: arrow, tried: arrow })),
                  )
            }
          />
        )}
        {marksSpots && <Marks />}
      </svg>
      <div class="labyrinth-panel">
        <div class="labyrinth-spare">
          <small>{shown ? 'Pushed out' : 'Spare'}</small>
          <div data-spot={marksSpots && SPARE} onClick={acting && !shift ? turnSpare : undefined}>
            {spareArt}
          </div>
          {acting && (
            <span>
              <button type="button" onClick={turnSpare} aria-label="Turn the spare" aria-keyshortcuts="R">
                Turn
              </button>
              {shift && (
                <button type="button" onClick={goBack} aria-keyshortcuts="Escape">
                  Back
                </button>
              )}
            </span>
          )}
        </div>
        {!marksSpots && <Targets view={view} names={names} />}
      </div>
      <p class="labyrinth-hint" aria-live="polite">
        {acting && (shift ? 'Pick a lit cell to end on, or go back (Esc).' : 'Turn the spare (R), then pick an arrow.')}
        {!acting &&
          shown &&
          `After ${formatShift(shown.shift)}-${shown.openings}, the pawn can reach only the lit cells.`}
      </p>
    </div>
  );
}

function describeTile({ openings, treasure }: Tile): string {
  return `open ${openings}${treasure ? `, with the ${treasure}` : ''}`;
}

function Shadow({ except }: { except: readonly Cell[] }): VNode {
  const squares = CELLS.filter((cell) => !except.some((other) => sameCell(other, cell))).map(
    (cell) => `${pathThrough([cell])}m-50-50h100v100h-100z`,
  );
  return <path class="labyrinth-shadow" d={squares.join('')} />;
}

function Lit(): VNode {
  return <rect class="labyrinth-lit" x="-45" y="-45" width="90" height="90" rx="9" />;
}

function arrowChoice(shift: Shift, spare: Tile, pick: () => void): Choice {
  const cell = arrowCell(shift);
  const art = (
    <>
      <rect x="-48" y="-48" width="96" height="96" fill="transparent" />
      <Arrow shift={shift} kind="open" />
      <g class="labyrinth-ghost" transform="scale(.58)">
        <rect class="labyrinth-focus" x="-53" y="-53" width="106" height="106" rx="9" />
        <TileArt tile={spare} />
      </g>
    </>
  );
  return {
    cell,
    label: `Push in at ${shift.side} ${shift.index}`,
    art,
    lane: [along(shift, -0.5), along(shift, LAST + 0.5)],
    pick,
  };
}

function endChoice({ tiles, pawns }: Scene, cell: Cell, seat: number, pick: () => void): Choice {
  const treasure = tiles[cell.row]?.[cell.column]?.treasure;
  const stays = sameCell(cell, pawns[seat] ?? cell);
  const art = (
    <g style={seatStyle(seat)}>
      <Lit />
      {!treasure && !isFixed(cell) && !pawns.some((pawn) => sameCell(pawn, cell)) && (
        <circle class="labyrinth-body" r="10" />
      )}
      <rect class="labyrinth-ghost labyrinth-focus" x="-45" y="-45" width="90" height="90" rx="9" />
    </g>
  );
  return {
    cell,
    label: `${stays ? 'Stay on' : 'Walk to'} ${formatCell(cell)}${treasure ? `, ${treasure}` : ''}`,
    art,
    pick,
  };
}

/** `ends` is empty if the push itself was refused, and then the spare is drawn as the move had it. */
function Refused({ move, ends, pawn }: { move: Move; ends: readonly Cell[]; pawn: Cell | undefined }): VNode {
  const { shift, openings, to } = move;
  if (ends.length === 0 || !pawn)
    return (
      <g aria-hidden="true">
        <path class="labyrinth-wrong-way" d={pathThrough([arrowCell(shift), framed(along(shift, LAST))])} />
        <g transform={`${moveTo(arrowCell(shift))} scale(.56)`}>
          <rect x="-58" y="-58" width="116" height="116" rx="12" fill="var(--danger)" />
          <TileArt tile={{ openings, treasure: null }} />
        </g>
        <Cross cell={along(shift, 0)} />
      </g>
    );
  return (
    <g aria-hidden="true">
      {ends.map((cell) => (
        <g transform={moveTo(cell)}>
          <Lit />
        </g>
      ))}
      <path class="labyrinth-wrong-way" d={pathThrough([pawn, framed(to)])} />
      <Cross cell={to} />
    </g>
  );
}
