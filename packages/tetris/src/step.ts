import { at, type Step } from '@ludus/core';
import { advance, cellsOf, formOf, spawn, type Falling } from './falling.js';
import type { Tetris } from './game-types.js';
import { formatMove, HEIGHT, type Command } from './notation.js';
import type { Lock, Side, State } from './state.js';
import type { Update } from './types.js';
import { formatRow, FULL_ROW, withForm, type Rows } from './well.js';

export interface Tick extends Step<Tetris> {
  /** By seat, whether the command ran into something and changed nothing. */
  readonly blocked: readonly boolean[];
}

type Landing = Omit<Lock, 'tick' | 'received'> & { readonly rows: Rows };

/** Plays one tick of a game that is not over. `commands` is by seat, and a seat without one waits. */
export function step(state: State, commands: readonly (Command | undefined)[]): Tick {
  const tick = state.tick + 1;
  const flights = state.sides.map(({ rows, falling }, seat) => {
    if (!falling) throw new Error('A game that is over has no more ticks.');
    return advance(rows, falling, commands[seat] ?? 'wait');
  });
  const landings = flights.map(({ falling, locked }, seat) =>
    locked ? land(at(state.sides, seat), falling, state.sides.length > 1) : undefined,
  );

  const updates: Update[] = [];
  const sides = state.sides.map((side, seat): Side => {
    const arriving = landings[1 - seat]?.sent ?? [];
    const queue = arriving.length === 0 ? side.queue : [...arriving, ...side.queue];
    const landing = landings[seat];
    if (!landing) return { ...side, queue, falling: at(flights, seat).falling };

    const { falling, before, cleared, sent } = landing;
    const lastLock = { tick, falling, before, cleared, sent, received: queue };
    const rows = [...queue, ...landing.rows];
    const lost = rows.length > HEIGHT;
    const entered = side.entered + (lost ? 0 : 1);
    updates.push(updateOf(seat, lastLock, state.sequence(entered), lost));
    return {
      rows,
      received: [...queue, ...side.received.filter((_, y) => !cleared.includes(y))],
      queue: [],
      falling: lost ? null : spawn(state.sequence(side.entered)),
      entered,
      rowsCleared: side.rowsCleared + cleared.length,
      lastLock,
      plan: null,
    };
  });
  return { state: { ...state, tick, sides }, updates, blocked: flights.map((flight) => flight.blocked) };
}

function land({ rows: before, received }: Side, falling: Falling, hasOpponent: boolean): Landing {
  const filled = withForm(before, formOf(falling), falling.x, falling.y);
  const cleared = [...filled.keys()].filter((y) => filled[y] === FULL_ROW);
  const sent = hasOpponent ? cleared.filter((y) => y >= received.length).map((y) => at(before, y)) : [];
  return { falling, before, cleared, sent, rows: filled.filter((row) => row !== FULL_ROW) };
}

function updateOf(seat: number, lock: Lock, next: number, lost: boolean): Update {
  const move = { commands: [...lock.falling.commands] };
  return {
    seat,
    move,
    text: formatMove(move),
    tick: lock.tick,
    piece: lock.falling.piece,
    cells: cellsOf(lock.falling),
    cleared: lock.cleared.length,
    sent: lock.sent.map((row) => formatRow(row)),
    received: lock.received.map((row) => formatRow(row)),
    next,
    lost,
  };
}
