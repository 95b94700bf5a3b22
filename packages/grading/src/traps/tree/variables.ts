// Joins each name in the trees to the variable that the outlines say it is.
import type { SyntaxNode } from '@lezer/common';
import { hasMembers, ownerOf, type Expression, type Outline, type Scope } from '../../code-rules/outline.js';
import type { Resolver } from '../../code-rules/resolver.js';
import type { Of, Program, Unit, Variable } from './node.js';

const MAX_IMPORTS = 6;

function endOfName(store: SyntaxNode): number {
  return (store.name === 'VariableDeclarator' ? (store.firstChild ?? store) : store).to;
}

export class VariableLinker {
  constructor(
    private readonly resolver: Resolver,
    private readonly functions: ReadonlyMap<Scope, Of<'function'>>,
    private readonly variables: Program['variables'],
  ) {}

  link({ nodes }: Unit, { uses, stores, patches }: Outline): void {
    const stored = new Map(stores.map(({ node, name, scope }) => [`${endOfName(node)} ${name}`, scope]));
    const used = new Map(
      uses.map(({ node, expression }) => [`${node.to} ${'name' in expression ? expression.name : ''}`, expression]),
    );
    for (const node of nodes) {
      if (node.kind !== 'name' && node.kind !== 'member') continue;
      const key = `${node.syntax.to} ${node.name}`;
      const [use, store] = [used.get(key), stored.get(key)];
      const holder = (use && this.holderOf(use)) ?? (store === patches ? undefined : store);
      node.isStored = store !== undefined && store === holder;
      node.variable = holder && this.variableIn(holder, node.name);
      node.variable?.mentions.push(node);
    }
  }

  private holderOf(expression: Expression): Scope | undefined {
    if (expression.kind === 'member') {
      const [value, ...others] = this.resolver.resolve(expression.of);
      const scope = value && 'scope' in value && others.length === 0 ? value.scope : undefined;
      const holder = scope?.kind === 'function' ? undefined : (scope?.exports ?? scope);
      return holder?.bindings.has(expression.name) ? holder : undefined;
    }
    if (expression.kind !== 'name') return undefined;
    const language = this.resolver.project.language.name;
    for (let scope: Scope | undefined = expression.scope; scope; scope = scope.parent) {
      const isVisible =
        !hasMembers(scope) || language === 'java' || (language === 'python' && scope === expression.scope);
      if (isVisible && scope.bindings.has(expression.name)) return scope;
    }
    return undefined;
  }

  private variableIn(scope: Scope, name: string, imports = 0): Variable | undefined {
    const binding = scope.bindings.get(name);
    if (!binding) return undefined;
    const only = binding.values.length === 1 ? binding.values[0] : undefined;
    const isImport = only?.kind === 'member' && only.of.kind === 'module';
    const isExport = only?.kind === 'name' && scope.kind === 'block' && !scope.parent;
    if ((isImport || isExport) && imports < MAX_IMPORTS) {
      const holder = this.holderOf(only);
      return holder && this.variableIn(holder, only.name, imports + 1);
    }
    if (only?.kind === 'module') return undefined;
    const held = this.variables.get(scope) ?? new Map<string, Variable>();
    const variable = held.get(name) ?? {
      name,
      scope,
      owner: hasMembers(scope) ? undefined : this.functions.get(ownerOf(scope)),
      definition: only?.kind === 'definition' ? this.functions.get(only.scope) : undefined,
      mentions: [],
    };
    this.variables.set(scope, held.set(name, variable));
    return variable;
  }
}
