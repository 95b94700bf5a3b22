// The reference bots by name, with the strong one at any multiple of its search.
import { accept, refuse, unwrap, type Checked } from './checked.js';
import type { Game, GameTypes } from './game.js';
import { isBotName, type BotChoice, type Player } from './player.js';
import type { ResourceTexts } from './resources.js';
import type { StageSettings } from './stages/stage.js';
import { quote } from './words.js';

const PREFIX = 'strong:';
const MOST_TIMES = 100;

/** Whether a name is meant as a bot's. Only `checkBot` says whether a game has that bot. */
export function isBotChoice(name: unknown): name is BotChoice {
  return isBotName(name) || (typeof name === 'string' && name.startsWith(PREFIX));
}

/** Gives the multiple of the usual search, which is 1 for a plain name. */
export function checkBot(game: Pick<Game, 'title' | 'scaledBot'>, name: BotChoice): Checked<number> {
  if (isBotName(name)) return accept(1);
  if (!game.scaledBot)
    return refuse(
      'no-bot',
      `${game.title} has no bot ${quote(name)}: more time would not help its strong bot. Use strong.`,
    );
  const digits = name.slice(PREFIX.length);
  return /^[1-9]\d*$/.test(digits) && Number(digits) <= MOST_TIMES
    ? accept(Number(digits))
    : refuse(
        'no-bot',
        `There is no bot ${quote(name)}. After "${PREFIX}" comes a whole number from 1 to ${MOST_TIMES}, as in strong:10.`,
      );
}

/** The bot that a stage's matches are played against. */
export function botOfStage({ opponent, scaledOpponent }: StageSettings): BotChoice {
  return scaledOpponent ?? opponent;
}

export function createBot<T extends GameTypes>(
  game: Game<T>,
  name: BotChoice,
  resources: ResourceTexts,
): Player<T['setup'], T['move'], T['update']> {
  const times = unwrap(checkBot(game, name));
  return game.scaledBot && times > 1
    ? game.scaledBot(times, resources)
    : game.bots[isBotName(name) ? name : 'strong'](resources);
}
