import { NOTATION_PER_MATCH, SeatState, roundMs, type QueuedUpdate } from './seat-state.js';
import { at, unwrap } from '../checked.js';
import type { Fault } from '../fault.js';
import type { Game, GameTypes } from '../game.js';
import type { OptionText } from '../options.js';
import { createBot } from '../bots.js';
import type { BotChoice, BotName, Player } from '../player.js';
import { playMove, readMove, startGame } from './referee.js';
import {
  finalStandings,
  isAbandoned,
  REPLAY_VERSION,
  type MoveRecord,
  type Replay,
  type SeatRecord,
} from './replay.js';
import { loadResources, textsOf, type Resources, type ResourceTexts } from '../resources.js';
import { readAnswer } from '../schemas.js';
import { seatPlayer, type Reply, type Seat } from './seat.js';
import { initSeat } from './init-seat.js';
import type { Claim } from '../tutor/tutor.js';
import { shorten } from '../words.js';

/** A reference bot by name, a player in this process, or a named seat that a host runs elsewhere. */
export type MatchPlayer<T extends GameTypes = GameTypes> =
  BotName | Player<T['setup'], T['move'], T['update']> | { readonly name: string; readonly seat: Seat };

export interface MatchSettings<T extends GameTypes = GameTypes> {
  /** In seat order. */
  readonly players: readonly MatchPlayer<T>[];
  readonly seed: string;
  readonly options?: OptionText;
  /** In place of the game's built-in ones. */
  readonly resources?: Resources;
  /** A seat to ask for its `position` after every move. If not `required`, it is asked only if it has the function. */
  readonly probe?: {
    readonly seat: number;
    readonly required: boolean;
    /** Also asks as soon as its `move()` returns. Only `onClaim` hears of that answer. */
    readonly afterChoice?: boolean;
  };
  /** Called with each position of the right shape that the probed seat gives. */
  onClaim?(claim: Claim<T>, isAfterChoice: boolean): void;
  /** A clock in milliseconds, for timing the players in this process. */
  readonly now?: () => number;
  /** Called with the starting state, and then after every move. The match waits for it. */
  onState?(state: T['state'], move?: MoveRecord): void | Promise<void>;
}

/** The same, where `strong:N` may play. */
interface AnyMatchSettings<T extends GameTypes> extends Omit<MatchSettings<T>, 'players'> {
  readonly players: readonly (MatchPlayer<T> | BotChoice)[];
}

/**
 * Plays one match. Whatever a player does wrong is in the result; only bad settings (an InputError) and failures of
 * our own are thrown.
 */
export async function playMatch<T extends GameTypes>(game: Game<T>, settings: AnyMatchSettings<T>): Promise<Replay> {
  const resources = game.resources ? await loadResources(game, settings.resources) : {};
  return new Match(game, settings, resources).play();
}

const TOO_LONG: Fault = {
  kind: 'illegal-move',
  code: 'too-long',
  message: 'move() returned a move that is far too long.',
  rule: `A player's moves in one game may take ${NOTATION_PER_MATCH / 1e6} million characters to write down.`,
  hint: 'Look for a loop that adds too much to the move.',
};

/** A player may well have a field called `seat`, and one in plain JavaScript may lack `init`. */
function isHosted(player: object): player is { readonly name: string; readonly seat: Seat } {
  return !('init' in player) && 'seat' in player && typeof player.seat === 'object';
}

class Match<T extends GameTypes> {
  private readonly texts: ResourceTexts;
  private readonly start: T['state'];
  private readonly seatStates: SeatState[];
  private readonly updates: QueuedUpdate[] = [];
  private readonly moves: MoveRecord[] = [];
  private state: T['state'];
  private forfeits = 0;
  private probing: boolean;

