import type { Schemas } from '../schemas.js';
import { typeModel, type FunctionModel, type NamedType, type TypeModel, type TypeRef } from './type-model.js';

/** The text of a game's `src/types.ts`: plain interfaces with doc comments, which need neither zod nor core. */
export function typescriptTypes(schemas: Schemas): string {
  const model = typeModel(schemas);
  const blocks = [
    '// Generated from schemas.ts. To bring it up to date, run the tests with --update.',
    ...model.types.map((type) => namedType(type, model)),
    ...model.services.map(({ title, description, functions }) =>
      block(
        description,
        title,
        functions.map((fn) => method(fn, '')),
      ),
    ),
    block('A player: export these functions from your file, or a default class that has them.', 'Player', [
      member('Called once, with the starting position.', 'init(setup: Setup): void | Promise<void>'),
      member('Called on your turn. Return a move, or its text.', 'move(): Move | string | Promise<Move | string>'),
      member('Called after every move, yours included.', 'update(update: Update): void | Promise<void>'),
      ...model.questions.map((question) => method(question, '?')),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function namedType(type: NamedType, model: TypeModel): string {
  if (type.kind === 'union')
    return `${comment(type.description, '')}export type ${type.name} = ${type.variants.join(' | ')};`;
  const services = type.name === 'Setup' ? model.services : [];
  return block(type.description, type.name, [
    ...type.fields.map((field) => member(field.description, `${field.name}: ${typeText(field.type)}`)),
    ...services.map((service) => member(service.description, `${service.name}: ${service.title}`)),
  ]);
}

function method({ name, description, params, returns }: FunctionModel, mark: string): string {
  const list = params.map((param) => `${param.name}: ${typeText(param.type)}`).join(', ');
  return member(description, `${name}${mark}(${list}): ${typeText(returns)}`);
}

export function typeText(type: TypeRef): string {
  switch (type.kind) {
    case 'int':
      return 'number';
    case 'choice':
      return type.choices.map((choice) => `'${choice}'`).join(' | ');
    case 'list':
      return typeText(type.of).includes('|') ? `(${typeText(type.of)})[]` : `${typeText(type.of)}[]`;
    case 'nullable':
      return `${typeText(type.of)} | null`;
    case 'named':
      return type.name;
    default:
      return type.kind;
  }
}

function block(description: string, name: string, members: readonly string[]): string {
  return `${comment(description, '')}export interface ${name} {\n${members.join('\n')}\n}`;
}

function member(description: string, text: string): string {
  return `${comment(description, '  ')}  ${text};`;
}

function comment(text: string, indent: string): string {
  if (text === '') return '';
  const lines = wrapText(text, 110);
  if (lines.length === 1) return `${indent}/** ${text} */\n`;
  return `${indent}/**\n${lines.map((line) => `${indent} * ${line}\n`).join('')}${indent} */\n`;
}

/** Breaks text into lines between words. */
export function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
