import * as z from 'zod';
import { questionsOf, type Schemas, type Signature } from '../schemas.js';

/** A game's schemas as plain data, from which each language's types are written. */
export interface TypeModel {
  /** Each after the types that it refers to. `Setup`, `Move`, `Update` and `Position` are always among them. */
  readonly types: readonly NamedType[];
  /** `position` comes last. */
  readonly questions: readonly FunctionModel[];
  /** Each is a further field of `Setup`, which does not travel as JSON. */
  readonly services: readonly ServiceModel[];
}

export type TypeRef =
  | { readonly kind: 'int' | 'number' | 'boolean' | 'string' }
  /** One of some strings. With a single choice it is a tag, which tells the variants of a union apart. */
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'list' | 'nullable'; readonly of: TypeRef }
  | { readonly kind: 'named'; readonly name: string };

export interface Field {
  readonly name: string;
  readonly description: string;
  readonly type: TypeRef;
}

export type NamedType = { readonly name: string; readonly description: string } & (
  | { readonly kind: 'record'; readonly fields: readonly Field[] }
  /** Of records, by name. */
  | { readonly kind: 'union'; readonly variants: readonly string[] }
);

export interface FunctionModel {
  readonly name: string;
  readonly description: string;
  readonly params: readonly Field[];
  readonly returns: TypeRef;
}

export interface ServiceModel {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly functions: readonly FunctionModel[];
}

/** Throws if a schema uses something that not every language can express. */
export function typeModel(schemas: Schemas): TypeModel {
  const types = new Map<string, NamedType>();

  function refer(schema: z.core.$ZodType, place: string): TypeRef {
    if (schema instanceof z.ZodNumber || schema instanceof z.ZodNumberFormat)
      return { kind: schema.format?.includes('int') ? 'int' : 'number' };
    if (schema instanceof z.ZodBoolean) return { kind: 'boolean' };
    if (schema instanceof z.ZodString) return { kind: 'string' };
    if (schema instanceof z.ZodEnum) return { kind: 'choice', choices: schema.options.map(String) };
    if (schema instanceof z.ZodLiteral && typeof schema.value === 'string')
      return { kind: 'choice', choices: [schema.value] };
    if (schema instanceof z.ZodArray) return { kind: 'list', of: refer(schema.element, place) };
    if (schema instanceof z.ZodNullable) return { kind: 'nullable', of: refer(schema.unwrap(), place) };
    if (schema instanceof z.ZodObject || schema instanceof z.ZodUnion)
      return { kind: 'named', name: define(schema, place) };
    throw new Error(`${place} is a ${schema._zod.def.type}, which cannot be given to every language.`);
  }

  function define(schema: z.ZodObject | z.ZodUnion, place: string): string {
    const { title: name, description = '' } = titled(schema).meta() ?? {};
    if (name === undefined) throw new Error(`${place} needs a name: .meta({ title, description }).`);
    const type: NamedType =
      schema instanceof z.ZodObject
        ? { kind: 'record', name, description, fields: fieldsOf(schema.shape, name) }
        : { kind: 'union', name, description, variants: schema.options.map((variant) => variantName(variant, name)) };
    const known = types.get(name);
    if (known && JSON.stringify(known) !== JSON.stringify(type))
      throw new Error(`Two different types are called ${name}.`);
    types.set(name, type);
    return name;
  }

  function variantName(variant: z.core.$ZodType, union: string): string {
    if (variant instanceof z.ZodObject) return define(variant, `A variant of ${union}`);
    throw new Error(`Every variant of ${union} has to be an object.`);
  }

  function fieldsOf(shape: Readonly<Record<string, z.ZodType>>, owner: string): Field[] {
    return Object.entries(shape).map(([name, field]) => ({
      name,
      description: field.description ?? '',
      type: refer(field, `${owner}.${name}`),
    }));
  }

  function functionsOf(signatures: Readonly<Record<string, Signature>>): FunctionModel[] {
    return Object.entries(signatures).map(([name, { description, params, returns }]) => ({
      name,
      description,
      params: fieldsOf(params, name),
      returns: refer(returns, `The answer of ${name}`),
    }));
  }

  const roots = { Move: schemas.move, Setup: schemas.setup, Update: schemas.update, Position: schemas.position };
  for (const [title, schema] of Object.entries(roots)) {
    const type = refer(schema, title);
    if (type.kind !== 'named' || type.name !== title)
      throw new Error(`The ${title} schema has to be titled "${title}".`);
  }
  const questions = functionsOf(questionsOf(schemas));
  const services = Object.entries(schemas.services ?? {}).map(([name, service]) => ({
    ...service,
    name,
    functions: functionsOf(service.functions),
  }));
  return { types: [...types.values()], questions, services };
}

/** `.describe()` on a field makes a copy with the field's description; the type's own is on the one that was titled. */
function titled(schema: z.ZodType): z.ZodType {
  const parent = schema._zod.parent;
  return parent instanceof z.ZodType && parent.meta()?.title === schema.meta()?.title ? titled(parent) : schema;
}