  constructor(
    private readonly game: Game<T>,
    private readonly settings: AnyMatchSettings<T>,
    private readonly resources: Resources,
  ) {
    const { players, seed, options } = settings;
    this.texts = textsOf(resources);
    this.start = unwrap(startGame(game, { players: players.length, seed, options, resources: this.texts }));
    this.state = this.start;
    this.probing = settings.probe !== undefined;
    this.seatStates = players.map((player, seat) => {
      if (typeof player === 'string') return new SeatState(player, this.seatBot(player), this.updates);
      if (isHosted(player)) return new SeatState(player.name, player.seat, this.updates);
      return new SeatState(`player ${seat}`, seatPlayer(player, game.schemas, false, settings.now), this.updates);
    });
  }

  async play(): Promise<Replay> {
    if (this.settings.onState) await this.settings.onState(this.state);
    await this.greet();
    if (this.probing) await this.probe();
    const maxMoves = this.game.maxMoves(this.start);
    while (this.moves.length < maxMoves && !isAbandoned(this.seatStates.length, this.forfeits)) {
      const seat = this.game.turn(this.state);
      if (seat === null) break;
      const seatState = at(this.seatStates, seat);
      const afterMoves = this.moves.length;
      const fault = seatState.pendingFault ?? this.takeMove(seat, await seatState.seat.move(seatState.takeUpdates()));
      if (fault) {
        await this.forfeit(seat, fault);
        continue;
      }
      if (this.settings.onState) await this.settings.onState(this.state, this.moves.at(-1));
      if (this.probing && this.settings.probe?.afterChoice && this.settings.probe.seat === seat)
        await this.probeChoice(seatState, afterMoves);
      if (this.probing) await this.probe();
    }
    await this.dismiss();
    return this.toReplay();
  }

  private seatBot(name: BotChoice): Seat {
    return seatPlayer(createBot(this.game, name, this.texts), this.game.schemas, true, this.settings.now);
  }

  private init(seat: number, label: string, calls: Record<string, number>): Promise<Reply> {
    const place = { seat, players: this.seatStates.length, seed: this.settings.seed, label, calls };
    return initSeat(at(this.seatStates, seat).seat, this.game, this.start, place);
  }

  private async greet(): Promise<void> {
    const replies = await Promise.all(
      this.seatStates.map(({ record }, seat) =>
        this.init(seat, 'seat', this.game.schemas.services ? (record.calls = {}) : {}),
      ),
    );
    for (const [seat, seatState] of this.seatStates.entries()) {
      const fault = seatState.enter(at(replies, seat), 'startMs');
      if (fault) await this.forfeit(seat, fault);
      const output = seatState.takeOutput();
      if (output) seatState.record.startOutput = output;
    }
  }

  /** Plays the move in a reply, or gives the fault that stands in its way. */
  private takeMove(seat: number, reply: Reply): Fault | undefined {
    const seatState = at(this.seatStates, seat);
    const fault = seatState.enter(reply);
    if (fault) return fault;
    const room =
      seatState.record.fault || typeof this.settings.players[seat] === 'string' ? Infinity : seatState.notationLeft;
    if (typeof reply.value === 'string' && reply.value.length > room) return { ...TOO_LONG };
    const step = playMove(this.game, this.state, reply.value);
    if (!step.ok) {
      const { ok, ...refusal } = step;
      const read = readMove(this.game, reply.value);
      return {
        kind: 'illegal-move',
        ...refusal,
        ...(read.ok && { attempted: shorten(this.game.formatMove(read.value), 2000) }),
      };
    }
    if (step.value.text.length > room) return { ...TOO_LONG };
    seatState.notationLeft -= step.value.text.length;
    const move: MoveRecord = { seat, text: step.value.text, ms: roundMs(reply.ms ?? 0) };
    const output = seatState.takeOutput();
    if (output) move.output = output;
    if (seatState.record.fault) move.standIn = true;
    this.moves.push(move);
    for (const update of step.value.updates) this.updates.push({ update, move: this.moves.length });
    this.state = step.value.state;
    return undefined;
  }

