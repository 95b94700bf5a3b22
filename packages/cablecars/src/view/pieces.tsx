import type { JSX } from 'preact';
import { curveOf, facing, gateOf, keyOf, LANE, PLACES, SIDES, translate, type Gate, type Place } from './geometry.js';

export function seatStyle(seat: number): Record<string, string> {
  return seat < 0
    ? { '--cablecars-seat': '#77828a', '--cablecars-on-seat': '#fff' }
    : { '--cablecars-seat': `var(--seat-${seat})`, '--cablecars-on-seat': `var(--on-seat-${seat})` };
}

/** The shape of a cell, round the origin or at the given place. */
export function Patch({ on, class: name }: { on?: Place; class: string }): JSX.Element {
  return <rect class={name} transform={on ? translate(on) : ''} x={-49} y={-49} width={98} height={98} rx={7} />;
}

/** The empty board, with the power station. */
export function Table(): JSX.Element {
  const frame = { x: -142, width: 984, height: 984, rx: 34 };
  return (
    <g>
      <rect {...frame} y={-134} fill="#0b171b" />
      <rect {...frame} y={-142} class="cablecars-frame" />
      <rect class="cablecars-well" x={-54} y={-54} width={808} height={808} rx={10} />
      {PLACES.map((place) => (
        <g key={keyOf(place)} transform={translate(place)} data-cell={keyOf(place)}>
          <Patch class="cablecars-cell" />
          <text class="cablecars-coordinate">{keyOf(place)}</text>
        </g>
      ))}
      <g transform="translate(350 350)" class="cablecars-power">
        <rect x={-99} y={-99} width={198} height={198} rx={8} fill="#8d3f2e" />
        <path d="M-99-99H99L0 0Z" fill="#fff" opacity=".14" />
        <path d="M-99 99H99L0 0Z" opacity=".22" />
        <rect x={-78} y={-78} width={156} height={156} rx={4} fill="none" stroke="#0003" stroke-width={3} />
        <circle r={62} fill="none" stroke="#e2b85c" stroke-width={14} stroke-dasharray="12.2 12.15" />
        <circle r={54} fill="#22333a" stroke="#e2b85c" stroke-width={9} />
        <text>×2</text>
      </g>
    </g>
  );
}

/** How one track of a tile is painted. */
export interface Paint {
  readonly seat: number;
  readonly faint?: boolean;
  /** When the paint runs along it, in fractions of the animation. */
  readonly run?: { readonly start: number; readonly length: number } | undefined;
}

/** Drawn round the origin. `paintOf` is by the side that a track enters. */
export function Tile({ name, paintOf }: { name: string; paintOf?: (side: number) => Paint | undefined }): JSX.Element {
  // Painted tracks cross above the others.
  const height = (side: number): number => Number(paintOf?.(side)?.faint !== true && paintOf?.(side) !== undefined);
  return (
    <g>
      <Patch class="cablecars-tile" />
      <path class="cablecars-bevel" d="M-44 47H42q5 0 5-5V-44" />
      {SIDES.toSorted((a, b) => height(a) - height(b)).map((side) => {
        const [d, paint] = [curveOf(name, side), paintOf?.(side)];
        return (
          <g key={side} transform={`rotate(${side * 90})`} class="cablecars-track">
            <path d={d} class="cablecars-bed" />
            <path d={d} class="cablecars-ties" />
            <path d={d} class="cablecars-rails" />
            <path d={d} class="cablecars-slot" />
            {paint && (
              <path
                d={d}
                pathLength={1}
                class={`cablecars-route ${paint.run ? 'cablecars-run' : ''} ${paint.faint ? 'cablecars-faint' : ''}`}
                style={{
                  ...seatStyle(paint.seat),
                  '--cablecars-start': paint.run?.start,
                  '--cablecars-length': paint.run?.length,
                }}
              />
            )}
            <path d={`M${-LANE - 4}-47l4 5 4-5`} class={paint ? 'cablecars-arrow cablecars-lit' : 'cablecars-arrow'} />
          </g>
        );
      })}
    </g>
  );
}

function Upright(props: { gate: Gate; x: number; y: number; class: string; text: string | number }): JSX.Element {
  return (
    <text class={props.class} transform={`translate(${props.x} ${props.y}) rotate(${-props.gate.side * 90})`}>
      {props.text}
    </text>
  );
}

interface StationProps {
  /** From 0. */
  readonly station: number;
  readonly seat: number;
  readonly label: string | number;
  readonly points?: number | undefined;
}

export function Station({ station, seat, label, points }: StationProps): JSX.Element {
  const gate = gateOf(station);
  return (
    <g transform={facing(gate)} style={seatStyle(seat)} data-station={station + 1}>
      <rect class="cablecars-platform" x={-46} y={-108} width={92} height={54} rx={9} />
      <path class="cablecars-siding" d={`M${LANE}-50v-18m-9 0h18`} />
      <path class="cablecars-route" d={`M${-LANE}-50v-16`} />
      <path class="cablecars-house" d="M-42-62v-29l20-14 20 14v29z" />
      <Upright gate={gate} x={-22} y={-80} class="cablecars-owner" text={label} />
      {points !== undefined && (
        <g class="cablecars-points">
          <circle cx={22} cy={-84} r={21} />
          <Upright gate={gate} x={22} y={-84} class="" text={points} />
        </g>
      )}
      <Upright gate={gate} x={0} y={-124} class="cablecars-number" text={station + 1} />
    </g>
  );
}

/** A car that waits where its track runs out. */
export function Car({ gate, seat, label }: { gate: Gate; seat: number; label: string | number }): JSX.Element {
  return (
    <g transform={facing(gate)} style={seatStyle(seat)}>
      <rect x={-LANE - 13} y={-74} width={30} height={48} rx={9} opacity=".3" />
      <rect class="cablecars-house" x={-LANE - 14} y={-76} width={28} height={46} rx={8} />
      <path d={`M${-LANE - 7}-37h14M${-LANE - 7}-70h14`} stroke="#fffc" stroke-width={4} stroke-linecap="round" />
      <Upright gate={gate} x={-LANE} y={-53} class="cablecars-owner" text={label} />
    </g>
  );
}
