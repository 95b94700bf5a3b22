import { refuse } from '../checked.js';
import { parseBriefly } from '../first-mistake.js';
import type { Game, GameTypes } from '../game.js';
import type { CallService } from './seat.js';
import { plural, quote } from '../words.js';

/** One seat's calls to the game's services: checked, answered, and counted into `calls` as "service.function". */
export function openServices<T extends GameTypes>(
  game: Game<T>,
  start: T['state'],
  seat: number,
  calls: Record<string, number>,
): CallService {
  const answers = game.openServices?.(start, seat) ?? {};
  return (service, name, args) => {
    const signature = own(own(game.schemas.services, service)?.functions, name);
    const answer = own(own(answers, service), name);
    const title = `${service}.${name}`;
    if (!signature || !answer) return refuse('no-service', `${game.title} has no service function ${quote(title)}.`);
    const params = Object.entries(signature.params);
    if (args.length !== params.length) {
      return refuse('bad-call', `${title}() takes ${plural(params.length, 'argument')}, not ${args.length}.`);
    }
    for (const [index, [param, schema]] of params.entries()) {
      if (!parseBriefly(schema, args[index]).success)
        return refuse('bad-call', `${title}() cannot take ${quote(args[index])} as its ${param}.`);
    }
    calls[title] = (calls[title] ?? 0) + 1;
    return answer(...(args as never[]));
  };
}

/** The names come from a player, so "constructor" must find nothing. */
function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}
