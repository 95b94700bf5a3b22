import {
  wrapText,
  type Field,
  type NamedType,
  type ServiceModel,
  type TypeModel,
  type TypeRef,
} from '@ludus/core/codegen';
import { className, snakeCase } from '../../portable/dialects/python.js';
import { tagOf } from '../tags.js';

const WIDTH = 100;
const INDENT = '    ';
const PLAIN = { int: 'int', number: 'float', boolean: 'bool', string: 'str' };
const REFUSED = `class RefusedError(Exception):\n${INDENT}"""The referee would not answer a call. The message says why."""`;

/** A game's types as one module, for Python 3.9 and later. */
export function pythonTypes(title: string, model: TypeModel): string {
  const body = [
    ...model.types.map((type) => (type.kind === 'union' ? union(type) : record(type, model))),
    ...model.services.map(service),
    ...(model.services.length > 0 ? [REFUSED] : []),
  ].join('\n\n\n');
  const typing = ['Literal', 'Protocol', 'Union'].filter((name) => new RegExp(`\\b${name}[[)]`).test(body));
  const imports = [
    `from dataclasses import dataclass${body.includes(' = field(') ? ', field' : ''}`,
    ...(typing.length > 0 ? [`from typing import ${typing.join(', ')}`] : []),
  ];
  const about = [
    `The types of ${title}.`,
    'Read a field with a dot, as in setup.seat. Fields cannot be assigned to: make a new value instead. Values can be ' +
      'compared with ==, and those with no list inside can be kept in a set or used as the keys of a dict.',
    'Ludus wrote this file, and always uses its own copy: changing it changes nothing.',
  ];
  return `${docstring(about, '')}\n\nfrom __future__ import annotations\n\n${imports.join('\n')}\n\n\n${body}\n`;
}

function record(type: Extract<NamedType, { kind: 'record' }>, model: TypeModel): string {
  const services = type.name === 'Setup' ? model.services : [];
  // Tags have defaults, and so come last: nobody has to pass one.
  const members = [
    ...type.fields
      .filter((field) => tagOf(field) === undefined)
      .map((field) => member(parameter(field), field.description)),
    ...services.map(({ name, title, description }) => member(`${snakeCase(name)}: ${className(title)}`, description)),
    ...type.fields
      .filter((field) => tagOf(field) !== undefined)
      .map((field) =>
        member(`${parameter(field)} = field(default=${JSON.stringify(tagOf(field))}, repr=False)`, field.description),
      ),
  ];
  const head = `@dataclass(frozen=True, order=True)\nclass ${className(type.name)}:`;
  return `${head}\n${[docstring([type.description || type.name], INDENT), ...members].join('\n\n')}`;
}

function member(declaration: string, description: string): string {
  return `${INDENT}${declaration}${description && `\n${docstring([description], INDENT)}`}`;
}

function union({ name, description, variants }: Extract<NamedType, { kind: 'union' }>): string {
  const names = variants.map(className);
  const usage = `To tell which one you have, write: if isinstance(value, ${names[0]}): ...`;
  return `${className(name)} = Union[${names.join(', ')}]\n${docstring([description, usage], '')}`;
}

function service({ title, description, functions }: ServiceModel): string {
  const methods = functions.map(({ name, description: about, params, returns }) => {
    const head = `def ${snakeCase(name)}(${['self', ...params.map(parameter)].join(', ')}) -> ${typeText(returns)}:`;
    const notes = params.map((param) => param.description && `${snakeCase(param.name)}: ${param.description}`);
    return `${INDENT}${head}\n${docstring([about, ...notes], INDENT + INDENT)}\n${INDENT}${INDENT}...`;
  });
  return `class ${className(title)}(Protocol):\n${[docstring([description], INDENT), ...methods].join('\n\n')}`;
}

export function parameter({ name, type }: Field): string {
  return `${snakeCase(name)}: ${typeText(type)}`;
}

export function typeText(type: TypeRef): string {
  switch (type.kind) {
    case 'choice':
      return `Literal[${type.choices.map((choice) => JSON.stringify(choice)).join(', ')}]`;
    case 'list':
      return `list[${typeText(type.of)}]`;
    case 'nullable':
      return `${typeText(type.of)} | None`;
    case 'named':
      return className(type.name);
    default:
      return PLAIN[type.kind];
  }
}

/** Descriptions are written once for all languages, so `null` and `wallsLeft` in them are put into Python's words. */
export function docstring(paragraphs: readonly string[], indent: string): string {
  const translate = (text: string): string =>
    text
      .replace(/\b[a-z]{2,}(?:[A-Z][a-z]+)+\b/g, snakeCase)
      .replace(/\bnull\b/gi, 'None')
      .replace(/\\|"(?=""|$)/g, '\\$&');
  const lines = paragraphs
    .filter(Boolean)
    .flatMap((text, i) => [...(i > 0 ? [''] : []), ...wrapText(translate(text), WIDTH)]);
  // Four quotes in a row are legal, but hard to read.
  if (lines[0]?.startsWith('"')) lines[0] = ` ${lines[0]}`;
  if (lines.length <= 1) return `${indent}"""${lines.join('')}"""`;
  return `${indent}"""${lines.map((line, i) => (i > 0 && line ? indent + line : line)).join('\n')}\n${indent}"""`;
}
