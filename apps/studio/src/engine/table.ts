// One game that the student watches or takes part in.
import { playBack, unwrap, type Game, type MoveRecord } from '@ludus/core';
import type { AnyContestant, GameReference, AnyMatchJob, PlayerCode, Referee } from '@ludus/runner/portable';
import { matchFramesOf, openTurnMatch } from '@ludus/viewer/portable';
import type { TableEvent } from '../wire.js';

export interface TableJob<Code, Package> extends Omit<AnyMatchJob<Code, Package>, 'players'> {
  readonly players: readonly (AnyContestant<Code> | 'human')[];
  readonly names: readonly string[];
  readonly hasView: boolean;
}

export interface OpenTable {
  /** It rejects if the table is closed first. */
  readonly over: Promise<void>;
  input(seat: number, text: string): void;
  close(): void;
}

export function openTable<Code extends PlayerCode, Package extends GameReference>(
  referee: Referee<Code, Package>,
  game: Game,
  job: TableJob<Code, Package>,
  send: (event: TableEvent) => void,
): OpenTable {
  const { names, seed, options = {} } = job;
  const viewable = { rules: game, hasView: job.hasView };
  const people = job.players.flatMap((player, seat) => (player === 'human' ? seat : []));
  const moves: string[] = [];
  const tellMoves = (): void => send({ type: 'played', game: { players: names.length, seed, options, moves } });
  let close = (): void => undefined;
  const closed = new Promise<never>((_, reject) => (close = () => reject(new Error('The game was ended.'))));
  closed.catch(() => undefined);

  const match = openTurnMatch({
    game: viewable,
    withPeople: people.length > 0,
    onChange() {
      const message = next();
      if (message) send(message);
    },
    async play(person, onState) {
      const seat = { ...person, move: () => (tellMoves(), Promise.race([closed, person.move([])])) };
      const players = job.players.map((player) => (player === 'human' ? { name: player, seat } : player));
      const watch = (state: unknown, move?: MoveRecord): Promise<void> => {
        if (move) moves.push(move.text);
        return Promise.race([closed, onState(state, move)]);
      };
      return (await referee.play({ ...job, players, onState: watch })).replay;
    },
  });
  const next = match.follow(people.length === 1 ? (people[0] as number) : 'spectator');
  send({ type: 'start', title: game.title, names, seats: people, notation: game.notation });

  return {
    close,
    over: match.play().then((replay) => {
      tellMoves();
      send({ type: 'end', film: matchFramesOf(viewable, unwrap(playBack(game, replay)), { names }) });
    }),
    input(seat, text) {
      const refusal = people.includes(seat) ? match.input(seat, text) : undefined;
      if (refusal) send({ type: 'refused', message: `${refusal.message} ${refusal.rule ?? ''}`.trim() });
    },
  };
}
