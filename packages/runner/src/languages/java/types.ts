import {
  wrapText,
  type Field,
  type FunctionModel,
  type NamedType,
  type TypeModel,
  type TypeRef,
} from '@ludus/core/codegen';
import { memberName } from '../../portable/dialects/java.js';
import { tagOf } from '../tags.js';
import { className, packageOf, typeText } from '../../portable/dialects/java-names.js';

type RecordType = Extract<NamedType, { kind: 'record' }>;
type UnionType = Extract<NamedType, { kind: 'union' }>;

/** A parameter or a record's component, as Java has it. */
interface Part {
  readonly name: string;
  readonly type: string;
  readonly description: string;
}

const WIDTH = 110;
const CONTRACT = 'PlayerMethods';
const RANDOM: Part = {
  name: 'random',
  type: 'Random',
  description: 'Use this for your random choices, and the same seed always gives the same game.',
};

/** A game's types as Java source, by path. */
export function javaTypes(game: string, model: TypeModel): Record<string, string> {
  const bodies: [string, string][] = [
    ...model.types.map((type): [string, string] => [
      type.name,
      type.kind === 'union' ? union(type, model) : record(type, model),
    ]),
    ...model.services.map(({ title, description, functions }): [string, string] => [
      title,
      contract(title, description, functions.map(method)),
    ]),
    [CONTRACT, playerContract(model)],
  ];
  const name = packageOf(game);
  return Object.fromEntries(
    bodies.map(([type, body]) => {
      const imports = [
        /\bList</.test(body) ? 'import java.util.List;\n' : '',
        type === 'Setup' ? 'import java.util.Random;\n' : '',
      ].join('');
      const head = `// Written by Ludus, which always uses its own copy: changing this file changes nothing.\npackage ${name};\n\n`;
      return [`${name.replace('.', '/')}/${className(type)}.java`, `${head}${imports && `${imports}\n`}${body}\n`];
    }),
  );
}

/** What the kit cannot learn from the compiled types: the names and tags that they have in JSON. */
export function kitModel(game: string, model: TypeModel): object {
  const qualified = (type: string): string => `${packageOf(game)}.${className(type)}`;
  const functions = ['init', 'move', 'update', ...model.questions.map(({ name }) => name)];
  return {
    contract: qualified(CONTRACT),
    functions: Object.fromEntries(functions.map((name) => [memberName(name), name])),
    records: recordsOf(model).map((type) => ({
      type: qualified(type.name),
      tags: Object.fromEntries(tagsOf(type).map((field) => [field.name, tagOf(field)])),
      names: [...componentsOf(type), ...extrasOf(type, model)].map(({ name }) => name),
    })),
    services: model.services.map((service) => ({
      type: qualified(service.title),
      calls: Object.fromEntries(service.functions.map(({ name }) => [memberName(name), `${service.name}.${name}`])),
    })),
  };
}

function recordsOf(model: TypeModel): RecordType[] {
  return model.types.filter((type) => type.kind === 'record');
}

function componentsOf(type: RecordType): Field[] {
  return type.fields.filter((field) => tagOf(field) === undefined);
}

function tagsOf(type: RecordType): Field[] {
  return type.fields.filter((field) => tagOf(field) !== undefined);
}

/** The parts of a setup that do not travel as JSON. */
function extrasOf(type: RecordType, model: TypeModel): Part[] {
  if (type.name !== 'Setup') return [];
  const services = model.services.map(({ name, title, description }) => ({
    name: memberName(name),
    type: className(title),
    description,
  }));
  const isTaken = [...type.fields, ...services].some(({ name }) => name === RANDOM.name);
  return [...services, isTaken ? { ...RANDOM, name: 'random_' } : RANDOM];
}

function record(type: RecordType, model: TypeModel): string {
  const parts = [...componentsOf(type).map(partOf), ...extrasOf(type, model)];
  const unions = model.types.filter((other) => other.kind === 'union' && other.variants.includes(type.name));
  const parents = unions.length === 0 ? '' : ` implements ${unions.map(({ name }) => className(name)).join(', ')}`;
  const tags = tagsOf(type).map((field) => {
    const value = JSON.stringify(tagOf(field));
    return `${javadoc([`Always ${value}.`], [], '    ')}    public String ${memberName(field.name)}() {\n        return ${value};\n    }\n`;
  });
  const head = `public record ${className(type.name)}${parameters(parts, '')}${parents}`;
  return `${javadoc([type.description], parts, '')}${head} {${tags.map((tag) => `\n${tag}`).join('')}}`;
}

