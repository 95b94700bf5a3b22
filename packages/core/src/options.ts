import * as z from 'zod';
import { accept, refuse, type Checked } from './checked.js';
import { listOf, quote, suggest } from './words.js';

/** Options as people type them, `--set key=value`, and as replays store them. */
export type OptionText = Readonly<Record<string, string>>;

/** One option: read from text, and never required. */
export type Option<T> = z.ZodType<T, string | undefined>;
export type OptionSchemas<Options> = { readonly [Key in keyof Options]-?: Option<Options[Key]> };

/** An option with its own parser. `fallback` is written as a user would type it; without one it may be undefined. */
export function parsedOption<T>(description: string, parse: (text: string) => Checked<T>): Option<T | undefined>;
export function parsedOption<T>(description: string, parse: (text: string) => Checked<T>, fallback: string): Option<T>;
export function parsedOption<T>(
  description: string,
  parse: (text: string) => Checked<T>,
  fallback?: string,
): Option<T | undefined> {
  return z
    .string()
    .optional()
    .transform((given, context) => {
      const text = given ?? fallback;
      if (text === undefined) return undefined;
      const parsed = parse(text.trim());
      if (parsed.ok) return parsed.value;
      context.addIssue({ code: 'custom', message: parsed.message });
      return z.NEVER;
    })
    .describe(fallback === undefined ? description : `${description} Default: ${fallback}.`);
}

export function integerOption(description: string, min: number, max: number): Option<number | undefined>;
export function integerOption(description: string, min: number, max: number, fallback: number): Option<number>;
export function integerOption(
  description: string,
  min: number,
  max: number,
  fallback?: number,
): Option<number | undefined> {
  const parse = (text: string): Checked<number> => {
    const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
    return value >= min && value <= max
      ? accept(value)
      : refuse('bad-option', `${quote(text)} is not a whole number from ${min} to ${max}.`);
  };
  return fallback === undefined ? parsedOption(description, parse) : parsedOption(description, parse, String(fallback));
}

/** The first choice is the default. */
export function choiceOption<const Choice extends string>(
  description: string,
  choices: readonly [Choice, ...Choice[]],
): Option<Choice> {
  const parse = (text: string): Checked<Choice> => {
    const choice = choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
    return choice === undefined
      ? refuse('bad-option', `${quote(text)} is not ${listOf(choices, 'or')}.`)
      : accept(choice);
  };
  return parsedOption(description, parse, choices[0]);
}

export function flagOption(description: string, fallback: boolean): Option<boolean> {
  const parse = (text: string): Checked<boolean> => {
    if (/^(true|yes|on)$/i.test(text)) return accept(true);
    return /^(false|no|off)$/i.test(text)
      ? accept(false)
      : refuse('bad-option', `${quote(text)} is not true or false.`);
  };
  return parsedOption(description, parse, String(fallback));
}

export function readOptions<Options>(schemas: OptionSchemas<Options>, text: OptionText): Checked<Options> {
  const entries = Object.entries<Option<unknown>>(schemas);
  for (const key of Object.keys(text)) {
    if (Object.hasOwn(schemas, key)) continue;
    return refuse('unknown-option', `There is no option ${quote(key)}. ${suggest(key, Object.keys(schemas))}`);
  }
  const options: Record<string, unknown> = {};
  for (const [key, schema] of entries) {
    const parsed = schema.safeParse(text[key]);
    if (!parsed.success) return refuse('bad-option', `Option ${key}: ${parsed.error.issues[0]?.message}`);
    options[key] = parsed.data;
  }
  return accept(options as Options);
}