  private async forfeit(seat: number, fault: Fault): Promise<void> {
    const seatState = at(this.seatStates, seat);
    if (seatState.record.fault || typeof this.settings.players[seat] === 'string') {
      throw new Error(`A reference bot of ${this.game.name} failed, with seed ${this.settings.seed}: ${fault.message}`);
    }
    seatState.fail(fault, this.moves.length, true);
    this.forfeits++;
    if (isAbandoned(this.seatStates.length, this.forfeits)) return;
    seatState.replace(this.seatBot('random'));
    await this.init(seat, 'stand-in', {});
  }

  /** Asks the probed seat for its position, until it is first wrong. */
  private async probe(): Promise<void> {
    const { seat = 0, required = false } = this.settings.probe ?? {};
    const seatState = at(this.seatStates, seat);
    this.probing = false;
    if (seatState.record.fault) return;
    const reply = seatState.seat.answers('position')
      ? await seatState.seat.ask('position', [], seatState.takeUpdates())
      : {};
    const fault = seatState.enter(reply);
    const afterMoves = this.moves.length;
    const drift = (code: string, message: string, trace?: Fault['trace']): void => {
      seatState.record.drift = { afterMoves, code, message, ...(trace && { trace }) };
    };
    if (
      fault &&
      (reply.faultyUpdate !== undefined || !['exception', 'not-written', 'bad-answer'].includes(fault.code))
    ) {
      seatState.pendingFault = fault;
    } else if (fault && fault.code !== 'not-written') {
      drift('position-crashed', fault.message, fault.trace);
    } else if (reply.value === undefined || reply.value === null) {
      if (required)
        drift('no-position', 'This stage needs position(), and yours is missing or returns nothing.', fault?.trace);
    } else {
      const claimed = readAnswer<T['position']>('position', this.game.schemas.position, reply.value);
      if (!claimed.ok) return drift('bad-position', claimed.message);
      this.settings.onClaim?.({ afterMoves, position: claimed.value }, false);
      const difference = this.game.comparePosition(claimed.value, this.state);
      const last = this.moves.at(-1);
      const when = last
        ? `After move ${afterMoves} (${shorten(last.text, 40)}, by seat ${last.seat})`
        : 'Right after init()';
      if (difference === undefined) this.probing = true;
      else drift('wrong-position', `${when} your position ${difference}`);
    }
  }

  /** Asks for the position before the seat has heard of its own move. */
  private async probeChoice(seatState: SeatState, afterMoves: number): Promise<void> {
    if (seatState.record.fault) return;
    const { value } = await seatState.seat.ask('position', [], []);
    const first = JSON.stringify(value);
    const claimed = readAnswer<T['position']>('position', this.game.schemas.position, value);
    // A position() that changes things itself must not be taken for a move() that does.
    if (claimed.ok && JSON.stringify((await seatState.seat.ask('position', [], [])).value) === first)
      this.settings.onClaim?.({ afterMoves, position: claimed.value }, true);
  }

  /** Delivers the last updates. A fault here is recorded, but the game is over and the ranking stands. */
  private async dismiss(): Promise<void> {
    for (const seatState of this.seatStates) {
      if (seatState.record.fault) continue;
      const fault = seatState.pendingFault ?? seatState.enter(await seatState.seat.end(seatState.takeUpdates()));
      if (fault) seatState.fail(fault, this.moves.length, false);
      const output = seatState.takeOutput();
      if (output) seatState.record.endOutput = output;
    }
  }

  private toReplay(): Replay {
    const { game, seatStates } = this;
    const standings = finalStandings(
      game.standings(this.state),
      seatStates.map(({ record }) => record.fault),
    );
    const kept = Object.entries(this.resources).map(([name, { sha256 }]) => [
      name,
      { sha256, excerpt: game.resources?.[name]?.excerpt(this.start) },
    ]);
    return {
      format: 'ludus-replay',
      version: REPLAY_VERSION,
      game: game.name,
      rulesVersion: game.rulesVersion,
      seed: this.settings.seed,
      options: { ...this.settings.options },
      resources: Object.fromEntries(kept),
      seats: seatStates.map(({ record }, seat): SeatRecord => Object.assign(record, standings[seat])),
      moves: this.moves,
    };
  }
}
