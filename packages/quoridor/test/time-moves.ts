// The measurement behind tooling/bench/quoridor-moves.bench.mjs.
import { createRandom } from '@ludus/core';
import { game } from '../src/game.js';
import { advance, moverOf, type State } from '../src/state.js';
import { plainMoves } from './plain-moves.js';
import { after } from './table.js';

/** Positions with 6 to 16 walls, from games in which two turns in five place a wall. The mover still has one. */
function midGames(count: number): State[] {
  const random = createRandom('mid-game', 'moves');
  const states: State[] = [];
  while (states.length < count) {
    const walls = 6 + random.int(11);
    let state = after('');
    while (state.walls.length < walls && game.turn(state) !== null) {
      const kind = random.int(5) < 2 ? 'wall' : 'pawn';
      const moves = game.moves(state).filter((move) => move.kind === kind);
      if (moves.length > 0) state = advance(state, random.pick(moves));
    }
    if (game.turn(state) !== null && state.pawns[moverOf(state)]!.wallsLeft > 0) states.push(state);
  }
  return states;
}

/** Microseconds for one move list by each generator, in rounds that take turns, over the same positions. */
export function timeMoveLists(rounds: number, now: () => number): { fast: number; plain: number }[] {
  const cases = midGames(300).map((state) => ({ state, position: game.position(state), seat: moverOf(state) }));
  const time = (repeats: number, list: (one: (typeof cases)[number]) => readonly unknown[]) => {
    let moves = 0;
    const started = now();
    for (let i = 0; i < repeats; i++) for (const one of cases) moves += list(one).length;
    return { micros: (1000 * (now() - started)) / (repeats * cases.length), moves: moves / repeats };
  };
  const round = (): { fast: number; plain: number } => {
    const fast = time(40, ({ state }) => game.moves(state));
    const plain = time(3, ({ position, seat }) => plainMoves(position, seat, true));
    if (fast.moves !== plain.moves) throw new Error('The two generators list different numbers of moves.');
    return { fast: fast.micros, plain: plain.micros };
  };
  round();
  return Array.from({ length: rounds }, round);
}
