import { at } from '../checked.js';
import type { Fault } from '../fault.js';
import type { Game, GameTypes } from '../game.js';
import type { OptionText } from '../options.js';
import type { BaseSetup } from '../player.js';
import { seatSetup } from './init-seat.js';
import { finalStandings, REPLAY_VERSION, type MoveRecord, type Replay } from './replay.js';

/** What the match loop would have set up and written down, for a game without resources that runs on a real clock. */
export class LiveRecord<T extends GameTypes> {
  private readonly faults = new Map<number, Fault & { tick: number }>();

  constructor(
    private readonly game: Game<T>,
    private readonly settings: {
      readonly names: readonly string[];
      readonly seed: string;
      readonly options: OptionText;
    },
  ) {}

  /** The same setup that this seat would get from the match loop. */
  setup(start: T['state'], seat: number): BaseSetup {
    return seatSetup(this.game, start, { seat, players: this.settings.names.length, seed: this.settings.seed });
  }

  forfeit(seat: number, fault: Fault, tick: number): void {
    if (!this.faults.has(seat)) this.faults.set(seat, { ...fault, tick });
  }

  /** `end` is the state that `moves` lead to. */
  toReplay(moves: MoveRecord[], end: T['state']): Replay {
    const { game, settings } = this;
    const faults = settings.names.map((_, seat) => {
      const fault = this.faults.get(seat);
      return fault ? { ...fault, afterMoves: moves.length, forfeit: true } : null;
    });
    const standings = finalStandings(game.standings(end), faults);
    return {
      format: 'ludus-replay',
      version: REPLAY_VERSION,
      game: game.name,
      rulesVersion: game.rulesVersion,
      seed: settings.seed,
      options: { ...settings.options },
      resources: {},
      seats: settings.names.map((player, seat) => ({
        player,
        ...at(standings, seat),
        fault: at(faults, seat),
        ms: moves.reduce((sum, move) => sum + (move.seat === seat ? move.ms : 0), 0),
        startMs: 0,
      })),
      moves,
    };
  }
}
