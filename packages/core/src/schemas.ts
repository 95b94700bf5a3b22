import * as z from 'zod';
import { accept, refuse, type Checked } from './checked.js';
import { parseBriefly } from './first-mistake.js';
import { listOf, nearest, quote } from './words.js';

/** A function that crosses between referee and player. Its parameters are passed in the order they are written. */
export interface Signature {
  readonly description: string;
  readonly params: Readonly<Record<string, z.ZodType>>;
  readonly returns: z.ZodType;
}

/** Functions that a player may call while it thinks. It finds them in its setup, under the service's name. */
export interface Service {
  /** The name of its type: "Lexicon". */
  readonly title: string;
  readonly description: string;
  readonly functions: Readonly<Record<string, Signature>>;
}

/**
 * Everything that passes between a game and a player, stated once. Validation, and the types of every language, come
 * from here. Use numbers, booleans, strings, enums, arrays, nullables, objects, and unions of objects. Give each object
 * and union a title, `.meta({ title, description })`, and each field a `.describe()`: students read them in an editor.
 */
export interface Schemas {
  readonly setup: z.ZodType;
  readonly move: z.ZodType;
  readonly update: z.ZodType;
  /** The answer to the `position` question, which every game has. */
  readonly position: z.ZodType;
  /** The further functions that stages ask for, by their names in TypeScript. */
  readonly questions: Readonly<Record<string, Signature>>;
  readonly services?: Readonly<Record<string, Service>>;
}

/** A game's `Setup`: the fields that every game has, and then its own. */
export function setupSchema(fields: z.ZodRawShape): z.ZodType {
  return z
    .object({
      seat: z.int().describe('Which player you are, counting from 0.'),
      players: z.int().describe('How many players there are.'),
      seed: z.int().describe('A number for your own random choices. It says nothing about the deal.'),
      ...fields,
    })
    .meta({ title: 'Setup', description: 'The start of a game, as given to init.' });
}

/** A game's `Update`: the fields that every game has, and then whatever a move reveals. */
export function updateSchema(move: z.ZodType, fields: z.ZodRawShape = {}): z.ZodType {
  return z
    .object({
      seat: z.int().describe('Who moved. You are told of your own moves too.'),
      move: move.describe('The move that was made.'),
      text: z.string().describe('The same move, written in the notation of the game.'),
      ...fields,
    })
    .meta({ title: 'Update', description: 'Something that happened, as given to update.' });
}

/** Every question of a game, `position` included. */
export function questionsOf(schemas: Schemas): Readonly<Record<string, Signature>> {
  const description = 'Your own idea of the position. The checker names the first move after which it is wrong.';
  return { ...schemas.questions, position: { description, params: {}, returns: schemas.position.nullable() } };
}

/** Holds what a player's function returned to its schema, and says where it differs. */
export function readAnswer<T = unknown>(name: string, schema: z.ZodType, value: unknown): Checked<T> {
  const parsed = parseBriefly(schema, value ?? null);
  if (parsed.success) return accept(parsed.data as T);
  if (value === undefined || value === null)
    return refuse('no-answer', `${name}() returned nothing: is a return missing?`);
  return refuse('bad-answer', `${name}() returned ${quote(value)}, but ${explain(parsed.error.issues, [], value)}.`);
}

const KINDS: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object with named fields',
};

function explain(issues: readonly z.core.$ZodIssue[], prefix: readonly PropertyKey[], root: unknown): string {
  const [issue] = issues;
  if (!issue) return 'that is not the right kind of value';
  const path = [...prefix, ...issue.path];
  const place =
    path.length === 0
      ? 'it'
      : path
          .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
          .join('')
          .replace(/^\./, '')
          .replace(/^\[/, 'item [');
  const found = valueAt(root, path);
  if (path.length > 0 && found === undefined) {
    const parent = valueAt(root, path.slice(0, -1));
    const close =
      parent instanceof Object ? nearest(String(path.at(-1)), Object.keys(parent).slice(0, 100)) : undefined;
    return `${place} is missing${close === undefined ? '' : ` (you have ${close})`}`;
  }
  const instead = path.length === 0 ? '' : `, not ${quote(found, 40)}`;
  switch (issue.code) {
    case 'invalid_type':
      return `${place} should be ${KINDS[issue.expected] ?? issue.expected}${instead}`;
    case 'invalid_value':
      return `${place} should be ${choices(issue.values)}${instead}`;
    case 'too_big':
      return issue.origin === 'array' || issue.origin === 'string'
        ? `${place} is too long: the most is ${issue.maximum}`
        : `${place} should be at most ${issue.maximum}${instead}`;
    case 'too_small':
      return issue.origin === 'array' || issue.origin === 'string'
        ? `${place} is too short: the least is ${issue.minimum}`
        : `${place} should be at least ${issue.minimum}${instead}`;
    case 'invalid_union': {
      if ('options' in issue && Array.isArray(issue.options))
        return `${place} should be ${choices(issue.options)}${instead}`;
      // The variant with the fewest complaints is the one that the student meant.
      const [closest] = issue.errors.toSorted((a, b) => a.length - b.length);
      return closest ? explain(closest, path, root) : `${place} is not one of the allowed kinds${instead}`;
    }
    default:
      return `${place} is not right: ${issue.message}`;
  }
}

function choices(values: readonly unknown[]): string {
  const quoted = values.map((value) => quote(value));
  return listOf(quoted, 'or');
}

function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>((value, key) => (value instanceof Object ? Reflect.get(value, key) : undefined), root);
}
