import {
  createBot,
  createRandom,
  loadResources,
  playMatch,
  seatPlayer,
  textsOf,
  type BotChoice,
  type Claim,
  type Game,
  type MatchPlayer,
  type MatchSettings,
  type OpenSeat,
  type Reply,
  type Seat,
} from '@ludus/core';
import type {
  AnyContestant,
  Contestant,
  MatchJob,
  MatchOutcome,
  Question,
  QuestionJob,
  QuestionOutcome,
} from './jobs.js';
import { seatProgram, type HostedSeat } from './process-seat.js';
import type { Transports } from './transport.js';
import type { Conditions } from './limits.js';
import type { BrokenProgram, GamePackage, GameReference, PlayerCode, Program } from './types.js';

/** A match that someone watches or takes part in, and that therefore cannot travel. */
export interface LiveMatch<Code = Program, Package = GamePackage> extends Omit<MatchJob<Code, Package>, 'players'> {
  readonly players: readonly (Contestant<Code> | { readonly name: string; readonly seat: Seat })[];
  readonly onState?: MatchSettings['onState'];
}

interface AnyLiveMatch<Code, Package> extends Omit<LiveMatch<Code, Package>, 'players'> {
  readonly players: readonly (LiveMatch<Code, Package>['players'][number] | BotChoice)[];
}

/** What a referee needs of the place where it runs. */
export interface RefereeSettings<Code, Package> {
  readonly transports: Transports<Code>;
  loadGame(game: Package): Promise<Game>;
  /** A clock in milliseconds for the referee's own work and its bots'. */
  cpuMs(): number;
}

/** Runs jobs on the calling thread. */
export class Referee<Code extends PlayerCode, Package extends GameReference> {
  constructor(private readonly host: RefereeSettings<Code, Package>) {}

  async play(job: AnyLiveMatch<Code, Package>): Promise<MatchOutcome> {
    const game = await this.host.loadGame(job.game);
    const started = this.host.cpuMs();
    const seats = new Map<number, HostedSeat>();
    const [strain, seatMs] = [job.players.map(() => 0), job.players.map(() => 0)];
    let [cpuMs, starved] = [0, false];
    let replay;
    const claims: { last?: Claim; afterChoices: Claim[] } = { afterChoices: [] };
    try {
      const players = job.players.map((player, index): MatchPlayer | BotChoice => {
        if (typeof player === 'string' || 'seat' in player) return player;
        const seat = seatProgram(
          player,
          game.name,
          job.seatConditions?.[index] ?? job.conditions,
          this.host.transports,
        );
        seats.set(index, seat);
        return { name: player.name, seat };
      });
      replay = await playMatch(game, {
        ...job,
        players,
        now: () => performance.now(),
        onClaim(claim, isAfterChoice) {
          if (isAfterChoice) claims.afterChoices = [...claims.afterChoices.slice(-1), claim];
          else claims.last = claim;
        },
      });
    } finally {
      for (const [index, seat] of seats) {
        const cost = await seat.release();
        cpuMs += cost.cpuMs;
        [strain[index], seatMs[index]] = [cost.strain, cost.cpuMs];
        starved ||= cost.starved === true;
      }
    }
    return {
      replay,
      cpuMs: cpuMs + this.host.cpuMs() - started,
      seatMs,
      strain,
      starved,
      ...(claims.last && { claims }),
    };
  }

  async ask(job: QuestionJob<Code, Package>): Promise<QuestionOutcome> {
    const { game, conditions, player, seed, question } = job;
    const seat = seatProgram(player, game.name, conditions, this.host.transports);
    const started = this.host.cpuMs();
    let cost, loaded, answer, further;
    try {
      loaded = await seat.load(
        createRandom(seed, 'question').int(2 ** 31),
        question ? [question.name] : game.track === 'engine' ? [] : ['init', 'move', 'update'],
      );
      answer = loaded.fault || !question ? { fault: loaded.fault } : await seat.ask(question.name, question.args, []);
      further = job.further && !answer.fault ? await askInTurn(seat, job.further) : undefined;
    } finally {
      cost = await seat.release();
    }
    const output = `${loaded.output ?? ''}${answer.output ?? ''}`;
    // The work of reading a flood counts towards the stage's time, as it does in a match.
    const cpuMs = cost.cpuMs + this.host.cpuMs() - started;
    const { value, fault, busiest } = answer;
    const extras = { ...(further && { further }), ...(busiest && { busiest }) };
    return { value, fault, output, cpuMs, strain: [cost.strain], starved: cost.starved, ...extras };
  }

  /** A fresh player, for a caller that makes the requests itself. */
  seat(player: Code | BrokenProgram, game: GameReference, conditions: Conditions): HostedSeat {
    return seatProgram(player, game.name, conditions, this.host.transports);
  }

  /** A fresh player for one match that is refereed elsewhere, such as against a real clock. */
  async openSeat(
    player: AnyContestant<Code>,
    job: Pick<MatchJob<Code, Package>, 'game' | 'conditions' | 'resources'>,
  ): Promise<OpenSeat> {
    const game = await this.host.loadGame(job.game);
    if (typeof player === 'string') {
      const bot = createBot(game, player, textsOf(await loadResources(game, job.resources)));
      const seat = seatPlayer(bot, game.schemas, true, () => performance.now());
      return { name: player, seat, release: async () => undefined };
    }
    const seat = seatProgram(player, game.name, job.conditions, this.host.transports);
    return { name: player.name, seat, release: async () => void (await seat.release()) };
  }
}

async function askInTurn(seat: Seat, questions: readonly Question[]): Promise<Reply[]> {
  const replies: Reply[] = [];
  for (const { name, args } of questions) {
    if (replies.at(-1)?.fault || !seat.answers(name)) break;
    const { value, fault, ms } = await seat.ask(name, args, []);
    replies.push({ value, fault, ms });
  }
  return replies;
}
