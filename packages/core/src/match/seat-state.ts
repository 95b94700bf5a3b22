import type { Fault } from '../fault.js';
import type { BaseUpdate } from '../player.js';
import type { SeatRecord } from './replay.js';
import type { Reply, Seat } from './seat.js';
import { shorten } from '../words.js';

/** Characters of printed output that a replay keeps for one seat. */
const OUTPUT_PER_MATCH = 64_000;
const OUTPUT_PER_MOVE = OUTPUT_PER_MATCH / 4;
/** Characters that one seat's moves may take in a replay. */
export const NOTATION_PER_MATCH = 1_500_000;

/** An update, and the move (from 1) that it came with. */
export interface QueuedUpdate {
  readonly update: BaseUpdate;
  readonly move: number;
}

/** What the match loop knows of one seat: what it has been told, what it has printed, and how it has fared. */
export class SeatState {
  readonly record: SeatRecord;
  /** A fault in an update, which takes effect at this seat's next turn. */
  pendingFault: Fault | undefined;
  /** Characters of notation that the replay still has room for. */
  notationLeft = NOTATION_PER_MATCH;
  private told = 0;
  private lastBatch: readonly QueuedUpdate[] = [];
  private output = '';
  private outputLeft = OUTPUT_PER_MATCH;

  constructor(
    name: string,
    public seat: Seat,
    private readonly updates: readonly QueuedUpdate[],
  ) {
    this.record = { player: name, rank: 1, score: 0, fault: null, ms: 0, startMs: 0 };
  }

  /** The updates that this seat has not had yet. */
  takeUpdates(): BaseUpdate[] {
    this.lastBatch = this.updates.slice(this.told);
    this.told = this.updates.length;
    return this.lastBatch.map(({ update }) => update);
  }

  /** Enters a reply's time and output, and gives its fault, which names the update if one caused it. */
  enter(reply: Reply, account: 'ms' | 'startMs' = 'ms'): Fault | undefined {
    if (!this.record.fault) this.record[account] = roundMs(this.record[account] + (reply.ms ?? 0));
    if (reply.output) this.output += reply.output;
    if (this.output.length > OUTPUT_PER_MOVE)
      this.output = `${this.output.slice(0, OUTPUT_PER_MOVE)}\n[The rest of this output was cut.]\n`;
    if (!reply.fault) return undefined;
    const cause = reply.faultyUpdate === undefined ? undefined : this.lastBatch[reply.faultyUpdate];
    if (!cause) return reply.fault;
    const { seat, text } = cause.update;
    return {
      ...reply.fault,
      message: `On hearing of move ${cause.move} (${shorten(text, 40)}, by seat ${seat}), ${reply.fault.message}`,
    };
  }

  /** What has been printed since this was last called, as far as the cap allows. */
  takeOutput(): string | undefined {
    const printed = this.output;
    this.output = '';
    if (printed === '' || this.outputLeft <= 0) return undefined;
    const kept = printed.slice(0, this.outputLeft);
    this.outputLeft -= printed.length;
    return this.outputLeft > 0 ? kept : `${kept}\n[Nothing more that this player prints is kept.]\n`;
  }

  /** The output that leads up to a fault is kept even when the cap has been reached. */
  fail(fault: Fault, afterMoves: number, forfeit: boolean): void {
    this.record.fault = { ...fault, ...(this.output && { output: this.output }), afterMoves, forfeit };
    this.output = '';
    this.pendingFault = undefined;
  }

  /** Gives the seat to another player, who has everything still to hear. */
  replace(seat: Seat): void {
    this.seat = seat;
    this.told = 0;
  }
}

export function roundMs(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}
