import type { BoardProps } from '@ludus/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMove, parseMove } from '../notation.js';
import type { View } from '../observe.js';
import { useAim, type Aiming } from './aim.js';
import { keyOf, translate, VIEW_BOX } from './geometry.js';
import { Marks } from './marks.js';
import { Network } from './network.js';
import { Patch, seatStyle, Table, Tile } from './pieces.js';
import { count } from './words.js';

export function Board({ view, previous, animationMs, names, fault, input, marksSpots }: BoardProps<View>): JSX.Element {
  const { turn } = view;
  const send = turn !== null && input?.seats.includes(turn) ? (text: string) => input.send(turn, text) : undefined;
  const aim = useAim(view, send);
  const [picked, pick] = useState<number>();
  const trial = aim?.isLegal ? aim.move : undefined;
  const pickUnder = ({ target }: PointerEvent): void => {
    const station = (target as Element).closest('[data-station]')?.getAttribute('data-station');
    pick(station ? Number(station) - 1 : undefined);
  };
  return (
    <div
      class={`cablecars-view ${marksSpots ? 'cablecars-small' : ''}`}
      style={{ '--cablecars-time': `${animationMs}ms` }}
    >
      <div class="cablecars-table">
        <svg
          class={`cablecars-board ${trial ? 'cablecars-ready' : ''}`}
          viewBox={VIEW_BOX}
          role={aim ? 'application' : 'img'}
          aria-label={`Cable Cars board. Tiles: ${view.tiles.map(formatMove).join(' ') || 'none'}.`}
          tabindex={aim ? 0 : -1}
          onPointerOver={pickUnder}
          onPointerOut={({ pointerType }) => pointerType !== 'touch' && pick(undefined)}
          {...aim?.handlers}
        >
          <Table />
          <g style={seatStyle(turn ?? -1)}>
            {aim?.places.map((place) => (
              <Patch key={keyOf(place)} on={place} class="cablecars-legal" />
            ))}
          </g>
          <Network view={view} previous={previous} trial={trial} picked={picked} />
          {aim?.move && <Patch on={aim.move} class={`cablecars-cursor ${trial ? '' : 'cablecars-barred'}`} />}
          {fault?.attempted !== undefined && <Refused text={fault.attempted} />}
          {marksSpots && <Marks />}
        </svg>
        <Hands view={view} names={names} aim={aim} />
      </div>
      <p class="cablecars-hint" aria-live={aim ? 'polite' : 'off'}>
        {routeHint(view, names, picked) ?? (aim ? moveHint(view, aim) : 'Point at a station to follow its route.')}
      </p>
    </div>
  );
}

function routeHint({ routes }: View, names: readonly string[], station = -1): string | undefined {
  const route = routes[station];
  if (!route) return undefined;
  const endings = {
    open: 'and still open',
    station: `for ${count(route.points, 'point')}`,
    power: `doubled to ${route.points} points`,
  };
  const length = count(route.cells.length, 'tile');
  return `Station ${station + 1} (${names[route.owner] ?? 'no owner'}): ${length}, ${endings[route.end]}.`;
}

function moveHint({ ways, forced }: View, { tile, move, places, isLegal, byTouch }: Aiming): string {
  if (places.length === 0) return 'Your tile fits nowhere this way round. Turn it with R.';
  if (move && !isLegal) return `${tile} cannot go on ${keyOf(move)}.`;
  if (move) return `${byTouch ? 'Tap again to place' : 'Place'} ${tile} on ${keyOf(move)}.`;
  const start = forced ? 'Every move makes a one-tile route. ' : '';
  return `${start}Pick a marked cell. Keys: arrows, ${ways.length > 1 ? 'R to turn, ' : ''}Enter.`;
}

function Hands({ view, names, aim }: { view: View; names: readonly string[]; aim: Aiming | undefined }): JSX.Element {
  return (
    <div class="cablecars-hands" style={{ '--cablecars-players': String(view.hands.length) }}>
      {view.hands.map((held, seat) => {
        const turning = seat === view.turn ? aim : undefined;
        const name = turning?.tile ?? held;
        return (
          <div
            key={seat}
            class={`cablecars-hand ${seat === view.turn ? 'cablecars-next' : ''}`}
            style={seatStyle(seat)}
          >
            <svg viewBox="-50 -50 100 100" role="img" aria-label={`${names[seat] ?? seat} holds ${name || 'no tile'}`}>
              <g key={turning?.turns} class={turning?.turns ? 'cablecars-spin' : ''}>
                {name ? <Tile name={name} /> : <Patch class="cablecars-cell" />}
              </g>
            </svg>
            <span>
              <b>{seat}</b> {name}
            </span>
          </div>
        );
      })}
      <div class="cablecars-pile">
        {aim && (
          <button onClick={aim.rotate} disabled={view.ways.length < 2}>
            Turn
          </button>
        )}
        <span>{view.pileSize} in pile</span>
      </div>
    </div>
  );
}

function Refused({ text }: { text: string }): JSX.Element | null {
  const move = parseMove(text);
  if (!move) return null;
  return (
    <g transform={translate(move)} class="cablecars-refused" pointer-events="none">
      <Tile name={move.tile} />
      <Patch class="cablecars-stain" />
      <circle cx={32} cy={-32} r={18} />
      <path class="cablecars-cross" d="M25-39l14 14m0-14-14 14" />
    </g>
  );
}
