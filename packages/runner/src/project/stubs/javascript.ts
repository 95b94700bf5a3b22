import { typescriptType, type FunctionModel, type NamedType } from '@ludus/core/codegen';
import { docComment, namesIn, typesOf, withNames, type Stubs } from './stubs.js';

export const UNWRITTEN = "throw new Error('Not written yet');";

export type Params = readonly (readonly [name: string, type: string])[];

export interface Definition {
  readonly about: string;
  readonly name: string;
  readonly params: Params;
  /** Empty for a constructor. */
  readonly returns: string;
  readonly body: string;
}

/** With `typed` it is TypeScript. Otherwise the types go into the comment. */
export function define(definition: Definition, typed: boolean, indent = ''): string {
  const { about, params, returns, body } = definition;
  const tags = params.map(([param, type]) => `@param {${type}} ${param}`);
  if (!['', 'void'].includes(returns)) tags.push(`@returns {${returns}}`);
  const lines = [`${headOf(definition, typed)} {`, ...body.split('\n').map((line) => `  ${line}`), '}'];
  return [docComment(about, indent, typed ? [] : tags), ...lines.map((line) => indent + line)].join('\n');
}

export function importTypes(names: readonly string[], from: string, typed: boolean): string {
  const rest = `{ ${names.join(', ')} } from '${from}'`;
  return typed ? `import type ${rest};` : `/** @import ${rest} */`;
}

export function scriptStubs(typed: boolean): Stubs {
  const stub = (question: FunctionModel): string => define(definitionOf(question), typed);
  return {
    stub,
    name: (name) => name,
    signature: (question) => headOf(definitionOf(question), typed),

    add(starter, groups, { packageName }) {
      const types = typesOf(groups.flatMap(({ questions }) => questions));
      const line = [...starter.matchAll(/(?:import type|@import) \{([^}]*)\} from '([^']*)'/g)].find(
        ([, , from]) => from === packageName,
      );
      const [whole = '', list = ''] = line ?? [];
      const code = line ? starter.replace(whole, () => whole.replace(list, ` ${withNames(list, types)} `)) : starter;
      const imports = line || types.length === 0 ? [] : [importTypes(types, packageName, typed)];
      const blocks = groups.flatMap(({ heading, questions }) => [`// ---- ${heading} ----`, ...questions.map(stub)]);
      return `${[code.trimEnd(), ...imports, ...blocks].join('\n\n')}\n`;
    },
  };
}

/** A declaration file for these types. It imports any others that they need. */
export function declareTypes(types: readonly NamedType[], from: string): string {
  const used = types.flatMap((type) =>
    type.kind === 'union' ? type.variants : type.fields.flatMap((field) => namesIn(field.type)),
  );
  const others = [...new Set(used)].filter((name) => !types.some((type) => type.name === name));
  const imports = others.length > 0 ? `${importTypes(others, from, true)}\n` : '';
  return `// Written by Ludus, for your editor: changing this file changes nothing.\n${imports}\n${types.map(declare).join('\n')}`;
}

function declare(type: NamedType): string {
  const comment = (text: string, indent = ''): string => (text === '' ? '' : `${docComment(text, indent)}\n`);
  if (type.kind === 'union')
    return `${comment(type.description)}export type ${type.name} = ${type.variants.join(' | ')};\n`;
  const members = type.fields.map(
    (field) => `${comment(field.description, '  ')}  ${field.name}: ${typescriptType(field.type)};\n`,
  );
  return `${comment(type.description)}export interface ${type.name} {\n${members.join('')}}\n`;
}

function definitionOf({ name, description, params, returns }: FunctionModel): Definition {
  return {
    about: description,
    name: `export function ${name}`,
    params: params.map((param) => [param.name, typescriptType(param.type)]),
    returns: typescriptType(returns),
    body: UNWRITTEN,
  };
}

function headOf({ name, params, returns }: Definition, typed: boolean): string {
  const list = params.map(([param, type]) => (typed ? `${param}: ${type}` : param)).join(', ');
  return `${name}(${list})${typed && returns ? `: ${returns}` : ''}`;
}
