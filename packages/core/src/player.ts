/** What a student writes: a module that exports these three functions, or a default class with them. */
export interface Player<Setup = BaseSetup, Move = unknown, Update = BaseUpdate> {
  /** Called once, with the starting position. */
  init(setup: Setup): void | Promise<void>;
  /** Called on the player's turn. A string is the move in the game's notation. */
  move(): Move | string | Promise<Move | string>;
  /** Called for everything that happens, the player's own moves included. */
  update(update: Update): void | Promise<void>;
}

/** What every game's setup holds. */
export interface BaseSetup {
  seat: number;
  players: number;
  seed: number;
}

/** What every game's update holds. */
export interface BaseUpdate {
  seat: number;
  move: unknown;
  text: string;
}

export const BOT_NAMES = ['random', 'basic', 'strong'] as const;
export type BotName = (typeof BOT_NAMES)[number];
/** `strong:N` is the strong bot with N times its search. */
export type BotChoice = BotName | `strong:${number}`;

export function isBotName(name: unknown): name is BotName {
  return BOT_NAMES.some((bot) => bot === name);
}
