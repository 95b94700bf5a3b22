import type { BoardProps } from '@ludus/core';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { View, WellView } from '../observe.js';
import type { LiveView } from '../tools/session.js';
import { useAim, type Aim } from './aim.js';
import { Controls } from './controls.js';
import { usePointer } from './pointer.js';
import { Sample } from './squares.js';
import { TurnControls } from './turn-controls.js';
import { Well, type Motion } from './well.js';
import { count, rowsWaiting } from './words.js';

type Live = LiveView['live'];

/** From 0 to 1, anew for each tick. It is 1 at once if there is no time. */
function useProgress(tick: number, ms: number): number {
  const [frame, setFrame] = useState({ tick: -1, progress: 0 });
  useLayoutEffect(() => {
    setFrame({ tick, progress: 0 });
    if (ms <= 0) return;
    const start = performance.now();
    let request = requestAnimationFrame(function advance() {
      const progress = Math.min(1, (performance.now() - start) / ms);
      setFrame({ tick, progress });
      if (progress < 1) request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [tick, ms]);
  return ms <= 0 ? 1 : frame.tick === tick ? frame.progress : 0;
}

/** After a click, even on one of its buttons, the keys are the board's. */
function takeFocus(event: JSX.TargetedMouseEvent<HTMLElement>): void {
  event.preventDefault();
  event.currentTarget.focus();
}

export function Board(props: BoardProps<View>): JSX.Element {
  const { view, previous, animationMs, input, marksSpots } = props;
  const { live } = view as Partial<LiveView>;
  // A live game comes tick by tick, and must not be shown late.
  const progress = useProgress(live ? 0 : view.tick, previous && !live ? animationMs : 0);
  const isByTurns = input !== undefined && !live;
  const aim = useAim(view, isByTurns ? input : undefined);
  return (
    <div
      class={`tetris${live ? ' tetris-live' : ''}${isByTurns || marksSpots ? ' tetris-still' : ''}`}
      data-phase={live?.phase}
      {...(isByTurns && {
        role: 'application',
        'aria-label': 'The wells',
        tabIndex: 0,
        onKeyDown: aim?.onKeyDown,
        onMouseDown: takeFocus,
      })}
    >
      <div class="tetris-stage">
        <div class={`tetris-sides tetris-sides-${marksSpots ? 1 : view.wells.length}`}>
          {view.wells.map((well, seat) => {
            if (marksSpots && marksSpots.seat !== seat) return null;
            const from = previous?.wells[seat];
            const motion = previous && from && progress < 1 ? { from, fromTick: previous.tick, progress } : undefined;
            return (
              <Side
                key={seat}
                {...props}
                {...{ well, seat, motion, live }}
                aim={aim?.seat === seat ? aim : undefined}
              />
            );
          })}
        </div>
      </div>
      {input && live && live.phase !== 'over' && <Controls key={input.seats.join()} input={input} live={live} />}
      {isByTurns && <TurnControls aim={aim} />}
    </div>
  );
}

interface SideProps extends BoardProps<View> {
  readonly well: WellView;
  readonly seat: number;
  readonly motion: Motion | undefined;
  readonly live: Live | undefined;
  readonly aim: Aim | undefined;
}

function bannerOf(well: WellView, live: Live | undefined): string | undefined {
  if (!well.falling) return 'Overflowed';
  if (live?.phase === 'countdown') return String(live.countdown);
  if (live?.phase === 'paused') return 'Paused';
  return live?.phase === 'waiting' ? 'Waiting…' : undefined;
}

function Side({ well, seat, motion, live, aim, names, fault, input, marksSpots }: SideProps): JSX.Element {
  const isMine = input?.seats.includes(seat) === true;
  const canSteer = isMine && live?.phase === 'playing';
  const handlers = usePointer(well, canSteer ? (command) => input.send(seat, command) : undefined);
  const shown = motion?.from ?? well;
  const name = names[seat] ?? `Seat ${seat}`;
  const banner = bannerOf(shown, live);
  const waiting = rowsWaiting(shown);
  const figures = { Score: shown.score, Rows: shown.rowsCleared, Pieces: shown.pieces };
  return (
    <div class={`tetris-side${isMine ? ' tetris-mine' : ''}`} data-seat={seat}>
      <div class="tetris-shaft">
        <Well
          {...{ seat, motion }}
          well={aim ? { ...well, falling: aim.held } : well}
          handlers={aim?.pointer ?? handlers}
          marksSpots={marksSpots !== undefined}
          label={`The well of ${name}, filled ${count(well.rows ? well.rows.split('/').length : 0, 'row')} high`}
          landing={aim?.landing ?? live?.landings[seat]}
          fault={fault?.seat === seat ? fault : undefined}
        />
        {waiting > 0 && !banner && (
          <div class="tetris-caution">
            <b>Caution</b> {count(waiting, 'row')} coming
          </div>
        )}
        {banner && <div class="tetris-banner">{banner}</div>}
      </div>
      <div class="tetris-name">
        <b class="tetris-badge">{seat}</b>
        <span>{name}</span>
      </div>
      <div class="tetris-facts">
        <div class="tetris-next">
          <span>Next</span>
          <Sample shape={shown.next} room={4} label={`The next piece is ${shown.next}`} />
        </div>
        <dl>
          {Object.entries(figures).map(([title, figure]) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd data-figure={title}>{figure.toLocaleString('en')}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}
