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
  // A search may call these a hundred thousand times. In a Map, a player's "constructor" finds nothing.
  const offered = new Map(
    Object.entries(game.schemas.services ?? {}).map(([service, { functions }]) => {
      const own = Object.entries(functions).map(([name, { params }]) => {
        const one = { title: `${service}.${name}`, params: Object.entries(params), answer: answers[service]?.[name] };
        return [name, one] as const;
      });
      return [service, new Map(own)];
    }),
  );
  return (service, name, args) => {
    const found = offered.get(service)?.get(name);
    if (!found?.answer)
      return refuse('no-service', `${game.title} has no service function ${quote(`${service}.${name}`)}.`);
    const { title, params, answer } = found;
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
