import { COMMON_METHODS } from './languages.js';
import { hasMembers, ownerOf, plainName, type Scope, type Use } from './outline.js';
import type { Resolver, Value } from './resolver.js';

/** How far an edge can be trusted, best first. */
export const TRUST = {
  sure: 0,
  /** The target has the right name, but so may something else. */
  named: 1,
  /** Something unknown is called, and the target is among the functions that are passed around. */
  blind: 2,
  /** The language may call the target on an object that is used here. This leads to cycles, but closes none. */
  implicit: 3,
} as const;

/** A string stands for a group of functions, so that each caller needs only one edge to them all. */
export type CallNode = Scope | string;

export interface Edge {
  readonly to: CallNode;
  readonly trust: number;
  readonly use?: Use;
}

const PASSED_AROUND = 'passed around';
const FUNCTIONAL_METHODS = /^(apply(As\w+)?|test|accept|run|call)$/;

export function functionsAmong(values: readonly Value[]): Scope[] {
  return values.flatMap((value) =>
    (value.kind === 'own' || value.kind === 'carried') && value.scope.kind === 'function' ? [value.scope] : [],
  );
}

function takes({ signature }: Scope, arity: number | undefined): boolean {
  if (!signature || arity === undefined) return true;
  return signature.isVariadic ? arity >= signature.types.length - 1 : arity === signature.types.length;
}

function isOnSuper({ expression }: Use): boolean {
  if (expression.kind !== 'member') return false;
  return expression.of.kind === 'super' || (expression.of.kind === 'name' && expression.of.name === 'super');
}

export class CallGraph {
  private readonly edges = new Map<CallNode, Edge[]>();
  private readonly methods = new Map<string, Set<Scope>>();
  private readonly patched = new Set<string>();
  private readonly groupSizes = new Map<string, number>();
  private readonly implicitGroups = new Map<Scope, string>();

  constructor(private readonly resolver: Resolver) {
    const outlines = [...resolver.project.reached];
    for (const { scopes, patches } of outlines) {
      for (const name of patches.bindings.keys()) this.patched.add(name);
      for (const [key, binding] of scopes.filter(hasMembers).flatMap(({ bindings }) => [...bindings])) {
        const named = this.methods.get(plainName(key)) ?? new Set();
        for (const method of functionsAmong(resolver.valuesOf(binding))) named.add(method);
        this.methods.set(plainName(key), named);
      }
    }
    for (const { uses } of outlines) {
      const callbacks = new Set(
        uses.flatMap(({ expression }) =>
          expression.kind === 'call' && resolver.takesCallback(expression.callee) ? expression.args : [],
        ),
      );
      for (const use of uses) {
        if (use.role === 'call') this.addCall(use);
        else if (use.role === 'value') this.addMention(use, callbacks.has(use.expression));
        if (use.role !== 'import') this.addImplicit(use);
      }
    }
  }

  edgesFrom(node: CallNode, trust: number): Edge[] {
    return (this.edges.get(node) ?? []).filter((edge) => edge.trust <= trust);
  }

  private add(from: Use | string, to: CallNode, trust: number): void {
    this.resolver.spend(1);
    const [node, use] = typeof from === 'string' ? [from, undefined] : [ownerOf(from.scope), from];
    const edge = { to, trust, use };
    if (!this.edges.get(node)?.push(edge)) this.edges.set(node, [edge]);
  }

  private addCall(use: Use): void {
    const { resolver } = this;
    const { constructors, name: language } = resolver.project.language;
    const values = resolver.resolve(use.expression).flatMap((value) => resolver.callable(value));
    const built = values.flatMap((value) =>
      value.kind === 'own' && hasMembers(value.scope)
        ? constructors.flatMap((name) => resolver.find(value.scope, name))
        : [],
    );
    const targets = functionsAmong([...values, ...built]).filter((target) => takes(target, use.arity));
    const overloads = new Set(targets.flatMap(({ signature }) => signature?.types.join() ?? []));
    for (const target of targets) this.add(use, target, overloads.size > 1 ? TRUST.named : TRUST.sure);

    const isFunctional = targets.length > 0 && targets.every(({ signature }) => signature?.isAbstract);
    if (isFunctional || values.some(({ kind }) => kind === 'unknown')) this.add(use, PASSED_AROUND, TRUST.blind);
    for (const value of values) {
      if (value.kind !== 'member' || (value.type && resolver.isCollection(value.type))) continue;
      const { name, type } = value;
      if (type && isOnSuper(use)) continue;
      // A member of the player's that is no method, such as `self.visit`, holds a function from somewhere.
      const holdsFunction =
        language === 'java'
          ? FUNCTIONAL_METHODS.test(name)
          : this.methods.get(name)?.size === 0 && !COMMON_METHODS.has(name);
      if (holdsFunction) this.add(use, PASSED_AROUND, TRUST.blind);
      this.addByName(use, name, type === undefined && !COMMON_METHODS.has(name));
    }
    if (use.expression.kind === 'member' && this.patched.has(use.expression.name))
      this.addByName(use, use.expression.name, false);
  }

  /** Where only one method anywhere has the name, as with a trie's `child.lookup()`, that is the one. */
  private addByName(use: Use, name: string, mayBeSure: boolean): void {
    const group = `${name}/${use.arity}`;
    if (!this.groupSizes.has(group)) {
      const methods = [...(this.methods.get(name) ?? [])].filter((method) => takes(method, use.arity));
      for (const method of methods) this.add(group, method, TRUST.sure);
      this.groupSizes.set(group, methods.length);
    }
    this.add(use, group, mayBeSure && this.groupSizes.get(group) === 1 ? TRUST.sure : TRUST.named);
  }

  private addMention(use: Use, isCallback: boolean): void {
    const mayBeMethod = use.expression.kind === 'member' && this.resolver.project.language.name !== 'java';
    for (const value of this.resolver.resolve(use.expression)) {
      if (value.kind === 'member' && !value.type && mayBeMethod) this.addByName(use, value.name, false);
      for (const target of functionsAmong([value])) {
        // In Java this is a method reference, which is also noted as a call.
        if (!target.signature) this.add(use, target, value.kind === 'own' ? TRUST.sure : TRUST.named);
        if (!isCallback) this.add(PASSED_AROUND, target, TRUST.sure);
      }
    }
  }

  private addImplicit(use: Use): void {
    for (const value of this.resolver.resolve(use.expression)) {
      if ((value.kind === 'own' || value.kind === 'instance') && hasMembers(value.scope))
        this.add(use, this.implicitGroup(value.scope), TRUST.implicit);
    }
  }

  /** A class's initialisers and special methods, or all that is in an object. */
  private implicitGroup(holder: Scope): string {
    const known = this.implicitGroups.get(holder);
    if (known !== undefined) return known;
    const group = `implicit ${this.implicitGroups.size}`;
    this.implicitGroups.set(holder, group);
    this.add(group, holder, TRUST.implicit);
    const members = functionsAmong([...holder.bindings.values()].flatMap((binding) => this.resolver.valuesOf(binding)));
    for (const member of members)
      if (member.isImplicit || holder.kind === 'object') this.add(group, member, TRUST.implicit);
    for (const base of holder.inherits.flatMap((expression) => this.resolver.resolve(expression)))
      if (base.kind === 'own') this.add(group, this.implicitGroup(base.scope), TRUST.implicit);
    return group;
  }
}
