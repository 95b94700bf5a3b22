import {
  at,
  shownName,
  type BaseUpdate,
  type Game,
  type MoveRecord,
  type Playback,
  type SeatRecord,
} from '@ludus/core';
import { diff } from './delta.js';
import type { MatchFrames, Frame } from './wire.js';

/** All that it takes to show a game's matches, with or without Node. */
export interface ViewableGame {
  readonly rules: Game;
  /** A game without a view of its own is shown by its text pictures. */
  readonly hasView: boolean;
}

export type Viewer = number | 'spectator';

export interface MatchFramesSettings {
  /** In place of the names in the replay. */
  readonly names?: readonly string[];
  /** The seats whose printing, code and error messages may be seen. The default is all. */
  readonly insight?: readonly number[];
  /** For a match that failed a check. It is shown as that seat saw it, with whatever was refused. */
  readonly failedCase?: MatchFrames['failedCase'];
}

/** Makes frames for one viewer. */
export function frameMaker({ rules, hasView }: ViewableGame, viewer: Viewer): (state: unknown) => Frame {
  return (state) => ({
    view: hasView ? rules.observe(state, viewer) : rules.draw(state),
    turn: rules.turn(state),
    scores: rules.standings(state).map(({ score }) => score),
  });
}

/** A move is secret until an update tells of it, and then it is shown in that update's words. */
export class Announcements {
  private readonly waiting = new Map<number, [number, MoveRecord][]>();

  get pending(): boolean {
    return [...this.waiting.values()].some((moves) => moves.length > 0);
  }

  /** The moves, by index, that this move's updates make public. */
  add(index: number, move: MoveRecord, updates: readonly BaseUpdate[]): [number, MoveRecord][] {
    this.waiting.set(move.seat, [...(this.waiting.get(move.seat) ?? []), [index, move]]);
    return updates.flatMap(({ seat, text }): [number, MoveRecord][] => {
      const told = this.waiting.get(seat)?.shift();
      return told ? [[told[0], { ...told[1], text }]] : [];
    });
  }
}

export function matchFramesOf(
  game: ViewableGame,
  { replay, start, steps }: Playback,
  settings: MatchFramesSettings = {},
): MatchFrames {
  const { names = replay.seats.map(({ player }) => shownName(player)), insight, failedCase } = settings;
  const open = (seat: number): boolean => insight?.includes(seat) ?? true;
  const frameOf = frameMaker(game, failedCase?.seat ?? 'spectator');
  let last: Frame | undefined;
  const frames = [start, ...steps.map(({ state }) => state)].map((state) => diff(last, (last = frameOf(state))));
  const moves = replay.moves.map((move) => (open(move.seat) ? move : { ...move, output: undefined }));
  const announcements = new Announcements();
  for (const [index, { updates }] of steps.entries())
    for (const [told, move] of announcements.add(index, at(moves, index), updates))
      if (move.seat !== failedCase?.seat) moves[told] = move;
  const seats = replay.seats.map((record, seat) => ({
    ...(open(seat) ? record : withoutInsight(record)),
    player: at(names, seat),
  }));
  const failed = failedCase && { failedCase: { seat: failedCase.seat, afterMoves: failedCase.afterMoves } };
  return { title: game.rules.title, names, frames, moves, result: { seats, seed: replay.seed }, ...failed };
}

const PUBLIC_CAUSES = {
  'illegal-move': 'It made an illegal move.',
  crash: 'It crashed.',
  timeout: 'It ran out of time.',
  memory: 'It ran out of memory.',
  'no-start': 'It could not be started.',
} as const;

/** A fault's message can quote the player's code or whatever it threw, so others learn only the kind. */
export function withoutInsight({ player, rank, score, ms, startMs, fault }: SeatRecord): SeatRecord {
  if (!fault) return { player, rank, score, ms, startMs, fault };
  const { kind, code, afterMoves, forfeit } = fault;
  return { player, rank, score, ms, startMs, fault: { kind, code, afterMoves, forfeit, message: PUBLIC_CAUSES[kind] } };
}
