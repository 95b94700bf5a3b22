// Rewrites a player's bundle so that it reports each step, with a way to read its variables. Node's debugger would need
// no rewriting, but it cannot stop by a count, and does not pause when the stack runs out.
import type { AnyNode, Function as FunctionNode, Program } from '#acorn';
import { Insertions, type Place } from './insertions.js';

/** The global that the rewritten code reports to. */
export const STEPS = '__ludusSteps';
const FRAME = '__ludusFrame';
const LEAVE =
  `}catch(__ludusError){${STEPS}.threw(${FRAME},__ludusError);throw __ludusError}` +
  `finally{${STEPS}.top=${FRAME}.caller;${STEPS}.listener?.leave(${FRAME})}`;

/** A function of the bundle, or its top level. */
export interface Scope {
  readonly start: number;
  readonly end: number;
  readonly name: string | undefined;
  /** What it mentions that may be a variable, each with the offset of one mention. */
  readonly mentions: Map<string, number>;
  hasSteps: boolean;
  /** A function that is one expression and has no name, and so is only a part of its line. */
  isInline?: boolean;
}

/** A statement, or a loop's condition. */
export interface Site {
  readonly offset: number;
  readonly scope: Scope;
}

export interface Instrumented {
  readonly insertions: Insertions;
  /** Each comes after those that it lies in. */
  readonly scopes: readonly Scope[];
  readonly sites: readonly Site[];
}

/** `isOwn` says whether the code at a place is the student's, and `isModule` whether a name stands for one of their files. */
export function instrument(
  code: string,
  program: Program,
  isOwn: (place: Place) => boolean,
  isModule: (name: string) => boolean = () => false,
): Instrumented {
  const insertions = new Insertions(code);
  const scopes: Scope[] = [];
  const sites: Site[] = [];

  function open({ start, end }: AnyNode, name?: string): Scope {
    const scope = { start, end, name, mentions: new Map<string, number>(), hasSteps: false };
    scopes.push(scope);
    return scope;
  }

  /** An `eval` in this very place sees just the variables that the student's code does. */
  function step(offset: number, scope: Scope): string | undefined {
    if (!isOwn(insertions.placeOf(offset))) return undefined;
    scope.hasSteps = true;
    return `${STEPS}.step(${FRAME},${sites.push({ offset, scope }) - 1},__ludusName=>eval(__ludusName))`;
  }

  function around(node: AnyNode, before: string, after: string, scope: Scope): void {
    insertions.add(node.start, before);
    visit(node, scope);
    insertions.add(node.end, after);
  }

  function statements(list: readonly AnyNode[], scope: Scope): void {
    for (const node of list) {
      const isRun = !isDirective(node) && !/^(Function|Import|Export|Block)/.test(node.type);
      const call = isRun ? step(node.start, scope) : undefined;
      if (call) insertions.add(node.start, `${call};`);
      visit(node, scope);
    }
  }

  /** The body of an `if` or a loop. A loop with no condition counts each round as a step of its first line. */
  function body(node: AnyNode, scope: Scope, loop?: AnyNode): void {
    const round = loop && step(loop.start, scope);
    insertions.add(node.start, round ? `{${round};` : '{');
    statements([node], scope);
    insertions.add(node.end, '}');
  }

  function visitFunction(node: FunctionNode & AnyNode, outer: Scope, name: string | undefined): void {
    const scope = open(node, node.id?.name ?? name);
    for (const parameter of node.params) visit(parameter, scope);
    const enter = `const ${FRAME}=${STEPS}.enter();try{`;
    if (node.body.type === 'BlockStatement') {
      const opening = insertions.add(node.body.body.findLast(isDirective)?.end ?? node.body.start + 1, '');
      statements(node.body.body, scope);
      if (scope.hasSteps) {
        opening.text = enter;
        insertions.add(node.body.end - 1, LEAVE);
      }
    } else {
      scope.isInline = scope.name === undefined;
      const call = step(node.body.start, scope);
      around(node.body, call ? `{${enter}${call};return ${FRAME}.value=(` : '', call ? `)${LEAVE}}` : '', scope);
    }
    if (outer !== scopes[0]) for (const [mentioned, offset] of scope.mentions) outer.mentions.set(mentioned, offset);
  }

  /** `name` is what a function here would be called. */
  function visit(node: AnyNode, scope: Scope, name?: string): void {
    const all = (...nodes: (AnyNode | null | undefined)[]): void => nodes.forEach((one) => one && visit(one, scope));
    switch (node.type) {
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return visitFunction(node, scope, name);
      case 'BlockStatement':
      case 'StaticBlock':
        return statements(node.body, scope);
      case 'SwitchCase':
        all(node.test);
        return statements(node.consequent, scope);
      case 'IfStatement':
        all(node.test);
        body(node.consequent, scope);
        if (node.alternate) body(node.alternate, scope);
        return;
      case 'ForInStatement':
      case 'ForOfStatement':
        all(node.left, node.right);
        return body(node.body, scope, node);
      case 'ForStatement':
      case 'WhileStatement':
      case 'DoWhileStatement': {
        if (node.type === 'ForStatement') all(node.init, node.update);
        const call = node.test && step(node.test.start, scope);
        if (node.test) around(node.test, call ? `(${call},` : '', call ? ')' : '', scope);
        return body(node.body, scope, call ? undefined : node);
      }
      case 'ReturnStatement':
        if (node.argument && scope.hasSteps) return around(node.argument, ` ${FRAME}.value=(`, ')', scope);
        return all(node.argument);
      case 'VariableDeclarator':
        all(node.id);
        if (node.init) visit(node.init, scope, node.id.type === 'Identifier' ? node.id.name : undefined);
        return;
      case 'Property':
      case 'PropertyDefinition':
      case 'MethodDefinition':
        if (node.computed) all(node.key);
        if (node.value) visit(node.value, scope, node.key.type === 'Identifier' ? node.key.name : undefined);
        return;
      case 'MemberExpression':
        if (node.object.type === 'ThisExpression' && node.property.type === 'PrivateIdentifier')
          scope.mentions.set(`this.#${node.property.name}`, node.start);
        if (node.object.type === 'Identifier' && node.property.type === 'Identifier' && isModule(node.object.name))
          scope.mentions.set(`${node.object.name}.${node.property.name}`, node.start);
        return all(node.object, node.computed ? node.property : undefined);
      case 'CallExpression':
        // The bundler's getters for a file's exports seem to come from its first line.
        if (node.callee.type === 'Identifier' && node.callee.name === '__export') return;
        return all(node.callee, ...node.arguments);
      case 'Identifier':
      case 'ThisExpression':
        scope.mentions.set(node.type === 'Identifier' ? node.name : 'this', node.start);
        return;
      default:
        for (const child of childrenOf(node)) visit(child, scope);
    }
  }

  const top = open(program);
  insertions.add(program.body.findLast(isDirective)?.end ?? program.start, `const ${FRAME}=${STEPS}.enter();`);
  statements(program.body, top);
  insertions.add(code.length, `\n${STEPS}.top=undefined;`);
  return { insertions, scopes, sites };
}

export function isDirective(node: AnyNode): boolean {
  return 'directive' in node;
}

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node).flat().filter(isNode);
}

function isNode(value: unknown): value is AnyNode {
  return typeof (value as Partial<AnyNode> | null | undefined)?.type === 'string';
}
