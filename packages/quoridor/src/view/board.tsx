import type { BoardProps } from '@ludus/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMove, formatSquare, formatWall, parseMove } from '../notation.js';
import type { PawnView, View } from '../observe.js';
import { useAim, type Aim, type Turn } from './aim.js';
import { lineThrough, MIDDLE, middleOf, pointOf, translate } from './geometry.js';
import { Marks } from './marks.js';
import { Cross, Patch, Pawn, seatStyle, Table, viewBoxOf, WallPiece } from './pieces.js';
import { count } from './words.js';

export function Board({ view, previous, animationMs, fault, input, marksSpots }: BoardProps<View>): JSX.Element {
  const [showsPaths, showPaths] = useState(false);
  const turn = turnOf(view, input);
  const { aim, byTouch, handlers } = useAim(turn);
  const { pawns, lastMove } = view;
  const margins = { x: pawns.length > 2 ? 140 : 90, y: 140 };
  return (
    <div class="quoridor-view" style={{ '--quoridor-time': `${animationMs}ms` }}>
      <svg
        class={`quoridor-board ${aim && turn?.legal.includes(formatMove(aim)) ? 'quoridor-ready' : ''}`}
        viewBox={viewBoxOf(margins)}
        role={turn ? 'application' : 'img'}
        aria-label={summaryOf(view)}
        tabindex={turn ? 0 : -1}
        {...handlers}
      >
        <Table margins={margins} />
        {pawns.map((pawn, seat) => (
          <Side key={seat} pawn={pawn} seat={seat} angle={(seat * 360) / pawns.length} />
        ))}
        {lastMove?.move.kind === 'pawn' && (
          <g style={seatStyle(lastMove.seat)}>
            <Patch on={lastMove.from} class="quoridor-trail" />
            <Patch on={lastMove.move.to} class="quoridor-trail" />
          </g>
        )}
        {showsPaths &&
          pawns.map(({ path }, seat) => (
            <Path key={seat} path={path} seat={seat} shift={(seat - (pawns.length - 1) / 2) * 16} />
          ))}
        {view.walls.map(({ wall, placed }) => {
          const marks = placed?.move === view.movesPlayed ? `quoridor-last ${previous ? 'quoridor-drop' : ''}` : '';
          return <WallPiece key={formatWall(wall)} wall={wall} seat={placed?.seat} class={marks} />;
        })}
        <Pawns view={view} previous={previous} />
        {turn && <Choices turn={turn} aim={aim} seat={view.turn ?? 0} />}
        {fault?.attempted !== undefined && <Refused text={fault.attempted} />}
        {marksSpots && <Marks />}
      </svg>
      {!marksSpots && (
        <div class="quoridor-bar">
          {input && <p aria-live="polite">{turn && hintFor(turn, aim, byTouch)}</p>}
          {turn?.legal.includes('pass') && <button onClick={() => turn.send('pass')}>Pass</button>}
          <button aria-pressed={showsPaths} onClick={() => showPaths(!showsPaths)}>
            Shortest paths
          </button>
        </div>
      )}
    </div>
  );
}

function turnOf({ turn, pawns, legal, movesPlayed }: View, input: BoardProps['input']): Turn | undefined {
  const pawn = pawns[turn ?? -1];
  if (turn === null || !pawn || !input?.seats.includes(turn)) return undefined;
  const send = (text: string): void => input.send(turn, text);
  return { number: movesPlayed, pawn: pawn.square, hasWalls: pawn.wallsLeft > 0, legal, send };
}

function summaryOf({ pawns, walls }: View): string {
  const places = pawns.map(
    (pawn, seat) => `Pawn ${seat} is on ${formatSquare(pawn.square)}, heading for ${pawn.goalName}.`,
  );
  return `Quoridor board. ${places.join(' ')} Walls: ${walls.map(({ wall }) => formatWall(wall)).join(', ') || 'none'}.`;
}

function hintFor({ legal, hasWalls }: Turn, aim: Aim | undefined, byTouch = false): string {
  if (legal.includes('pass')) return 'You have no move, so you must pass.';
  if (!aim)
    return hasWalls ? 'Pick a dot or a groove. Keys: arrows, W for a wall, Enter.' : 'Pick a dot. Keys: arrows, Enter.';
  const text = formatMove(aim);
  if (aim.kind === 'pawn') return legal.includes(text) ? `Move to ${text}.` : `You cannot move to ${text}.`;
  if (!legal.includes(text)) return `A wall cannot go at ${text}.`;
  return byTouch ? `Tap again to place ${text}.` : `Place the wall ${text}.`;
}

