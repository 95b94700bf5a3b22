import type { VNode } from 'preact';
import type { View } from '../observe.js';
import { Icon } from './icons.js';
import { PawnArt, seatStyle } from './pieces.js';

/** What each player is heading for, and a dot for each treasure on its list. */
export function Targets({ view, names }: { view: View; names: readonly string[] }): VNode {
  return (
    <ul class="labyrinth-targets" aria-label="Next treasures">
      {view.pawns.map(({ treasures, collected, target }, seat) => (
        <li style={seatStyle(seat)} aria-current={seat === view.turn}>
          <svg viewBox="-40 -28 72 58" role="img" aria-label={names[seat] ?? `Seat ${seat}`}>
            <circle class="labyrinth-floor" cx="4" r="27" />
            <g transform="translate(4)">
              <Icon name={treasures[0] ?? 'home'} />
            </g>
            <g transform="translate(-26 11) scale(.52)">
              <PawnArt seat={seat} />
            </g>
          </svg>
          <div>
            <small>{view.winner === seat ? 'Won' : target === 'spare' ? 'On the spare' : 'Next'}</small>
            <b>{treasures[0] ?? 'home'}</b>
            <span class="labyrinth-dots">
              {collected.map(() => (
                <i class="labyrinth-done" />
              ))}
              {treasures.map(() => (
                <i />
              ))}
            </span>
          </div>
        </li>
      ))}
    </ul>
  );
}
