// Turns a bundled module into the body of a function, with no compiler: a student's computer may have none.
import { parse, type AnyNode, type Identifier, type Literal, type Pattern } from '#acorn';

const REQUIRE = '__ludusRequire';
const DEFAULT = '__ludusDefault';

export interface CommonJs {
  /** It uses `require` and `module`. An export keeps the value that it has when the code has run. */
  readonly code: string;
  readonly imported: readonly string[];
}

export function toCommonJs(source: string): CommonJs {
  const imported: string[] = [];
  const imports: string[] = [];
  const starred: string[] = [];
  const exported: string[] = [];
  const load = ({ value }: Literal): string => (imported.push(String(value)), `${REQUIRE}(${JSON.stringify(value)})`);

  /** What takes its place. */
  function rewrite(node: AnyNode): string | undefined {
    switch (node.type) {
      case 'ImportDeclaration': {
        const module = load(node.source);
        const bindings = node.specifiers.map((one) => {
          if (one.type === 'ImportNamespaceSpecifier') return `${one.local.name}=${module}`;
          return `${one.local.name}=${module}[${one.type === 'ImportSpecifier' ? keyOf(one.imported) : '"default"'}]`;
        });
        imports.push(bindings.length === 0 ? `${module};` : `const ${bindings.join()};`);
        return '';
      }
      case 'ExportAllDeclaration':
        if (node.exported) exported.push(`${keyOf(node.exported)}:${load(node.source)}`);
        else starred.push(`...${load(node.source)},default:undefined`);
        return '';
      case 'ExportNamedDeclaration':
        for (const { local, exported: name } of node.specifiers) {
          const value = node.source ? `${load(node.source)}[${keyOf(local)}]` : (local as Identifier).name;
          exported.push(`${keyOf(name)}:${value}`);
        }
        if (!node.declaration) return '';
        exported.push(...namesDeclared(node.declaration));
        return source.slice(node.declaration.start, node.end);
      case 'ExportDefaultDeclaration': {
        const { declaration } = node;
        const name = /Declaration$/.test(declaration.type) && 'id' in declaration ? declaration.id?.name : undefined;
        exported.push(`default:${name ?? DEFAULT}`);
        return `${name === undefined ? `const ${DEFAULT}=` : ''}${source.slice(declaration.start, declaration.end)}`;
      }
      default:
        return undefined;
    }
  }

  let [body, from] = ['', 0];
  for (const node of parse(source, { ecmaVersion: 'latest', sourceType: 'module', preserveParens: true }).body) {
    const replacement = rewrite(node);
    if (replacement === undefined) continue;
    body += `${source.slice(from, node.start)};${replacement};`;
    from = node.end;
  }
  // With neither imports nor exports, it may be CommonJS already.
  if (from === 0) return { code: `${source}\n`, imported };
  const whole = `${imports.join('')}${body}${source.slice(from)}\nreturn{${[...starred, ...exported].join()}}`;
  return { code: `module.exports=(function(${REQUIRE}){"use strict";${whole}})(require);`, imported };
}

function keyOf(name: Identifier | Literal): string {
  return JSON.stringify(name.type === 'Identifier' ? name.name : name.value);
}

function namesDeclared(node: AnyNode | Pattern | null): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => namesDeclared(id));
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return namesDeclared(node.id);
    case 'ObjectPattern':
      return node.properties.flatMap((one) => namesDeclared(one.type === 'Property' ? one.value : one));
    case 'ArrayPattern':
      return node.elements.flatMap(namesDeclared);
    case 'AssignmentPattern':
      return namesDeclared(node.left);
    case 'RestElement':
      return namesDeclared(node.argument);
    default:
      return [];
  }
}
