import * as z from 'zod';
import { accept, refuse, type Checked, type Refusal } from '../checked.js';
import { faultSchema } from '../fault.js';
import { rankScores, type Game, type GameTypes, type Standing } from '../game.js';
import { playMove, startGame, type PlayedMove } from './referee.js';
import { readVersioned } from '../versioned.js';
import { quote } from '../words.js';

const REPLAY_FORMAT = 'ludus-replay';
export const REPLAY_VERSION = 1;

const count = z.int().min(0);

const seatSchema = z.object({
  player: z.string(),
  rank: z.int().min(1),
  score: z.number(),
  fault: faultSchema
    .extend({
      /** How many moves had been played when it happened. */
      afterMoves: count,
      /** False for a fault in the last updates, which changes no ranking. */
      forfeit: z.boolean(),
      /** In a game played against a real clock, the tick on which it happened. */
      tick: count.optional(),
    })
    .nullable(),
  /** The first time that the player's own idea of the position was wrong, if it was asked. */
  drift: z
    .object({ afterMoves: count, code: z.string(), message: z.string(), trace: faultSchema.shape.trace })
    .optional(),
  /** Time charged for moves and updates; start-up is apart. */
  ms: z.number(),
  startMs: z.number(),
  /** Calls of each service function. */
  calls: z.record(z.string(), count).optional(),
  /** What the player printed before its first move, and after its last. */
  startOutput: z.string().optional(),
  endOutput: z.string().optional(),
});

const moveSchema = z.object({
  seat: count,
  text: z.string(),
  ms: z.number(),
  output: z.string().optional(),
  /** The `random` bot made this move for a seat that had forfeited. */
  standIn: z.literal(true).optional(),
});

const replaySchema = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal(REPLAY_VERSION),
  game: z.string(),
  rulesVersion: z.int(),
  seed: z.string(),
  options: z.record(z.string(), z.string()),
  resources: z.record(z.string(), z.object({ sha256: z.string(), excerpt: z.string() })),
  seats: z.array(seatSchema),
  moves: z.array(moveSchema),
});

/** The record of a match, and its result. It is JSON as it stands. */
export type Replay = z.infer<typeof replaySchema>;
export type SeatRecord = z.infer<typeof seatSchema>;
export type MoveRecord = z.infer<typeof moveSchema>;

/** A replay that has been played through the rules again. */
export interface Playback<T extends GameTypes = GameTypes> {
  readonly replay: Replay;
  readonly start: T['state'];
  /** One for each move, with the state after it. */
  readonly steps: readonly PlayedMove<T>[];
  readonly end: T['state'];
}

/** Whoever forfeits ranks below all who do not; among them, lasting longer is better. */
export function finalStandings(standings: readonly Standing[], faults: readonly SeatRecord['fault'][]): Standing[] {
  const merits = standings.map(({ rank }, seat) => {
    const fault = faults[seat];
    return fault?.forfeit ? fault.afterMoves - Number.MAX_SAFE_INTEGER : -rank;
  });
  return rankScores(
    standings.map(({ score }) => score),
    merits,
  );
}

/** A match goes on while nobody has forfeited, or two who have not remain. */
export function isAbandoned(players: number, forfeits: number): boolean {
  return forfeits > 0 && players - forfeits < 2;
}

/** Reads a replay's text, without needing its game. */
export function parseReplay(text: string): Checked<Replay> {
  const read = readVersioned(text, { format: REPLAY_FORMAT, version: REPLAY_VERSION, schema: replaySchema });
  if (read.ok) return read;
  switch (read.problem) {
    case 'damaged':
      return read.isJson
        ? damaged(`${read.detail}.`)
        : refuse('not-a-replay', `This is not a replay, or it is damaged: ${read.detail}.`);
    case 'other-format':
      return refuse('not-a-replay', 'This is not a Ludus replay: it lacks the "format" and "version" of one.');
    case 'newer':
      return refuse(
        'newer-replay',
        `This replay has version ${read.version}, from a newer Ludus. Update Ludus to open it.`,
      );
  }
}

/** Plays a replay through the rules, and refuses one whose moves or result they do not bear out. */
export function playBack<T extends GameTypes>(game: Game<T>, replay: Replay): Checked<Playback<T>> {
  if (replay.game !== game.name)
    return refuse('other-game', `This is a replay of ${quote(replay.game)}, not of ${game.name}.`);
  if (replay.rulesVersion !== game.rulesVersion) {
    const versions = `version ${replay.rulesVersion} of the ${game.title} rules, and this is version ${game.rulesVersion}`;
    return refuse('other-rules', `This replay was played under ${versions}.`);
  }
  const resources: Record<string, string> = {};
  for (const name of Object.keys(game.resources ?? {})) {
    const kept = replay.resources[name];
    if (!kept) return damaged(`it lacks the resource ${name}.`);
    resources[name] = kept.excerpt;
  }
  const start = startGame(game, {
    players: replay.seats.length,
    seed: replay.seed,
    options: replay.options,
    resources,
  });
  if (!start.ok) return damaged(start.message);

  const maxMoves = game.maxMoves(start.value);
  const steps: PlayedMove<T>[] = [];
  let state = start.value;
  for (const [index, { seat, text }] of replay.moves.entries()) {
    const step = playMove(game, state, text);
    if (!step.ok) return damaged(`move ${index + 1} is illegal. ${step.message}`);
    if (step.value.seat !== seat)
      return damaged(`move ${index + 1} is by seat ${seat}, on the turn of seat ${step.value.seat}.`);
    steps.push(step.value);
    state = step.value.state;
  }

  if (steps.length > maxMoves) return damaged(`it has ${steps.length} moves, and a match stops at ${maxMoves}.`);
  const faults = replay.seats.map((seat) => seat.fault);
  const forfeits = faults.filter((fault) => fault?.forfeit).length;
  const over = game.turn(state) === null || steps.length === maxMoves || isAbandoned(faults.length, forfeits);
  if (!over) return damaged(`it stops after move ${steps.length}, before the end of the game.`);
  if (faults.some((fault) => fault && fault.afterMoves > steps.length))
    return damaged('it has a fault after its last move.');
  for (const [seat, { rank, score }] of finalStandings(game.standings(state), faults).entries()) {
    const recorded = replay.seats[seat];
    if (recorded?.rank === rank && recorded.score === score) continue;
    return damaged(
      `it gives seat ${seat} rank ${recorded?.rank} and score ${recorded?.score}, but its moves give ${rank} and ${score}.`,
    );
  }
  return accept({ replay, start: start.value, steps, end: state });
}

/** The state after so many moves of a playback. */
export function stateAfter<T extends GameTypes>(playback: Playback<T>, moves: number): T['state'] {
  return playback.steps[moves - 1]?.state ?? playback.start;
}

function damaged(cause: string): Refusal {
  return refuse('damaged-replay', `This replay is damaged: ${cause}`);
}
