import { accept, refuse, type Checked } from '../checked.js';
import type { Game, GameTypes, Step } from '../game.js';
import { readOptions, type OptionText } from '../options.js';
import { createRandom } from '../random.js';
import type { ResourceTexts } from '../resources.js';
import { readAnswer } from '../schemas.js';
import { listOf, quote } from '../words.js';

/** With the game, this settles the starting position. */
export interface StartSettings {
  readonly players: number;
  readonly seed: string;
  readonly options?: OptionText;
  readonly resources?: ResourceTexts;
}

export function startGame<T extends GameTypes>(game: Game<T>, settings: StartSettings): Checked<T['state']> {
  const { players, seed, resources = {} } = settings;
  if (!game.playerCounts.includes(players)) {
    return refuse('player-count', `${game.title} is for ${listOf(game.playerCounts, 'or')} players, not ${players}.`);
  }
  const options = readOptions(game.options, settings.options ?? {});
  if (!options.ok) return options;
  return game.start({ players, options: options.value, random: createRandom(seed, 'deal'), resources });
}

export interface PlayedMove<T extends GameTypes = GameTypes> extends Step<T> {
  readonly seat: number;
  readonly text: string;
}

/** Reads whatever a player or a person gave as a move: text in the notation, or a value of the move's type. */
export function readMove<T extends GameTypes>(game: Game<T>, value: unknown): Checked<T['move']> {
  const read =
    typeof value === 'string' ? game.parseMove(value.trim()) : readAnswer<T['move']>('move', game.schemas.move, value);
  return read.ok ? read : { rule: `A move is ${game.notation}.`, ...read };
}

/** Reads a move and plays it for whoever's turn it is. */
export function playMove<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  value: unknown,
): Checked<PlayedMove<T>> {
  const seat = game.turn(state);
  if (seat === null) return refuse('game-over', `${quote(value)} comes after the end of the game.`);
  const read = readMove(game, value);
  const move = read.ok ? (game.normalizeMove?.(state, read.value) ?? read) : read;
  if (!move.ok) return move;
  const step = game.play(state, move.value);
  if (!step.ok) return step;
  return accept({ seat, text: game.formatMove(move.value), state: step.value.state, updates: step.value.updates });
}
