import type { BlindSpot } from './blind-spots.js';
import { CallGraph, functionsAmong, TRUST, type CallNode } from './call-graph.js';
import { cyclesAmong, reachable } from './cycles.js';
import { bySpot, doubtAt, type Doubt, type Finding, type Spot } from './finding.js';
import { hasMembers, ownerOf, type Scope } from './outline.js';
import type { Resolver, Value } from './resolver.js';

const OPERATORS = /^__(contains|getitem|setitem|iter|next|len|call|bool|getattr)__$/;

/** What a name stands for, and where the player gives it that meaning. */
interface Definition extends Spot {
  readonly values: readonly Value[];
}

export function checkRecursive(names: readonly string[], resolver: Resolver, blind: readonly BlindSpot[]): Finding[] {
  if (names.length === 0) return [];
  const rule = new RecursionRule(resolver, blind);
  return names.flatMap((name) => rule.check(name) ?? []);
}

/** Looks first where the runner would, and then anywhere, since a rule may name a helper. */
export function definitionsOf(name: string, resolver: Resolver): Definition[] {
  const { project } = resolver;
  const [entry, ...others] = project.reached;
  if (!entry) return [];
  const key = project.language.name === 'java' ? `${name}()` : name;
  const definedIn = (scope: Scope): Definition[] => {
    const values = resolver.find(scope, key);
    return values.length > 0 ? [{ file: scope.file, line: scope.bindings.get(key)?.line ?? scope.line, values }] : [];
  };
  const classes = entry.scopes.filter(hasMembers);
  const players = classes.filter((scope) => /^player$/i.test(scope.name));
  const rest = [entry, ...others]
    .filter(({ parsed }) => !project.isProvided(parsed.file))
    .flatMap(({ scopes }) => scopes);
  let found = definedIn(entry.module.exports ?? entry.module);
  for (const scopes of [players, classes, rest]) {
    // Further afield, a variable that happens to have the name is not meant.
    if (found.length === 0) found = scopes.flatMap(definedIn).filter(({ values }) => functionsAmong(values).length > 0);
  }
  return found;
}

class RecursionRule {
  private readonly graph: CallGraph;

  constructor(
    private readonly resolver: Resolver,
    private readonly blind: readonly BlindSpot[],
  ) {
    this.graph = new CallGraph(resolver);
  }

  check(name: string): Finding | undefined {
    const { project } = this.resolver;
    const spelt = project.language.spell(name);
    const [shown, definitions] =
      [spelt, name]
        .map((one) => [one, definitionsOf(one, this.resolver)] as const)
        .find(([, found]) => found.length > 0) ?? [];
    const [definition] = definitions ?? [];
    if (shown === undefined || !definitions || !definition) return undefined;

    const values = definitions.flatMap((one) => one.values);
    const all = [...new Set(functionsAmong(values))];
    const roots = all.some(isPublic) ? all.filter(isPublic) : all;
    const passing = roots.filter((root) => this.cyclesFrom([root], TRUST.named, TRUST.sure).length > 0);
    if (passing.length > 0) {
      const helpers = this.reach(passing, TRUST.named);
      const rival = roots.find((root) => !helpers.has(root) && !root.signature?.isAbstract);
      if (!rival || values.some(({ kind }) => kind === 'carried')) return undefined;
      return doubtAt(rival, `defines a ${shown} that may not be recursive, beside another that is`);
    }

    const doubt = this.uncertainCycle(roots, shown) ?? this.blindSpot(roots, shown) ?? this.operator(shown);
    if (doubt) return doubt;
    if (values.some(({ kind }) => kind !== 'own') || roots.length === 0)
      return doubtAt(definition, `gives ${shown} a value that Ludus cannot follow, so it may not be recursive`);
    const at = roots.find(({ file }) => !project.isProvided(file)) ?? definition;
    if (project.isProvided(at.file)) return undefined;
    return {
      rule: 'recursive',
      name,
      file: at.file,
      line: at.line,
      message: `This stage asks for recursion, but ${shown}, on line ${at.line} of ${at.file}, never calls itself, and neither does any function of yours that it uses.`,
      hint: `Have ${shown}, or a helper that it calls, handle the smallest case directly and call itself for the rest.`,
    };
  }

  private reach(roots: readonly Scope[], trust: number): Set<CallNode> {
    return reachable<CallNode>(roots, (node) => this.next(node, trust));
  }

  private next(node: CallNode, trust: number): CallNode[] {
    const targets = this.graph.edgesFrom(node, trust).map(({ to }) => to);
    this.resolver.spend(targets.length);
    return targets;
  }

  /** Only those with a function of the student's in them. */
  private cyclesFrom(roots: readonly Scope[], trustOnTheWay: number, trustAround: number): CallNode[][] {
    const isStudents = (node: CallNode): boolean =>
      typeof node !== 'string' && !this.resolver.project.isProvided(node.file);
    const cycles = cyclesAmong(this.reach(roots, trustOnTheWay), (node) => this.next(node, trustAround));
    return cycles.filter((cycle) => cycle.some(isStudents));
  }

  private uncertainCycle(roots: readonly Scope[], name: string): Doubt | undefined {
    const spots = this.cyclesFrom(roots, TRUST.implicit, TRUST.blind).flatMap((cycle) => {
      const members = new Set(cycle);
      const edges = cycle
        .flatMap((node) => this.graph.edgesFrom(node, TRUST.blind))
        .filter(({ to }) => members.has(to));
      const weak = edges.filter(({ trust }) => trust > TRUST.sure);
      return (weak.length > 0 ? weak : edges).flatMap(({ use }) =>
        use ? [{ file: use.scope.file, line: use.line }] : [],
      );
    });
    const [first] = spots.sort(bySpot);
    return first && doubtAt(first, `may make ${name} recursive, but Ludus cannot be sure which functions are called`);
  }

  /** The call graph has no edge for `word in child`, which may be how a trie calls itself. */
  private operator(name: string): Doubt | undefined {
    const { project } = this.resolver;
    const scopes = [...project.reached].flatMap((outline) => outline.scopes);
    const found = scopes.find((scope) => OPERATORS.test(scope.name) && !project.isProvided(scope.file));
    return found && doubtAt(found, `defines ${found.name}, through which ${name} may be recursive`);
  }

  private blindSpot(roots: readonly Scope[], name: string): Doubt | undefined {
    const reached = this.reach(roots, TRUST.implicit);
    const spot = this.blind.find(({ use, within = [] }) => within.length === 0 && reached.has(ownerOf(use.scope)));
    const at = spot && { file: spot.use.scope.file, line: spot.use.line };
    return at && doubtAt(at, `${spot.what}, so Ludus cannot tell whether ${name} is recursive`);
  }
}

function isPublic({ signature }: Scope): boolean {
  return signature?.isPublic ?? false;
}
