import {
  createRandom,
  loadResources,
  playMatch,
  seatPlayer,
  textsOf,
  type Entrant,
  type MatchSettings,
  type OpenSeat,
  type Seat,
} from '@ludus/core';
import { loadGame } from '../games.js';
import type { Contestant, MatchJob, MatchOutcome, QuestionJob, QuestionOutcome } from '../portable/jobs.js';
import { seatProgram, type HostedSeat } from '../portable/process-seat.js';
import { threadCpuMs } from '../system/usage.js';
import { WarmProcesses } from '../process/warm-processes.js';

/** A match that someone watches or takes part in, and that therefore cannot travel. */
export interface LiveMatch extends Omit<MatchJob, 'players'> {
  readonly players: readonly (Contestant | { readonly name: string; readonly seat: Seat })[];
  readonly onState?: MatchSettings['onState'];
}

/** Runs jobs on the calling thread, and keeps their processes warm. */
export class RefereeHost {
  private readonly warm: WarmProcesses;

  constructor(warmProcesses = 8) {
    this.warm = new WarmProcesses(warmProcesses);
  }

  async play(job: LiveMatch): Promise<MatchOutcome> {
    const game = await loadGame(job.game);
    const started = threadCpuMs();
    const seats = new Map<number, HostedSeat>();
    const strain = job.players.map(() => 0);
    let cpuMs = 0;
    let replay;
    try {
      const players = job.players.map((player, index): Entrant => {
        if (typeof player === 'string' || 'seat' in player) return player;
        const seat = seatProgram(player, game.name, job.conditions, this.warm);
        seats.set(index, seat);
        return { name: player.name, seat };
      });
      replay = await playMatch(game, { ...job, players, now: () => performance.now() });
    } finally {
      for (const [index, seat] of seats) {
        const cost = await seat.release();
        cpuMs += cost.cpuMs;
        strain[index] = cost.strain;
      }
    }
    return { replay, cpuMs: cpuMs + threadCpuMs() - started, strain };
  }

  async ask({ game, conditions, player, seed, question }: QuestionJob): Promise<QuestionOutcome> {
    const seat = seatProgram(player, game.name, conditions, this.warm);
    let cost, loaded, answer;
    try {
      loaded = await seat.load(
        createRandom(seed, 'question').int(2 ** 31),
        question ? [question.name] : game.track === 'engine' ? [] : ['init', 'move', 'update'],
      );
      answer = loaded.fault || !question ? { fault: loaded.fault } : await seat.ask(question.name, question.args, []);
    } finally {
      cost = await seat.release();
    }
    const output = `${loaded.output ?? ''}${answer.output ?? ''}`;
    return { value: answer.value, fault: answer.fault, output, cpuMs: cost.cpuMs, strain: [cost.strain] };
  }

  /** A fresh player for one match that is refereed elsewhere, such as against a real clock. */
  async openSeat(player: Contestant, job: Pick<MatchJob, 'game' | 'conditions' | 'resources'>): Promise<OpenSeat> {
    const game = await loadGame(job.game);
    if (typeof player === 'string') {
      const bot = game.bots[player](textsOf(await loadResources(game, job.resources)));
      const seat = seatPlayer(bot, game.schemas, true, () => performance.now());
      return { name: player, seat, release: async () => undefined };
    }
    const seat = seatProgram(player, game.name, job.conditions, this.warm);
    return { name: player.name, seat, release: async () => void (await seat.release()) };
  }

  close(): void {
    this.warm.close();
  }
}
