import { accept, at, readAnswer, refuse } from '@ludus/core';
import type { BaseSetup, BaseUpdate, Checked, Fault, Seat } from '@ludus/core';
import { game } from '../game.js';
import type { Command } from '../notation.js';
import { commandsFor, readMove } from '../rules.js';
import type { State } from '../state.js';
import type { Tick } from '../step.js';
import type { Move } from '../types.js';
import type { Participant, Place } from './room.js';
import { Steering } from './steering.js';

/** Asks a Ludus player one thing at a time, while the game goes on without waiting for it. */
export class Thinker {
  private readonly news: BaseUpdate[] = [];
  private work: Promise<void> = Promise.resolve();
  private failed = false;
  private failure: { readonly error: unknown } | undefined;
  private latest = 0;

  constructor(
    private readonly seat: Seat,
    private readonly onFault: (fault: Fault) => void,
  ) {}

  init(setup: BaseSetup): Promise<void> {
    return this.enqueue(async () => {
      const reply = await this.seat.init(setup, () => refuse('no-service', 'Tetris has no services.'));
      return reply.fault;
    });
  }

  tell(updates: readonly BaseUpdate[]): void {
    this.news.push(...updates);
  }

  /** `use` is not called if another piece has come meanwhile. */
  think(piece: number, use: (commands: readonly Command[]) => void): void {
    const request = ++this.latest;
    const updates = this.news.splice(0);
    void this.enqueue(async () => {
      const { fault, value } = await this.seat.move(updates);
      if (fault) return fault;
      const commands = readCommands(piece, value);
      if (!commands.ok) {
        const { ok, ...refusal } = commands;
        return { kind: 'illegal-move', ...refusal };
      }
      if (request === this.latest) use(commands.value);
      return undefined;
    });
  }

  /** Delivers the last updates, and throws any failure of our own. */
  async finish(): Promise<void> {
    await this.enqueue(async () => void (await this.seat.end(this.news.splice(0))));
    if (this.failure) throw this.failure.error;
  }

  private enqueue(request: () => Promise<Fault | undefined>): Promise<void> {
    return (this.work = this.work.then(async () => {
      if (this.failed) return;
      const fault = await request().catch((error: unknown): Fault => {
        this.failure = { error };
        return { kind: 'crash', code: 'host-failed', message: 'Ludus could not run this player.' };
      });
      this.failed = fault !== undefined;
      if (fault) this.onFault(fault);
    }));
  }
}

function readCommands(piece: number, value: unknown): Checked<readonly Command[]> {
  const move = typeof value === 'string' ? readMove(value.trim()) : readAnswer<Move>('move', game.schemas.move, value);
  const listed = move.ok ? commandsFor(piece, move.value) : move;
  return listed.ok ? accept(listed.value.commands) : listed;
}

/** A Ludus player in a room. It gets one command a tick, or one in every `slowdown` ticks. */
export class HostedPlayer implements Participant {
  private readonly thinker: Thinker;
  private place: Place | undefined;
  private steering = new Steering();
  /** A move that came before its piece's first tick is played tick for tick, as in any other match. */
  private exact: readonly Command[] | undefined;
  private age = 0;

  constructor(
    readonly name: string,
    seat: Seat,
    private readonly slowdown = 1,
  ) {
    this.thinker = new Thinker(seat, (fault) => this.place?.forfeit(fault));
  }

  prepare(place: Place): Promise<void> {
    this.place = place;
    return this.thinker.init(place.setup);
  }

  begin(state: State): void {
    const { rows, falling } = at(state.sides, this.place?.seat ?? 0);
    [this.steering, this.exact, this.age] = [new Steering(), undefined, 0];
    if (!falling) return;
    this.thinker.think(falling.piece, (commands) => {
      if (this.age === 0 && this.slowdown <= 1) this.exact = commands;
      else this.steering.plan(rows, falling.piece, commands);
    });
  }

  command(): Command | undefined {
    const age = this.age++;
    if (this.exact) return this.exact[age];
    return this.age % Math.max(1, Math.round(this.slowdown)) === 0 ? this.steering.next() : undefined;
  }

  observe(_: State, { state, updates }: Tick, fell: boolean): void {
    this.thinker.tell(updates);
    if (fell) this.steering.fell();
    if (updates.some(({ seat }) => seat === this.place?.seat) && game.turn(state) !== null) this.begin(state);
  }

  finish(): Promise<void> {
    return this.thinker.finish();
  }
}
