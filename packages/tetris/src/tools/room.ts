import { at, LiveRecord, playMove, plural, startGame, unwrap } from '@ludus/core';
import type { BaseSetup, Fault, MoveRecord, OptionText, Replay } from '@ludus/core';
import type { Tetris } from '../game-types.js';
import { game } from '../game.js';
import { formatMove, GRAVITY_TICKS, TICK_MS, type Command } from '../notation.js';
import { isOver, type State } from '../state.js';
import { step, type Tick } from '../step.js';

/** After a longer stall the clock skips, so that no piece falls while its player could not have moved it. */
const MAX_CATCH_UP_MS = 5 * TICK_MS;

export interface Place {
  readonly seat: number;
  readonly names: readonly string[];
  readonly setup: BaseSetup;
  readonly state: State;
  forfeit(fault: Fault): void;
}

export interface Ending {
  readonly result: 'win' | 'loss' | 'draw' | 'qualified' | 'not-qualified';
  readonly reason: string;
}

/** Whoever steers one well. */
export interface Participant {
  readonly name: string;
  /** Gets ready. The clock waits for this. */
  prepare(place: Place): void | Promise<void>;
  begin?(state: State): void;
  /** Its command for the tick that follows `state`. */
  command(state: State): Command | undefined;
  /** `fell` says that gravity moved its piece. */
  observe?(before: State, tick: Tick, fell: boolean): void;
  finish?(ending: Ending): void | Promise<void>;
}

export interface RoomSettings {
  readonly seed: string;
  readonly options: OptionText;
  /** Ticks to count down before the start, and after a pause. */
  readonly countdown?: number;
  onChange?(): void;
  /** How late each tick was, in milliseconds. */
  onTick?(lateMs: number): void;
}

export interface Outcome {
  readonly replay: Replay;
  readonly endings: readonly Ending[];
}

export function startState(players: number, { seed, options }: Pick<RoomSettings, 'seed' | 'options'>): State {
  return unwrap(startGame(game, { players, seed, options }));
}

/** One game on the real clock. It knows nothing of sockets, players or keys. */
export class Room {
  state: State;
  paused = false;
  countdown: number;
  private readonly start: State;
  private readonly record: LiveRecord<Tetris>;
  /** By seat, the commands of each piece that has locked. */
  private readonly played: string[][];
  private abandoned = false;

  constructor(
    private readonly participants: readonly Participant[],
    private readonly settings: RoomSettings,
  ) {
    this.state = this.start = startState(participants.length, settings);
    this.record = new LiveRecord(game, { ...settings, names: participants.map(({ name }) => name) });
    this.played = participants.map(() => []);
    this.countdown = settings.countdown ?? 0;
  }

  get over(): boolean {
    return this.abandoned || isOver(this.state);
  }

  forfeit(seat: number, fault: Fault): void {
    if (isOver(this.state)) return;
    this.record.forfeit(seat, fault, this.state.tick);
    this.abandoned = true;
  }

  stop(): void {
    const fault: Fault = { kind: 'timeout', code: 'stopped', message: 'The game was stopped before its end.' };
    if (!this.over) for (const seat of this.participants.keys()) this.forfeit(seat, fault);
  }

  async play(): Promise<Outcome> {
    const { participants, state } = this;
    const names = participants.map(({ name }) => name);
    await Promise.all(
      participants.map(async (participant, seat) => {
        const setup = this.record.setup(state, seat);
        await participant.prepare({ seat, names, setup, state, forfeit: (fault) => this.forfeit(seat, fault) });
      }),
    );
    for (let due = performance.now() + TICK_MS; !this.over; due += TICK_MS) {
      if (this.state.tick === 0 && this.countdown === 0 && !this.paused) this.begin();
      await new Promise((resolve) => setTimeout(resolve, Math.max(0, Math.ceil(due - performance.now()))));
      const late = performance.now() - due;
      this.settings.onTick?.(late);
      if (late > MAX_CATCH_UP_MS) due += late;
      if (!this.over && !this.paused) this.tick();
    }
    const replay = this.toReplay();
    const endings = participants.map((_, seat) => this.endingOf(replay, seat));
    this.settings.onChange?.();
    await Promise.all(participants.map(async (participant, seat) => participant.finish?.(at(endings, seat))));
    return { replay, endings };
  }

  private begin(): void {
    for (const participant of this.participants) participant.begin?.(this.state);
  }

  private tick(): void {
    if (this.countdown > 0) {
      if (--this.countdown % (1000 / TICK_MS) === 0) this.settings.onChange?.();
      return;
    }
    const before = this.state;
    const commands = this.participants.map((participant) => participant.command(before));
    const tick = step(before, commands);
    this.state = tick.state;
    for (const { seat, text } of tick.updates) at(this.played, seat).push(text);
    const fell = tick.state.sides.map(({ falling }) => {
      const age = falling?.commands.length ?? 0;
      return age > 0 && age % GRAVITY_TICKS === 0;
    });
    for (const [seat, participant] of this.participants.entries()) participant.observe?.(before, tick, at(fell, seat));
    if (tick.updates.length > 0 || commands.some(Boolean) || fell.includes(true)) this.settings.onChange?.();
  }

  /** The rules ask for the moves in the order that the pieces spawned. */
  private toReplay(): Replay {
    const texts = this.state.sides.map(({ falling }, seat) =>
      [...at(this.played, seat), formatMove({ commands: [...(falling?.commands ?? [])] })].values(),
    );
    const moves: MoveRecord[] = [];
    let state = this.start;
    for (let seat = game.turn(state); seat !== null; seat = game.turn(state)) {
      const text = at(texts, seat).next().value;
      if (text === undefined) break;
      const played = playMove(game, state, text);
      if (!played.ok) throw new Error(`A live game does not replay: ${played.message}`);
      // After a forfeit, the last pieces never landed.
      if (played.value.state.tick > this.state.tick) break;
      state = played.value.state;
      moves.push({ seat, text, ms: 0 });
    }
    return this.record.toReplay(moves, state);
  }

  private endingOf({ seats }: Replay, seat: number): Ending {
    const { sides, maxRows } = this.state;
    const forfeited = seats.find(({ fault }) => fault);
    const fault =
      forfeited?.fault?.code === 'stopped'
        ? forfeited.fault.message
        : forfeited && `${forfeited.player} forfeits. ${forfeited.fault?.message}`;
    const [own, other] = [at(seats, seat), seats[1 - seat]];
    if (!other) {
      const { rowsCleared } = at(sides, seat);
      const reason = fault ?? `${own.player} cleared ${plural(rowsCleared, 'row')}, and needed ${maxRows}.`;
      return { result: !fault && rowsCleared >= maxRows ? 'qualified' : 'not-qualified', reason };
    }
    const full = seats
      .filter((_, index) => !at(sides, index).falling)
      .map(({ player }) => `${player}'s well overflowed.`);
    const result = own.rank === other.rank ? 'draw' : own.rank < other.rank ? 'win' : 'loss';
    return { result, reason: fault ?? (full.join(' ') || 'Time is up.') };
  }
}
