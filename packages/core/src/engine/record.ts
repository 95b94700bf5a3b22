// The games that a student's referee is asked about.
import { at, unwrap } from '../checked.js';
import type { Game } from '../game.js';
import type { BaseUpdate } from '../player.js';
import { createRandom, type Random } from '../random.js';
import { playMove, startGame, type StartSettings } from '../match/referee.js';

/** How often a seat follows the basic bot. Good play reaches goals and scores, and bad play reaches the odd corners. */
const SKILLS = [1, 1, 0.8, 0];
/** After so many moves for each seat all play is at random, since a good player may never lose. */
const SKILLED_TURNS = 50;

export interface GameRecord {
  readonly players: number;
  /** The start, and then the state after each move. */
  readonly states: readonly unknown[];
  readonly moves: readonly unknown[];
  /** By move. */
  readonly updates: readonly (readonly BaseUpdate[])[];
}

/** Plays until the game is over or has `length` moves. */
export function playRecord(game: Game, settings: StartSettings, length: number): GameRecord {
  const { players, resources = {} } = settings;
  const random = createRandom(settings.seed, 'engine');
  let state = unwrap(startGame(game, settings));
  const record = { players, states: [state], moves: [] as unknown[], updates: [] as (readonly BaseUpdate[])[] };
  const seats = Array.from({ length: players }, (_, seat) => {
    // A bot that calls services needs a host, and there is none here.
    const skill = game.schemas.services ? 0 : random.pick(SKILLS);
    const bot = skill > 0 ? game.bots.basic(resources) : undefined;
    void bot?.init({ seat, players, seed: random.int(2 ** 31), ...game.setup(state, seat) });
    return { skill, bot };
  });

  for (let seat = game.turn(state); seat !== null && record.moves.length < length; seat = game.turn(state)) {
    const { skill, bot } = at(seats, seat);
    const isSkilled = record.moves.length < SKILLED_TURNS * players && random.float() < skill;
    const advice = isSkilled ? bot?.move() : undefined;
    const chosen = advice === undefined || advice instanceof Promise ? anyMove(game, state, random) : advice;
    const read = typeof chosen === 'string' ? unwrap(game.parseMove(chosen)) : chosen;
    const move = game.normalizeMove ? unwrap(game.normalizeMove(state, read)) : read;
    const step = unwrap(game.play(state, move));
    for (const update of step.updates) for (const other of seats) void other.bot?.update(update);
    state = step.state;
    record.states.push(state);
    record.moves.push(move);
    record.updates.push(step.updates);
  }
  return record;
}

function anyMove(game: Game, state: unknown, random: Random): unknown {
  const odd = random.shuffle(game.engine?.nearMisses?.(state, random) ?? []);
  return odd.find((move) => playMove(game, state, move).ok) ?? random.pick(game.moves(state));
}

/** Other moves from the same start. Undefined if the rules refuse one of them. */
export function replayRecord(game: Game, from: GameRecord, moves: readonly unknown[]): GameRecord | undefined {
  const states = [from.states[0]];
  const updates = [];
  for (const move of moves) {
    const step = playMove(game, states.at(-1), move);
    if (!step.ok) return undefined;
    states.push(step.value.state);
    updates.push(step.value.updates);
  }
  return { players: from.players, states, moves, updates };
}

/** Shorter games with the same last move, the boldest cuts first. Whole rounds go, so that seats keep their moves. */
export function* shorterRecords(game: Game, record: GameRecord): Generator<GameRecord> {
  const { players, moves } = record;
  for (let rounds = Math.floor(moves.length / players); rounds >= 1; rounds = Math.floor(rounds / 2)) {
    const span = rounds * players;
    for (let from = 0; from + span <= moves.length; from += rounds === 1 ? 1 : span) {
      const shorter = replayRecord(game, record, moves.toSpliced(from, span));
      if (shorter) yield shorter;
    }
  }
}
