import type { BoardInput, MoveRecord } from '@ludus/core';
import type { VNode } from 'preact';
import { useId, useReducer } from 'preact/hooks';
import { patch, patchAll } from '../src/delta.js';
import type { MatchFrames, Frame, FromBrowser, ToBrowser } from '../src/wire.js';
import { Board, gameView } from './game-view.js';
import { useJsonSocket } from './json-socket.js';
import { Players } from './players.js';
import { Heading, moveInAddress, MatchView } from './match-view.js';

export interface Known {
  /** Rises with each new start, so that nothing is left over from the last. */
  readonly round: number;
  readonly table?: Extract<ToBrowser, { type: 'start' }>;
  readonly frames: readonly Frame[];
  readonly moves: readonly MoveRecord[];
  readonly result?: MatchFrames['result'];
  /** Against a real clock. */
  readonly now?: unknown;
  readonly waitingFor?: string;
  readonly refusal?: string;
  /** Another window has begun a new game. */
  readonly hasNext?: boolean;
}

export const NOTHING_KNOWN: Known = { round: 0, frames: [], moves: [] };

export function learn(known: Known, message: ToBrowser | { type: 'acted' }): Known {
  switch (message.type) {
    case 'start':
      return { round: known.round + 1, table: message, frames: [], moves: [] };
    case 'frames': {
      const moves = [...known.moves];
      for (const [index, move] of message.moves) moves[index] = move;
      return { ...known, frames: patchAll(message.frames, known.frames), moves };
    }
    case 'now':
      return { ...known, now: patch(known.now, message.view), waitingFor: message.waitingFor };
    case 'refused':
      return { ...known, refusal: message.message };
    case 'next':
      return { ...known, hasNext: true };
    case 'acted':
      return known.refusal === undefined ? known : { ...known, refusal: undefined };
    case 'end': {
      const { frames, moves, result } = message.film;
      return { ...known, frames: patchAll(frames), moves, result, refusal: undefined };
    }
  }
}

export function Live(): VNode {
  const [known, receive] = useReducer(learn, NOTHING_KNOWN);
  const { table, frames, moves, result, now, waitingFor, refusal } = known;
  const { lost, send } = useJsonSocket<ToBrowser, FromBrowser>(receive, result !== undefined);
  const problem = lost && !result ? 'The line to Ludus is lost. Is it still running? Trying again…' : refusal;
  const warning = problem && (
    <p class="notice bad" role="alert">
      {problem}
    </p>
  );
  if (!table || (frames.length === 0 && now === undefined))
    return (
      <div class="document">
        <h1>Starting…</h1>
        {warning}
      </div>
    );

  const { title, seats, notation } = table;
  const names = (result?.seats.map(({ player }) => player) ?? table.names).map((name, seat) =>
    seats.length === 1 && seats.includes(seat) ? `${name} (you)` : name,
  );
  const own: BoardInput = {
    seats,
    send(seat, text) {
      receive({ type: 'acted' });
      send({ type: 'input', seat, text });
    },
  };
  const plays = seats.length > 0;

  if (frames.length === 0) {
    return (
      <div class="theatre alone" key={`clock ${known.round}`}>
        <Board view={now} animationMs={0} names={names} input={plays && !waitingFor ? own : undefined} />
        <div class="side">
          <Heading title={title}>live</Heading>
          <Players names={names} frame={{ view: now, turn: null, scores: [] }} />
          {waitingFor && (
            <p class="notice" role="status">
              Waiting for {waitingFor} to join.
            </p>
          )}
          {warning}
          <p class="unseen" aria-live="polite">
            {gameView.describe(now, names)}
          </p>
        </div>
      </div>
    );
  }

  const again = (): void => {
    history.replaceState(null, '', location.pathname);
    send({ type: 'again' });
  };
  const prompt = (seat: number | undefined): VNode => (
    <>
      {seat !== undefined && (
        <TypedMove
          label={seats.length > 1 ? `Seat ${seat} to move` : 'Your move'}
          notation={notation}
          send={(text) => own.send(seat, text)}
        />
      )}
      {warning}
      {result && plays && !lost && !known.hasNext && (
        <button class="primary" onClick={again}>
          Play again
        </button>
      )}
    </>
  );
  const actions = (): VNode | false =>
    known.hasNext === true &&
    !lost && (
      <button class="primary" onClick={again}>
        {plays ? 'Join' : 'Watch'} the new game
      </button>
    );
  const linked = plays ? undefined : moveInAddress();
  const start = {
    index: linked ?? (plays || now !== undefined ? frames.length - 1 : 0),
    playing: linked === undefined,
  };
  return (
    <MatchView key={known.round} {...{ title, names, frames, moves, result, start, own, prompt, actions }} alone />
  );
}

export function TypedMove({
  label,
  notation,
  send,
}: {
  label: string;
  notation: string;
  send(text: string): void;
}): VNode {
  const id = useId();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget as HTMLFormElement).get('move')).trim();
    if (text !== '') send(text);
  };
  return (
    <form class="typed" onSubmit={submit} onKeyDown={(event) => event.stopPropagation()}>
      <label for={id}>{label}</label>
      <input
        id={id}
        name="move"
        placeholder="or type it here"
        title={`A move is ${notation}.`}
        maxLength={2000}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
    </form>
  );
}
