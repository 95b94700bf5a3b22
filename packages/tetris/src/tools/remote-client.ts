import { at, type Fault } from '@ludus/core';
import { TICK_MS, type Command } from '../notation.js';
import type { State } from '../state.js';
import type { Tick } from '../step.js';
import type { Line, Loss } from './lines.js';
import { MAX_LINE, readOrder, startLines, tickLines, type Hello, type Order } from './protocol.js';
import type { Ending, Participant, Place } from './room.js';

const MAX_UNANSWERED = 1000;

export const LOSSES: Record<Loss | 'flooding', string> = {
  disconnected: 'The client disconnected.',
  'line-too-long': `The client sent a line of more than ${MAX_LINE} characters.`,
  'not-reading': 'The client does not read what the server sends.',
  flooding: `The client sent more than ${MAX_UNANSWERED} lines without waiting for an answer.`,
};

/** A program at the other end of a line, from its accepted `hello` on. */
export class RemoteClient implements Participant {
  readonly name: string;
  /** Called if it is lost before it has a place. */
  onLeave: (fault: Fault) => void = () => undefined;
  private fault: Fault | undefined;
  private place: Place | undefined;
  private started = false;
  private acceptedAt = -Infinity;
  private pending: Order | undefined;
  /** Answers go in order, so these wait for that of the pending command. */
  private held: string[] = [];

  constructor(
    private readonly line: Pick<Line, 'send' | 'close' | 'onLine' | 'onLoss'>,
    readonly hello: Hello,
    private readonly now = () => performance.now(),
  ) {
    this.name = hello.name;
    line.onLine = (text) => this.hear(text);
    line.onLoss = (loss) => this.lose(loss);
  }

  prepare(place: Place): void {
    this.place = place;
    if (this.fault) place.forfeit(this.fault);
    const opponent = place.names[1 - place.seat];
    // A hosted opponent may be called anything.
    if (opponent !== undefined) this.line.send(`opponent ${opponent.replace(/[^\w.-]/g, '_').slice(0, 20) || '_'}`);
    if (this.hello.json) this.line.send(`setup ${JSON.stringify(place.setup)}`);
  }

  begin(state: State): void {
    this.started = true;
    this.line.send(...startLines(state, this.seat));
  }

  command(state: State): Command | undefined {
    return this.isStale(state) ? undefined : this.pending?.command;
  }

  observe(before: State, tick: Tick, fell: boolean): void {
    const answers = this.pending ? [this.isStale(before) || tick.blocked[this.seat] ? 'blocked' : 'ok'] : [];
    const updates = this.hello.json ? tick.updates.map((update) => `update ${JSON.stringify(update)}`) : [];
    this.pending = undefined;
    this.line.send(...answers, ...this.held.splice(0), ...updates, ...tickLines(before, tick.state, this.seat, fell));
  }

  finish({ result, reason }: Ending): void {
    this.line.close(`end ${result} ${reason.replace(/\s+/g, ' ')}`);
  }

  turnAway(code: string, message: string): void {
    this.line.close(`error ${code} ${message}`);
  }

  private get seat(): number {
    return this.place?.seat ?? 0;
  }

  private isStale(state: State): boolean {
    return this.pending?.piece !== undefined && this.pending.piece !== at(state.sides, this.seat).entered;
  }

  private hear(text: string): void {
    if (text.trim() === '') return;
    const order = readOrder(text);
    const now = this.now();
    if (!order.ok) this.answer(`invalid ${order.message}`);
    else if (!this.started) this.answer('invalid The game has not started. Wait for your first piece.');
    else if (this.pending || now - this.acceptedAt < TICK_MS) this.answer('too-soon');
    else [this.pending, this.acceptedAt] = [order.value, now];
  }

  private answer(text: string): void {
    if (!this.pending) this.line.send(text);
    else if (this.held.push(text) >= MAX_UNANSWERED) this.lose('flooding');
  }

  private lose(code: keyof typeof LOSSES): void {
    this.fault = { kind: 'crash', code, message: LOSSES[code] };
    if (code === 'disconnected') this.line.close();
    else this.turnAway(code, LOSSES[code]);
    if (this.place) this.place.forfeit(this.fault);
    else this.onLeave(this.fault);
  }
}
