// Where a value comes from, and where it goes. Like the outlines, this takes no account of order.
import { reachable } from '../../code-rules/cycles.js';
import type { Node, Of, Variable } from '../tree/node.js';
import { compact, isStatement, mentionsOf, operation } from '../tree/walk.js';
import { isPlain, resultsOf } from './control.js';

/** The assignment, parameter or loop that gives this mention a value, perhaps as part of a pattern. */
export function writerOf(mention: Node): Of<'assign'> | Of<'loop'> | undefined {
  const { parent } = mention;
  if (parent?.kind === 'assign' || parent?.kind === 'loop') return parent.target === mention ? parent : undefined;
  const isPattern = parent?.kind === 'collection' || (parent?.kind === 'unary' && parent.operator === '...');
  return isPattern ? writerOf(parent) : undefined;
}

export function isWritten(mention: Node): boolean {
  return mention.isStored === true || writerOf(mention) !== undefined;
}

/** The mentions that give the variable a value. A bare declaration gives none. */
export function writesOf(variable: Variable | undefined): Node[] {
  return mentionsOf(variable).filter((mention) => {
    const writer = writerOf(mention);
    const isBare = writer?.kind === 'assign' && writer.operator === '=' && !writer.value && writer.role !== 'parameter';
    return isWritten(mention) && !isBare;
  });
}

export function readsOf(variable: Variable | undefined): Node[] {
  return mentionsOf(variable).filter((mention) => !isWritten(mention));
}

/** What a plain `=` gives to this mention, as in `a = 1` or `a, b = 1, 2`. */
export function assignedTo(mention: Node): Node | undefined {
  const writer = writerOf(mention);
  if (writer?.kind !== 'assign' || writer.operator !== '=' || writer.role === 'parameter') return undefined;
  const { target, value } = writer;
  if (target === mention) return value;
  const isPaired = target.kind === 'collection' && target.type !== 'object' && value?.kind === 'collection';
  return isPaired && value.items.length === target.items.length
    ? value.items[target.items.indexOf(mention)]
    : undefined;
}

/** The value of a variable that is set just once. */
export function onlyValueOf(variable: Variable | undefined): Node | undefined {
  const [write, ...others] = writesOf(variable);
  return write && others.length === 0 ? assignedTo(write) : undefined;
}

export function parameterOf(variable: Variable | undefined): Of<'assign'> | undefined {
  return variable?.owner?.parameters.find(({ target }) => target.variable === variable);
}

export function argumentFor(parameter: Of<'assign'>, call: Of<'call'>): Node | undefined {
  const named = call.args.find((arg) => arg.kind === 'pair' && compact(arg.key) === compact(parameter.target));
  if (named?.kind === 'pair') return named.value;
  const spread = call.args.find((arg) => arg.kind === 'unary' && arg.operator === '...');
  const placed = call.args[parameter.owner?.parameters.indexOf(parameter) ?? -1];
  return spread ?? (placed?.kind === 'pair' ? undefined : placed);
}

/** Which code ran. With it, only callers that ran count, and a parameter that the checker gave is its own source. */
export interface Run {
  reaches(node: Node): boolean;
  isAsked(fn: Of<'function'> | undefined): boolean;
}

/** One step back. Nothing, for an expression that makes its own value. */
function stepBack(node: Node, run?: Run): Node[] | undefined {
  if (node.kind === 'choice') return [node.then, node.otherwise];
  if (node.kind === 'call')
    return node.called && isPlain(node.called) && resultsOf(node.called).length > 0
      ? resultsOf(node.called)
      : undefined;
  if (!node.variable) return undefined;
  if (!isWritten(node)) return writesOf(node.variable).length > 0 ? writesOf(node.variable) : undefined;
  const writer = writerOf(node);
  if (writer?.kind === 'assign' && writer.role === 'parameter' && writer.target === node && writer.operator === '=') {
    const calls = writer.owner?.calls?.filter((call) => run?.reaches(call) ?? true);
    const given = calls?.map((call) => argumentFor(writer, call) ?? writer.value ?? writer);
    return given && run?.isAsked(writer.owner) ? [...given, writer] : given;
  }
  const value = assignedTo(node);
  return value && [value];
}

/** All that the value passes through on its way here, from the node itself back. */
export function trailOf(node: Node, run?: Run): Node[] {
  return [...reachable([node], (one) => stepBack(one, run) ?? [])];
}

/** The expressions that may have made the value. A name among them got it from a loop, a caller or the unknown. */
export function sourcesOf(node: Node, run?: Run): Node[] {
  return trailOf(node, run).filter((one) => !stepBack(one, run));
}

function stepOn(node: Node): readonly Node[] {
  const { parent } = node;
  switch (parent?.kind) {
    case 'assign': {
      if (parent.value !== node || !/^(\?\?|\|\|)?=$/.test(parent.operator)) return [];
      return [...readsOf(parent.target.variable), ...(isStatement(parent) ? [] : [parent])];
    }
    case 'choice':
      return parent.test === node ? [] : [parent];
    case 'binary':
      return operation(parent, 'or', '??') ? [parent] : [];
    case 'jump':
      return parent.word === 'return' ? (parent.owner?.calls ?? []) : [];
    case 'pair':
    case 'call': {
      const call = parent.kind === 'pair' ? parent.parent : parent;
      if (call?.kind !== 'call') return [];
      const parameters = (call.candidates ?? []).flatMap((fn) => fn.parameters);
      return parameters.flatMap((one) => (argumentFor(one, call) === node ? readsOf(one.target.variable) : []));
    }
    default:
      return [];
  }
}

/** The expressions that may be the very same object as these, through variables, arguments and results. */
export function aliasesOf(nodes: readonly Node[]): Node[] {
  return [...reachable(nodes, stepOn)];
}

/** Follows variables that are set just once. */
export function expand(node: Node): Node {
  const steps = reachable([node], (one) => [onlyValueOf(one.variable) ?? one]);
  return [...steps].at(-1) ?? node;
}
