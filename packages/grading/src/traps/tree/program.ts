import { CallGraph, functionsAmong, TRUST, type CallNode, type Edge } from '../../code-rules/call-graph.js';
import { reachable } from '../../code-rules/cycles.js';
import { hasMembers, type Outline, type Scope } from '../../code-rules/outline.js';
import { definitionsOf } from '../../code-rules/recursive.js';
import { TooTangled, type Resolver } from '../../code-rules/resolver.js';
import type { LanguageName } from '../../code-rules/syntax/parse.js';
import { JavaBuilder } from './java.js';
import { JavaScriptBuilder } from './javascript.js';
import type { Of, Program, Unit, Variable } from './node.js';
import { isScriptOnly, PythonBuilder } from './python.js';
import { VariableLinker } from './variables.js';
import { contains } from './walk.js';

const BUILDERS = { python: PythonBuilder, java: JavaBuilder, javascript: JavaScriptBuilder };
const MAX_STEPS = 500_000;

/** The functions that the checker called, and all that they can lead to. */
export interface Reach {
  readonly asked: ReadonlySet<Of<'function'>>;
  readonly functions: ReadonlySet<Of<'function'>>;
}

/** The call graph also leads to the functions that an object merely holds, such as a `defaultdict`'s factory. */
function isMethodFor({ name }: Of<'call'>, fn: Of<'function'>): boolean {
  const holder = fn.parent?.kind === 'assign' ? fn.parent.target : undefined;
  return fn.name === name || fn.marks.includes('constructor') || (!!holder && 'name' in holder && holder.name === name);
}

/** What looks like recursion may be a call of another function of the same name, as in `self.inner.close()`. */
function mayHandOn(call: Of<'call'>, fn: Of<'function'>): boolean {
  return contains(fn, call) && (call.isByName === true || (!!call.callee && call.callee.variable?.definition !== fn));
}

/** The trees of a player's files, joined up by what the resolver and the call graph know. */
export class LinkedProgram implements Program {
  readonly language: LanguageName;
  readonly units: Unit[] = [];
  readonly classes = new Map<string, Of<'class'> | undefined>();
  readonly variables = new Map<Scope, Map<string, Variable>>();
  private readonly functions = new Map<Scope, Of<'function'>>();
  private readonly graph: CallGraph;
  private steps = 0;

  constructor(private readonly resolver: Resolver) {
    this.language = resolver.project.language.name;
    this.graph = new CallGraph(resolver);
    const built = [...resolver.project.reached].map((outline) => [this.build(outline), outline] as const);
    const linker = new VariableLinker(resolver, this.functions, this.variables);
    for (const [unit, outline] of built) {
      linker.link(unit, outline);
      this.linkCalls(unit, outline);
    }
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS) throw new TooTangled();
  }

  /** Each question gets the same allowance, so that its answer does not depend on those before it. */
  renewAllowance(): void {
    this.steps = 0;
  }

  reach(names: readonly string[]): Reach {
    const { language, reached } = this.resolver.project;
    const asked = names.flatMap((name) => {
      const found = [language.spell(name), name]
        .map((one) => definitionsOf(one, this.resolver))
        .find((one) => one.length > 0);
      return functionsAmong(found?.flatMap(({ values }) => values) ?? []);
    });
    const holders = asked.flatMap(({ parent }) => (parent && hasMembers(parent) ? [parent] : []));
    const constructors = holders.flatMap((holder) =>
      language.constructors.flatMap((name) => functionsAmong(this.resolver.find(holder, name))),
    );
    const loaded = [...reached].flatMap((outline) => this.loadingEdges(outline)).map(({ to }) => to);
    const all = reachable<CallNode>([...asked, ...holders, ...constructors, ...loaded], (node) => this.next(node));
    const treesOf = (nodes: Iterable<CallNode>): Set<Of<'function'>> =>
      new Set([...nodes].flatMap((node) => (typeof node === 'string' ? [] : (this.functions.get(node) ?? []))));
    return { asked: treesOf(asked), functions: treesOf(all) };
  }

  /** A trap in code that did not run would be a wrong hint, so the edges that are mere guesses are not followed. */
  private next(node: CallNode): CallNode[] {
    const isFollowed = ({ to, trust }: Edge): boolean =>
      trust === TRUST.implicit
        ? typeof to === 'string' || to.kind !== 'function' || to.isImplicit === true
        : trust !== TRUST.blind;
    return this.graph
      .edgesFrom(node, TRUST.implicit)
      .filter(isFollowed)
      .map(({ to }) => to);
  }

  private loadingEdges({ module, parsed }: Outline): Edge[] {
    const scripts = parsed.top.getChildren('IfStatement').filter((syntax) => isScriptOnly(syntax, parsed.textOf));
    return this.graph
      .edgesFrom(module, TRUST.named)
      .filter(
        ({ use }) =>
          use?.role === 'call' && !scripts.some(({ from, to }) => from <= use.node.from && use.node.to <= to),
      );
  }

  private build({ parsed, scopes }: Outline): Unit {
    const unit: Unit = { parsed, program: this, nodes: [] };
    new BUILDERS[this.language](unit).build();
    this.units.push(unit);
    const starts = new Map<number, Of<'function'>>();
    for (const node of unit.nodes) {
      if (node.kind === 'class') this.classes.set(node.name, this.classes.has(node.name) ? undefined : node);
      if (node.kind === 'function') starts.set(node.syntax.from, node);
    }
    for (const scope of scopes.filter(({ kind }) => kind === 'function')) {
      const isName = !scope.node.firstChild;
      const tree = starts.get(((isName && scope.node.parent) || scope.node).from);
      if (tree) this.functions.set(scope, tree);
    }
    return unit;
  }

  private linkCalls({ nodes }: Unit, { scopes }: Outline): void {
    const calls = new Map(nodes.flatMap((node) => (node.kind === 'call' ? [[node.end, node] as const] : [])));
    const doubtful = new Set<Of<'call'>>();
    for (const { to, trust, use } of scopes.flatMap((scope) => this.graph.edgesFrom(scope, TRUST.named))) {
      const call = use?.role === 'call' ? calls.get(use.node.to) : undefined;
      if (!call) continue;
      for (const target of typeof to === 'string' ? this.next(to) : [to]) {
        this.spend(1);
        const tree = typeof target === 'string' ? undefined : this.functions.get(target);
        if (!tree || call.candidates?.includes(tree) || (call.on && !isMethodFor(call, tree))) continue;
        call.isByName ||= typeof to === 'string';
        if (trust !== TRUST.sure || call.candidates || mayHandOn(call, tree)) doubtful.add(call);
        (call.candidates ??= []).push(tree);
        (tree.calls ??= []).push(call);
        call.called = doubtful.has(call) ? undefined : tree;
      }
    }
  }
}
