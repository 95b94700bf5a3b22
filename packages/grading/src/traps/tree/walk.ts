import type { LanguageName } from '../../code-rules/syntax/parse.js';
import type { Kind, Node, Of, Variable } from './node.js';

export function languageOf(node: Node): LanguageName {
  return node.unit.program.language;
}

export function textOf(node: Node): string {
  node.unit.program.spend(node.next - node.first);
  return node.unit.parsed.textOf(node.syntax);
}

/** The text without its spaces, for comparing. */
export function compact(node: Node | undefined): string {
  return node ? textOf(node).replace(/\s+/g, '') : '';
}

export function lineOf(node: Node): number {
  return node.unit.parsed.lineOf(node.syntax);
}

export function lastLineOf(node: Node): number {
  return lineOf(node) + textOf(node).trimEnd().split('\n').length - 1;
}

function is<K extends Kind>(node: Node | undefined, kind: K): node is Node & Of<K> {
  return node?.kind === kind;
}

/** The node and all its descendants. */
export function inside(node: Node | undefined): Node[] {
  if (!node) return [];
  node.unit.program.spend(node.next - node.first);
  return node.unit.nodes.slice(node.first, node.next);
}

/** The descendants of one kind, but for those in a function of their own. */
export function within<K extends Kind>(node: Node | undefined, kind: K): Of<K>[] {
  const owner = node?.kind === 'function' ? node : node?.owner;
  return inside(node).flatMap((one) => (is(one, kind) && one.owner === owner ? [one] : []));
}

export function contains(outer: Node | undefined, inner: Node): boolean {
  return outer?.unit === inner.unit && outer.first <= inner.first && inner.first < outer.next;
}

export function isBefore(one: Node, other: Node): boolean {
  return one.unit === other.unit && one.next <= other.first;
}

/** Innermost first, up to the function that holds the node. */
export function ancestorsOf(node: Node): Node[] {
  const found: Node[] = [];
  for (let outer = node.parent; outer && outer !== node.owner; outer = outer.parent) found.push(outer);
  node.unit.program.spend(found.length);
  return found;
}

/** Those that run the node more than once, innermost first. */
export function loopsAround(node: Node): Of<'loop'>[] {
  return ancestorsOf(node)
    .filter((outer) => outer.kind === 'loop')
    .filter((loop) => [loop.body, loop.test, loop.step].some((part) => contains(part, node)));
}

export function classAround(node: Node): Of<'class'> | undefined {
  let outer = node.parent;
  while (outer && outer.kind !== 'class') outer = outer.parent;
  return outer;
}

export function mentionsOf(variable: Variable | undefined): readonly Node[] {
  variable?.mentions[0]?.unit.program.spend(variable.mentions.length);
  return variable?.mentions ?? [];
}

export function variablesIn(node: Node | undefined): Variable[] {
  return inside(node).flatMap(({ variable }) => variable ?? []);
}

export function isSame(one: Node | undefined, other: Node | undefined): boolean {
  return one !== undefined && one.variable === other?.variable && compact(one) === compact(other);
}

export function isStatement(node: Node): boolean {
  return node.parent?.kind === 'block' || node.parent?.kind === 'class';
}

export function isLiteral(node: Node | undefined, ...types: Of<'literal'>['type'][]): boolean {
  return node?.kind === 'literal' && (types.length === 0 || types.includes(node.type));
}

export function isTrue(node: Node | undefined): boolean {
  return isLiteral(node) && /^(true|True|1)$/.test(compact(node));
}

/** The node, if it is one of these operations. */
export function operation(node: Node | undefined, ...operators: string[]): Of<'binary'> | undefined {
  return node?.kind === 'binary' && operators.includes(node.operator) ? node : undefined;
}

/** The call of which this is the receiver, as `xs` is of `xs.pop()`. */
export function callOn(node: Node): Of<'call'> | undefined {
  return node.parent?.kind === 'call' && node.parent.on === node ? node.parent : undefined;
}

/** A call that runs none of the player's functions. */
export function isLibraryCall(call: Of<'call'>): boolean {
  return !call.candidates && !call.callee?.variable?.owner;
}

export function words(text: string): ReadonlySet<string> {
  return new Set(text.split(' '));
}