/** A seat's rack of walls, and its goal line opposite: drawn as for the bottom seat, then turned. */
function Side({ pawn, seat, angle }: { pawn: PawnView; seat: number; angle: number }): JSX.Element {
  return (
    <g transform={`translate(${MIDDLE} ${MIDDLE}) rotate(${angle})`} style={seatStyle(seat)}>
      <rect class="quoridor-goal" x={-441} y={-455} width={882} height={9} rx={4} />
      <rect class="quoridor-grooves" x={-441} y={488} width={882} height={40} rx={20} />
      <g transform={`translate(-421 508) rotate(${-angle}) scale(.62)`}>
        <Pawn label={seat} />
      </g>
      {Array.from({ length: pawn.wallsLeft }, (_, i) => (
        <rect key={i} class="quoridor-plank quoridor-spare" x={-384 + i * 81} y={500} width={72} height={16} rx={4} />
      ))}
    </g>
  );
}

function Path({ path, seat, shift }: { path: PawnView['path']; seat: number; shift: number }): JSX.Element | null {
  const end = path.at(-1);
  if (!end || path.length < 2) return null;
  const { x, y } = pointOf(end);
  return (
    <g class="quoridor-path" style={seatStyle(seat)}>
      <title>{`Pawn ${seat}: ${count(path.length - 1, 'step')}`}</title>
      <polyline class="quoridor-casing" points={lineThrough(path, shift)} />
      <polyline points={lineThrough(path, shift)} />
      <circle cx={x + shift} cy={y + shift} r={22} />
      <text x={x + shift} y={y + shift}>
        {path.length - 1}
      </text>
    </g>
  );
}

function Pawns({ view, previous }: { view: View; previous: View | undefined }): JSX.Element {
  return (
    <g>
      {view.pawns.map(({ square }, seat) => {
        const [to, from] = [pointOf(square), pointOf(previous?.pawns[seat]?.square ?? square)];
        const hop = { '--quoridor-x': `${from.x - to.x}px`, '--quoridor-y': `${from.y - to.y}px` };
        const hasMoved = from.x !== to.x || from.y !== to.y;
        return (
          <g key={`${seat} ${formatSquare(square)}`} transform={translate(to)} style={seatStyle(seat)}>
            <g class={hasMoved ? 'quoridor-hop' : ''} style={hop}>
              {view.winner === seat && <circle class="quoridor-winner" r={48} />}
              <Pawn label={seat} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

function Choices({ turn, aim, seat }: { turn: Turn; aim: Aim | undefined; seat: number }): JSX.Element {
  const steps = turn.legal.map(parseMove).flatMap((move) => (move?.kind === 'pawn' ? [move.to] : []));
  const barred = aim && turn.legal.includes(formatMove(aim)) ? '' : 'quoridor-barred';
  return (
    <g style={seatStyle(seat)} pointer-events="none">
      {steps.map((to) => (
        <circle key={formatSquare(to)} class="quoridor-dot" transform={translate(pointOf(to))} r={14} />
      ))}
      {aim?.kind === 'pawn' && <Patch on={aim.to} class={`quoridor-cursor ${barred}`} />}
      {aim?.kind === 'wall' && <WallPiece wall={aim.wall} class={`quoridor-preview ${barred}`} />}
      {aim?.kind === 'wall' && barred && <Cross transform={`${translate(middleOf(aim.wall))} scale(.8)`} />}
    </g>
  );
}

function Refused({ text }: { text: string }): JSX.Element | null {
  const move = parseMove(text);
  if (!move || move.kind === 'pass') return null;
  return (
    <g class="quoridor-refused" pointer-events="none">
      {move.kind === 'wall' ? <WallPiece wall={move.wall} /> : <Patch on={move.to} class="quoridor-cursor" />}
      <Cross transform={translate(move.kind === 'wall' ? middleOf(move.wall) : pointOf(move.to))} />
    </g>
  );
}
