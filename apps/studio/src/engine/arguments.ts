// A question's arguments as a student types them.
import type { Game } from '@ludus/core';
import { readTypedArguments } from '@ludus/grading/check';

/** In the game's notation where that reads back the same, and otherwise with every field named. */
export function writeArguments(game: Game, name: string, args: readonly unknown[]): string[] {
  const texts = args.map(withFields);
  for (const [index, arg] of args.entries()) {
    const short = inNotation(game, arg);
    try {
      const read = short === undefined ? [] : readTypedArguments(game, name, texts.with(index, short));
      if (short !== undefined && JSON.stringify(read) === JSON.stringify(args)) texts[index] = short;
    } catch {
      // This parameter has no notation.
    }
  }
  return texts;
}

function inNotation(game: Game, value: unknown): string | undefined {
  if (!Array.isArray(value))
    return value instanceof Object ? game.tutor?.notate?.(value as Record<string, unknown>) : String(value);
  const items = value.map((item) => inNotation(game, item));
  return items.includes(undefined) ? undefined : items.join(' ');
}

function withFields(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(withFields).join(', ')}]`;
  if (!(value instanceof Object)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${withFields(field)}`);
  return `{ ${fields.join(', ')} }`;
}
