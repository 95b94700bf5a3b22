import { unwrap } from './checked.js';
import type { Game, GameTypes } from './game.js';
import { createRandom } from './random.js';
import { playMove, startGame, type StartSettings } from './match/referee.js';

export function ensure(condition: boolean, complaint: string): asserts condition {
  if (!condition) throw new Error(complaint);
}

export function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Plays one game of random moves, holding every position to the contract. A failure names its seed and move. */
export function checkPlayout<T extends GameTypes>(game: Game<T>, settings: StartSettings): void {
  const random = createRandom(settings.seed, 'playout');
  let state = unwrap(startGame(game, settings), `seed ${settings.seed}`);
  const again = unwrap(startGame(game, settings));
  ensure(
    sameJson(snapshot(game, state), snapshot(game, again)),
    `seed ${settings.seed}: the same seed gave another start`,
  );
  for (let seat = 0; seat < settings.players; seat++) {
    const setup = { seat, players: settings.players, seed: 0, ...game.setup(state, seat) };
    ensure(fits(game.schemas.setup, setup), `seed ${settings.seed}: the setup of seat ${seat} does not fit its schema`);
  }

  const maxMoves = game.maxMoves(state);
  for (let played = 0; ; played++) {
    const place = `seed ${settings.seed}, after ${played} moves`;
    checkState(game, state, settings.players, place);
    if (game.turn(state) === null) return;
    ensure(played < maxMoves, `${place}: the game is longer than maxMoves`);

    const moves = game.moves(state);
    const before = JSON.stringify(snapshot(game, state));
    const move = random.pick(moves);
    const text = game.formatMove(move);
    const step = unwrap(playMove(game, state, move), `${place}: ${text} is listed, but refused`);
    ensure(JSON.stringify(snapshot(game, state)) === before, `${place}: playing ${text} changed the old state`);
    const fromText = unwrap(playMove(game, state, text), `${place}: ${text} is refused as text`);
    ensure(game.formatMove(unwrap(game.parseMove(text))) === text, `${place}: ${text} does not survive parsing`);
    const agree = sameJson(
      [snapshot(game, step.state), step.updates],
      [snapshot(game, fromText.state), fromText.updates],
    );
    ensure(agree, `${place}: ${text} played twice gave two results`);
    for (const update of step.updates)
      ensure(fits(game.schemas.update, update), `${place}: an update does not fit its schema`);

    // Near misses may be legal or not, but must never throw.
    const cut = random.int(text.length);
    for (const garbled of [
      '',
      text.slice(0, cut),
      text + text,
      `${text.slice(0, cut)}${random.pick([...'09z,-'])}${text.slice(cut + 1)}`,
    ]) {
      const tried = playMove(game, state, garbled);
      ensure(
        tried.ok || (tried.code !== '' && tried.message !== ''),
        `${place}: ${garbled} is refused without a reason`,
      );
    }
    state = step.state;
  }
}

function checkState<T extends GameTypes>(game: Game<T>, state: T['state'], players: number, place: string): void {
  const turn = game.turn(state);
  const texts = game.moves(state).map((move) => game.formatMove(move));
  ensure(turn === null || (turn >= 0 && turn < players), `${place}: it is the turn of seat ${turn}`);
  ensure((turn === null) === (texts.length === 0), `${place}: moves have to be listed exactly while the game runs`);
  ensure(new Set(texts).size === texts.length, `${place}: a move is listed twice`);
  ensure(
    texts.every((text) => /^\S+$/.test(text)),
    `${place}: a move is empty or has a space`,
  );

  const standings = game.standings(state);
  ensure(standings.length === players, `${place}: there has to be one standing for each seat`);
  for (const { rank, score } of standings) {
    const ahead = standings.filter((other) => other.rank < rank).length;
    ensure(rank === ahead + 1 && Number.isFinite(score), `${place}: ranks have to go 1, 2, 2, 4, with finite scores`);
  }

  const position = game.position(state);
  ensure(fits(game.schemas.position, position), `${place}: the position does not fit its schema`);
  ensure(game.comparePosition(position, state) === undefined, `${place}: the game finds fault with its own position`);
  ensure(game.draw(state).trim() !== '', `${place}: there is no picture`);
  for (const viewer of ['spectator', turn ?? 0] as const)
    ensure(isJson(game.observe(state, viewer)), `${place}: a view is not JSON`);
}

function snapshot<T extends GameTypes>(game: Game<T>, state: T['state']): unknown {
  return [game.turn(state), game.position(state), game.observe(state, 'spectator'), game.standings(state)];
}

/** Fits, and holds nothing that the schema does not declare. */
function fits(schema: Game['schemas']['setup'], value: unknown): boolean {
  const parsed = schema.safeParse(value);
  return parsed.success && JSON.stringify(parsed.data).length === JSON.stringify(value).length;
}

function isJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (Array.isArray(value)) return value.every(isJson);
  const plain = typeof value === 'object' && Object.getPrototypeOf(value) === Object.prototype;
  return plain && Object.values(value).every((field) => field === undefined || isJson(field));
}
