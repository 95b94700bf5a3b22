import type { JSX } from 'preact';
import type { View } from '../observe.js';
import type { Move } from '../types.js';
import { gateKey, gateOf, keyOf, lineFrom, translate } from './geometry.js';
import { Car, Patch, seatStyle, Station, Tile, type Paint } from './pieces.js';
import { justCompleted } from './words.js';

interface NetworkProps {
  readonly view: View;
  readonly previous: View | undefined;
  /** A tile that is being tried out: the routes are painted as if it lay there. */
  readonly trial: Move | undefined;
  /** The station, from 0, whose route alone stands out. */
  readonly picked: number | undefined;
}

// The tile lands, then the paint runs along the new track, and then the cars arrive.
const RUN_START = 0.25;
const RUN_LENGTH = 0.45;

/** The tiles, stations, routes and cars. */
export function Network({ view, previous, trial, picked }: NetworkProps): JSX.Element {
  const laid = trial ? [...view.tiles, trial] : view.tiles;
  const tiles = new Map(laid.map((move) => [keyOf(move), move.tile]));
  const paints = new Map<string, Paint>();
  const lines = view.routes.map((route, station) => {
    const { gates, end } = lineFrom(tiles, station);
    const before = previous?.routes[station]?.cells.length ?? route.cells.length;
    const added = route.cells.length - before;
    const faint = picked !== undefined && picked !== station;
    gates.forEach((gate, i) => {
      const length = RUN_LENGTH / added;
      const run =
        i >= before && i < route.cells.length ? { start: RUN_START + (i - before) * length, length } : undefined;
      paints.set(gateKey(gate), { seat: route.owner, faint, run });
    });
    return { route, station, end, arrival: added > 0 ? 'cablecars-arrive' : '' };
  });
  const last = view.tiles.at(-1);
  const scored = justCompleted(view);
  return (
    <g>
      {laid.map((move) => (
        <g key={keyOf(move)} transform={translate(move)} class={move === trial ? 'cablecars-trial' : 'cablecars-laid'}>
          <g class={previous && move === last ? 'cablecars-drop' : ''}>
            <Tile name={move.tile} paintOf={(side) => paints.get(gateKey({ ...move, side }))} />
          </g>
        </g>
      ))}
      {last && (
        <g style={seatStyle((view.tiles.length - 1) % view.hands.length)}>
          <Patch on={last} class="cablecars-last" />
        </g>
      )}
      {lines.map(({ route: { owner, end, points }, station }) => (
        <Station
          key={station}
          station={station}
          seat={owner}
          label={owner < 0 ? '' : owner}
          points={end === 'open' || owner < 0 ? undefined : points}
        />
      ))}
      {lines.map(
        ({ route, station, end, arrival }) =>
          route.owner >= 0 &&
          route.cells.length > 0 &&
          route.end !== 'station' && (
            <g key={`${station} ${route.cells.length}`} class={arrival}>
              <Car gate={end} seat={route.owner} label={route.owner} />
            </g>
          ),
      )}
      {lines.map(
        ({ route, station, arrival }) =>
          scored.includes(route) && (
            <g key={station} transform={translate(gateOf(station))} style={seatStyle(route.owner)}>
              <g class={`cablecars-gain ${arrival}`}>
                <rect class="cablecars-house" x={-39} y={-23} width={78} height={46} rx={23} />
                <text>+{route.points}</text>
              </g>
            </g>
          ),
      )}
    </g>
  );
}
