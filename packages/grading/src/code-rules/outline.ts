// What a file says, in terms that every language shares. It takes no account of the order in which code runs: a name
// stands for everything that is ever assigned to it.
import type { SyntaxNode } from '@lezer/common';
import { childrenOf } from './syntax/nodes.js';
import type { ParsedFile } from './syntax/parse.js';

export type Expression =
  | { readonly kind: 'name'; readonly name: string; readonly scope: Scope }
  | { readonly kind: 'member'; readonly of: Expression; readonly name: string }
  /** `of[key]`. With `byName`, the key may be the name of a member. */
  | { readonly kind: 'item'; readonly of: Expression; readonly byName: boolean }
  | { readonly kind: 'call'; readonly callee: Expression; readonly args: readonly Expression[] }
  | { readonly kind: 'module'; readonly specifier: string; readonly from: Scope }
  | { readonly kind: 'library'; readonly path: readonly string[] }
  | { readonly kind: 'definition'; readonly scope: Scope }
  /** With `isExact`, it is known not to be of a subclass. */
  | { readonly kind: 'instance'; readonly of: Expression; readonly isExact: boolean }
  | { readonly kind: 'super'; readonly of: Scope }
  | { readonly kind: 'text'; readonly text: string; readonly file: string }
  | { readonly kind: 'either'; readonly options: readonly Expression[] }
  /** Something made of these parts, such as a list or a sum. */
  | { readonly kind: 'made'; readonly parts: readonly Expression[]; readonly type?: string };

export const UNKNOWN: Expression = { kind: 'made', parts: [] };
export const NOTHING: Expression = { kind: 'either', options: [] };

export interface Binding {
  readonly line: number;
  readonly values: Expression[];
  /** An instance of the declared type. */
  declared?: Expression;
}

export interface Scope {
  /** An `object` is a literal one, or an anonymous class. */
  readonly kind: 'module' | 'class' | 'object' | 'function' | 'block';
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** Its name, or the whole of it. */
  readonly node: SyntaxNode;
  readonly parent: Scope | undefined;
  readonly bindings: Map<string, Binding>;
  /** Where else its names come from: the base classes of a class, or the star imports of a module. */
  readonly inherits: Expression[];
  /** What other files see of a module, where that is not all of it. */
  exports?: Scope;
  packageName?: string;
  returns?: Expression;
  /** In a language with overloads. */
  signature?: Signature;
  /** The language or a library may call it, with no call in the student's code. */
  isImplicit?: boolean;
}

export interface Signature {
  readonly types: readonly string[];
  readonly isVariadic: boolean;
  readonly isPublic: boolean;
  readonly isAbstract: boolean;
}

/** What is `held` is only given another name, or asked for a member. A `value` may be called by whoever gets it. */
export type Role = 'import' | 'call' | 'value' | 'held';

export interface Use {
  readonly expression: Expression;
  readonly role: Role;
  readonly scope: Scope;
  readonly line: number;
  readonly node: SyntaxNode;
  /** Of a call, in a language with overloads. */
  readonly arity?: number;
}

/** A place that declares a name, or gives it a value. */
export interface Store {
  readonly scope: Scope;
  readonly name: string;
  readonly node: SyntaxNode;
}

export interface Outline {
  readonly parsed: ParsedFile;
  readonly module: Scope;
  readonly scopes: readonly Scope[];
  readonly uses: readonly Use[];
  readonly stores: readonly Store[];
  /** Members that are assigned from outside their class, as by `board.solve = ...`. */
  readonly patches: Scope;
}

/** Java's methods are bound as `name()`, apart from its variables. */
export function plainName(key: string): string {
  return key.endsWith('()') ? key.slice(0, -2) : key;
}

export function enclosing(scope: Scope | undefined, test: (scope: Scope) => boolean): Scope | undefined {
  while (scope && !test(scope)) scope = scope.parent;
  return scope;
}

/** The function, class or module whose code this is. */
export function ownerOf(scope: Scope): Scope {
  return enclosing(scope, ({ kind }) => kind !== 'block' && kind !== 'object') ?? scope;
}

export function hasMembers({ kind }: Scope): boolean {
  return kind === 'class' || kind === 'object';
}

export function memberOf(of: Expression, ...names: string[]): Expression {
  return names.reduce<Expression>((inner, name) => ({ kind: 'member', of: inner, name }), of);
}

export function definitionOf(scope: Scope): Expression {
  return { kind: 'definition', scope };
}

export function instanceOf(of: Expression, isExact = false): Expression {
  return { kind: 'instance', of, isExact };
}

/** What the readers of all languages have in common. */
export abstract class OutlineReader {
  protected readonly module: Scope;
  protected readonly patches: Scope;
  private readonly scopes: Scope[] = [];
  private readonly uses: Use[] = [];
  private readonly stores: Store[] = [];
  private readonly assignments: { scope: Scope; name: string; value: Expression; node: SyntaxNode }[] = [];

  constructor(protected readonly parsed: ParsedFile) {
    this.module = this.open('module', parsed.top, undefined);
    this.patches = this.open('object', parsed.top, this.module);
  }

  outline(): Outline {
    this.readAll(childrenOf(this.parsed.top), this.module);
    for (const { scope, name, value, node } of this.assignments) {
      const holder = enclosing(scope, (outer) => this.isVisible(outer) && outer.bindings.has(name));
      this.bind(holder ?? this.module, name, value, node);
    }
    const { parsed, module, scopes, uses, stores, patches } = this;
    return { parsed, module, scopes, uses, stores, patches };
  }

  /** Notes all that the node defines and uses, and gives what it stands for. */
  protected abstract read(node: SyntaxNode | null | undefined, scope: Scope, role?: Role): Expression;

  /** Whether code inside the scope sees its names without `this`. */
  protected isVisible(scope: Scope): boolean {
    return !hasMembers(scope);
  }

  protected readAll(nodes: readonly SyntaxNode[], scope: Scope, type?: string): Expression {
    const parts = nodes.map((node) => this.read(node, scope)).filter((part) => part !== UNKNOWN);
    return parts.length === 0 && type === undefined ? UNKNOWN : { kind: 'made', parts, type };
  }

  protected text(node: SyntaxNode | null | undefined): string {
    return node ? this.parsed.textOf(node) : '';
  }

  protected open(kind: Scope['kind'], node: SyntaxNode, parent: Scope | undefined, name = ''): Scope {
    const [file, line] = [this.parsed.file, this.parsed.lineOf(node)];
    const scope: Scope = { kind, name, file, line, node, parent, bindings: new Map(), inherits: [] };
    if (kind !== 'block') this.scopes.push(scope);
    return scope;
  }

  protected bind(scope: Scope, name: string, value: Expression, node: SyntaxNode, declared?: Expression): void {
    const binding = scope.bindings.get(name) ?? { line: this.parsed.lineOf(node), values: [] };
    binding.values.push(value);
    binding.declared ??= declared;
    scope.bindings.set(name, binding);
    this.stores.push({ scope, name, node });
  }

  /** To a variable of this scope or an outer one, which may be declared further down. */
  protected assign(scope: Scope, name: string, value: Expression, node: SyntaxNode): void {
    this.assignments.push({ scope, name, value, node });
  }

  protected use(expression: Expression, role: Role, node: SyntaxNode, scope: Scope, arity?: number): Expression {
    this.uses.push({ expression, role, scope, line: this.parsed.lineOf(node), node, arity });
    return expression;
  }
}
