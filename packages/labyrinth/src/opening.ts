import { accept, at, plural, refuse, type Checked, type Deal } from '@ludus/core';
import { homesOf, layOut } from './layout.js';
import { boardOf, cellOf, SPARE } from './maze.js';
import type { Options } from './options.js';
import { firstState, type State } from './state.js';
import { tileOf, TREASURES } from './tiles.js';

export function start({ players, options, random }: Deal<Options>): Checked<State> {
  const most = TREASURES.length / players;
  const each = options.treasures ?? most;
  if (each > most) return refuse('bad-option', `Option treasures: with ${players} players the most is ${most} each.`);
  if (options.pawns && options.pawns.length !== players) {
    const given = plural(options.pawns.length, 'cell');
    return refuse('bad-option', `Option pawns: it has ${given}, but the game has ${plural(players, 'player')}.`);
  }

  const maze = layOut(random, options.board, options.spare);
  const cards = random.shuffle(TREASURES);
  const homes = homesOf(players);
  return accept(
    firstState({
      board: boardOf(maze),
      spare: tileOf(at(maze, SPARE)),
      pawns: options.pawns ?? homes.map(cellOf),
      homes: homes.map(cellOf),
      treasures: homes.map((_, seat) => cards.slice(seat * each, (seat + 1) * each)),
      lastShift: options.lastShift ?? null,
      maxRounds: options.maxRounds ?? (players === 1 ? 200 : 150),
    }),
  );
}
