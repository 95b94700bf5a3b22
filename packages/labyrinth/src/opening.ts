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
  for (const key of ['pawns', 'homes'] as const) {
    const length = options[key]?.length ?? players;
    const message = `Option ${key}: it has ${plural(length, 'cell')}, but the game has ${plural(players, 'player')}.`;
    if (length !== players) return refuse('bad-option', message);
  }

  const maze = layOut(random, options.board, options.spare);
  const cards = [...new Set([...(options.cards ?? []), ...random.shuffle(TREASURES)])];
  const homes = options.homes ?? homesOf(players).map(cellOf);
  return accept(
    firstState({
      board: boardOf(maze),
      spare: tileOf(at(maze, SPARE)),
      pawns: options.pawns ?? homes.map((cell) => ({ ...cell })),
      homes,
      treasures: homes.map((_, seat) => cards.slice(seat * each, (seat + 1) * each)),
      lastShift: options.lastShift ?? null,
      maxRounds: options.maxRounds ?? (players === 1 ? 200 : 150),
    }),
  );
}
