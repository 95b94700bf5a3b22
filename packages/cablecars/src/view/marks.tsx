import type { JSX } from 'preact';
import { facing, gateOf, keyOf, PLACES, translate } from './geometry.js';
import { STATION_SPOTS } from './spots.js';

export function Marks(): JSX.Element {
  return (
    <g fill="none">
      {PLACES.map((place) => (
        <rect x={-48} y={-48} width={96} height={96} transform={translate(place)} data-spot={keyOf(place)} />
      ))}
      {STATION_SPOTS.map((spot, station) => (
        <rect x={-46} y={-140} width={92} height={88} transform={facing(gateOf(station))} data-spot={spot} />
      ))}
    </g>
  );
}
