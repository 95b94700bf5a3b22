// A board with the players, the moves and the controls: for a replay, and for a match that is being played by turns.
import type { BoardInput } from '@ludus/core';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Commentary, MatchFrames, Frame } from '../src/wire.js';
import { Controls, obeyKey } from './controls.js';
import { Board, gameView } from './game-view.js';
import { Incidents } from './incidents.js';
import { LeadPlot } from './lead-plot.js';
import { useLeftOverKeys } from './left-over-keys.js';
import { MoveList } from './move-list.js';
import { failedVerdict, Players, verdict } from './players.js';
import { usePlayhead } from './playhead.js';
import { ThemeButton } from './theme-button.js';

interface Props extends Omit<MatchFrames, 'frames'>, Commentary {
  readonly frames: readonly Frame[];
  readonly start: { readonly index: number; readonly playing: boolean };
  readonly alone: boolean;
  /** For the seats that are played from this screen. */
  readonly own?: BoardInput;
  /** Shown at the last move. `seat` is whose turn it is, if that seat is played here. */
  prompt?(seat: number | undefined): ComponentChildren;
  /** Shown at every move, which is given by the number of those played. */
  actions?(index: number): ComponentChildren;
}

export function moveInAddress(): number | undefined {
  return /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : undefined;
}

export function Heading({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="heading">
      <h1>{title}</h1>
      <span class="muted">{children}</span>
      <ThemeButton />
    </div>
  );
}

export function MatchView(props: Props): VNode {
  const { title, names, frames, moves, result, start, alone, own, prompt, actions, failure, review, failedCase } =
    props;
  const head = usePlayhead(frames, start, !result);
  const { index } = head;
  const frame = frames[index] as Frame;
  const atLast = index === head.last;
  const toMove = atLast && !result ? own?.seats.find((seat) => seat === frame.turn) : undefined;
  const seats = result?.seats ?? [];
  const faulty =
    failedCase?.afterMoves === index ? failedCase.seat : seats.findIndex(({ fault }) => fault?.afterMoves === index);
  const theatre = useRef<HTMLDivElement>(null);
  const isLeftOver = useLeftOverKeys(result !== undefined && Boolean(own?.seats.length));
  const onKey = (event: KeyboardEvent): void => (isLeftOver(event) ? event.preventDefault() : obeyKey(event, head));
  // On a person's turn the keys are the board's, unless the focus is in the panel.
  const ownsKeys = alone && toMove === undefined;

  useLayoutEffect(() => {
    const onAddress = (): void => head.seek(moveInAddress() ?? 0);
    if (ownsKeys) addEventListener('keydown', onKey);
    if (alone) addEventListener('hashchange', onAddress);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('hashchange', onAddress);
    };
  });
  // A board hears keys only while it has the focus.
  useEffect(() => {
    if (alone && toMove !== undefined && document.activeElement === document.body)
      theatre.current?.querySelector<HTMLElement>('.board-box [tabindex="0"]')?.focus({ preventScroll: true });
  }, [toMove, index]);
  useEffect(() => {
    if (!alone || !result || head.playing) return undefined;
    // Browsers limit how often the address may change.
    const timer = setTimeout(() => history.replaceState(null, '', `#${index}`), 150);
    return () => clearTimeout(timer);
  }, [index, head.playing, result]);

  return (
    <div ref={theatre} class={alone ? 'theatre alone' : 'theatre'} onKeyDown={alone ? undefined : onKey}>
      <Board
        view={frame.view}
        previous={head.stepped ? frames[index - 1]?.view : undefined}
        animationMs={head.stepMs * 0.85}
        names={names}
        fault={faulty < 0 ? undefined : { seat: faulty, attempted: seats[faulty]?.fault?.attempted }}
        input={own && toMove !== undefined ? { ...own, seats: [toMove] } : undefined}
      />
      <div class="side" onKeyDown={alone && !ownsKeys ? onKey : undefined}>
        {alone && <Heading title={title}>{result ? `seed ${result.seed}` : 'live'}</Heading>}
        <Players names={names} frame={frame} />
        <div class={failedCase ? 'outcome failed' : 'outcome'} role="status">
          {result && atLast && (failedCase ? failedVerdict(seats, failedCase.seat) : verdict(seats))}
        </div>
        {!result && !head.playing && (
          <p class="notice going-on" role="status">
            You have paused this screen. The game goes on, and has reached move {head.last}.{' '}
            <button onClick={() => head.seek(head.last)}>Catch up</button>
          </p>
        )}
        {atLast && prompt?.(toMove)}
        <MoveList moves={moves} head={head} failedAt={failedCase?.afterMoves} />
        <Incidents seats={seats} moves={moves} head={head} failure={failure} />
        {review && <LeadPlot review={review} head={head} />}
        {actions?.(index)}
        <Controls head={head} />
        <p class="unseen" aria-live="polite">
          {(!head.playing || head.speed <= 1) && gameView.describe(frame.view, names)}
        </p>
      </div>
    </div>
  );
}