function union(type: UnionType, model: TypeModel): string {
  const variants = recordsOf(model).filter(({ name }) => type.variants.includes(name));
  const tags = variants.map(tagsOf);
  const methods = (tags[0] ?? []).flatMap(({ name }) => {
    const values = tags.flatMap((fields) => fields.filter((field) => field.name === name).map(tagOf));
    if (values.length < variants.length) return [];
    return [`${javadoc([oneOf(values)], [], '    ')}    String ${memberName(name)}();\n`];
  });
  const names = variants.map(({ name }) => className(name));
  const usage = `To get at what is inside, write: if (value instanceof ${names[0]} found) { ... }`;
  const head = `public sealed interface ${className(type.name)} permits ${names.join(', ')}`;
  return `${javadoc([type.description, usage], [], '')}${head} {${methods.map((text) => `\n${text}`).join('')}}`;
}

function playerContract(model: TypeModel): string {
  const given = (type: string): Part[] => [{ name: type.toLowerCase(), type, description: '' }];
  return contract(CONTRACT, 'The methods that Ludus calls on a player. Your class need not implement this interface.', [
    declaration('Called once, with the starting position.', 'void init', given('Setup')),
    declaration('Called on your turn. Return a Move, or its text as a String.', 'Object move', []),
    declaration('Called after every move, yours included.', 'void update', given('Update')),
    ...model.questions.map(method),
  ]);
}

function contract(name: string, description: string, methods: readonly string[]): string {
  return `${javadoc([description], [], '')}public interface ${className(name)} {\n${methods.join('\n')}}`;
}

function method({ name, description, params, returns }: FunctionModel): string {
  return declaration(description, `${typeText(returns)} ${memberName(name)}`, params.map(partOf));
}

function declaration(description: string, head: string, parts: readonly Part[]): string {
  return `${javadoc([description], parts, '    ')}    ${head}${parameters(parts, '    ')};\n`;
}

function partOf({ name, type, description }: Field): Part {
  return { name: memberName(name), type: typeText(type), description: `${description} ${remark(type)}`.trim() };
}

/** What the Java type cannot say. */
function remark(type: TypeRef): string {
  if (type.kind === 'nullable') return `${remark(type.of)} May be null.`.trim();
  return type.kind === 'choice' ? `${oneOf(type.choices)} Compare it with equals(), not with ==.` : '';
}

function oneOf(values: readonly unknown[]): string {
  return `One of ${values.map((value) => JSON.stringify(value)).join(', ')}.`;
}

function parameters(parts: readonly Part[], indent: string): string {
  const list = parts.map(({ type, name }) => `${type} ${name}`);
  return list.join(', ').length <= 70
    ? `(${list.join(', ')})`
    : `(${list.map((text) => `\n${indent}    ${text}`).join(',')})`;
}

function javadoc(paragraphs: readonly string[], parts: readonly Part[], indent: string): string {
  const escape = (text: string): string => text.replace(/[&<>@\\]|(?<=\*)\//g, (sign) => `&#${sign.charCodeAt(0)};`);
  const blocks = [
    ...paragraphs.filter(Boolean).map((text, i) => wrapText(`${i > 0 ? '<p>' : ''}${escape(text)}`, WIDTH)),
    parts
      .filter(({ description }) => description !== '')
      .flatMap(({ name, description }) =>
        wrapText(`@param ${name} ${escape(description)}`, WIDTH).map((line, i) => (i > 0 ? `    ${line}` : line)),
      ),
  ].filter((block) => block.length > 0);
  const lines = blocks.flatMap((block, i) => (i > 0 ? ['', ...block] : block));
  if (lines.length <= 1) return lines.map((line) => `${indent}/** ${line} */\n`).join('');
  return `${indent}/**\n${lines.map((line) => `${`${indent} * ${line}`.trimEnd()}\n`).join('')}${indent} */\n`;
}
