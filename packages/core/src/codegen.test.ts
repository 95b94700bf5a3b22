import { expect, test } from 'vitest';
import * as z from 'zod';
import { sealedBids } from '../test/sealed-bids.js';
import { ticTacToe } from '../test/tic-tac-toe.js';
import { typeModel, typescriptTypes, wrapText } from './codegen.js';
import { updateSchema, type Schemas } from './schemas.js';

const named = (title: string, shape: z.ZodRawShape): z.ZodObject =>
  z.object(shape).meta({ title, description: `A ${title}.` });
const asking = (returns: z.ZodType): Schemas => ({
  ...ticTacToe.schemas,
  questions: { ask: { description: 'Asks.', params: {}, returns } },
});

test('a type comes after those it refers to, and keeps its own description when a field has another', () => {
  const square = named('Square', { row: z.int() });
  const move = z
    .discriminatedUnion('kind', [
      named('Step', { kind: z.literal('step'), to: square.describe('Where to.') }),
      named('Pass', { kind: z.literal('pass') }),
    ])
    .meta({ title: 'Move', description: 'A turn.' });
  const schemas = { ...ticTacToe.schemas, move, update: updateSchema(move) };
  const { types, questions } = typeModel(schemas);
  expect(types.map((type) => type.name).join(' ')).toBe('Square Step Pass Move Setup Update Position');
  expect(types[0]?.description).toBe('A Square.');
  expect(questions.map((question) => question.name)).toEqual(['countFree', 'position']);
  expect(typescriptTypes(schemas)).toContain('/** A turn. */\nexport type Move = Step | Pass;');
  expect(typescriptTypes(schemas)).toContain("  kind: 'step';\n  /** Where to. */\n  to: Square;");
});

test.each<[string, string, z.ZodType]>([
  ['int', 'number', z.int().min(0)],
  ['number', 'number', z.number()],
  ['boolean', 'boolean', z.boolean()],
  ['list', "('h' | 'v')[]", z.array(z.enum(['h', 'v']))],
  ['nullable', 'string[] | null', z.array(z.string()).nullable()],
])('%s is written as %s', (kind, text, schema) => {
  expect(typeModel(asking(schema)).questions[0]?.returns.kind).toBe(kind);
  expect(typescriptTypes(asking(schema))).toContain(`ask?(): ${text};`);
});

test('a service is a field of Setup', () => {
  const text = typescriptTypes(sealedBids.schemas);
  expect(text).toMatch(/interface Setup \{[^}]*catalog: Catalog;/);
  expect(text).toMatch(/interface Catalog \{[^}]*prize\(round: number\): string;/);
});

test.each<[string, Schemas]>([
  ['The answer of ask is a tuple', asking(z.tuple([z.int()]))],
  ['Loose.maybe is a optional', asking(named('Loose', { maybe: z.int().optional() }))],
  ['The answer of ask needs a name', asking(z.object({}))],
  ['Two different types are called Move', asking(named('Move', {}))],
  ['Every variant of Either has to be an object', asking(z.union([z.int(), z.string()]).meta({ title: 'Either' }))],
  ['has to be titled "Position"', { ...ticTacToe.schemas, position: named('Board', {}) }],
])('what not every language can express is refused: %s', (message, schemas) => {
  expect(() => typeModel(schemas)).toThrow(message);
});

test('text is wrapped between words', () => {
  expect(wrapText('one two three unbreakable', 7)).toEqual(['one two', 'three', 'unbreakable']);
});
