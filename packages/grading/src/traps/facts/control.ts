// Which statements run, and in what order.
import { reachable } from '../../code-rules/cycles.js';
import type { Node, Of } from '../tree/node.js';
import {
  ancestorsOf,
  contains,
  inside,
  isBefore,
  isLiteral,
  isTrue,
  loopsAround,
  operation,
  within,
} from '../tree/walk.js';

/** The loop or switch that a `break` or `continue` belongs to. A label is taken to mean the outermost loop. */
export function targetOf(jump: Of<'jump'>): Node | undefined {
  if (jump.isLabelled) return loopsAround(jump).at(-1);
  return ancestorsOf(jump).find(
    (outer) =>
      (outer.kind === 'loop' && contains(outer.body, jump)) || (outer.kind === 'switch' && jump.word === 'break'),
  );
}

/** The jumps that may leave a loop. */
export function exitsOf(loop: Of<'loop'>): Of<'jump'>[] {
  return within(loop.body, 'jump').filter((jump) => {
    if (jump.word === 'continue') return jump.isLabelled;
    return jump.word !== 'break' || jump.isLabelled || targetOf(jump) === loop;
  });
}

export function isForever({ style, test }: Of<'loop'>): boolean {
  return isTrue(test) || (style === 'counted' && !test);
}

/** Whether the code after this statement can run. Nothing, where that is beyond a parse. */
export function canFinish(node: Node | undefined): boolean | undefined {
  const any = (options: (boolean | undefined)[]): boolean | undefined =>
    options.includes(true) || (options.includes(undefined) ? undefined : false);
  switch (node?.kind) {
    case 'jump':
      return node.word === 'yield';
    case 'block': {
      const results = node.statements.map(canFinish);
      return !results.includes(false) && (results.includes(undefined) ? undefined : true);
    }
    case 'if':
      return any([canFinish(node.then), canFinish(node.otherwise)]);
    case 'loop':
      if (exitsOf(node).some(({ word }) => word === 'break')) return true;
      return !isForever(node) && canFinish(node.otherwise);
    case 'switch':
    case 'other':
      return within(node, 'jump').some(({ word }) => word === 'return' || word === 'throw') ? undefined : true;
    default:
      return true;
  }
}

export function returnsOf(fn: Of<'function'>): Of<'jump'>[] {
  return within(fn, 'jump').filter(({ word }) => word === 'return');
}

/** What a function gives back, other than null. */
export function resultsOf(fn: Of<'function'> | undefined): Node[] {
  return fn ? returnsOf(fn).flatMap(({ value }) => (value && !isLiteral(value, 'null') ? [value] : [])) : [];
}

/** Neither a generator nor wrapped in anything, so that a call gives just what it returns. */
export function isPlain(fn: Of<'function'>): boolean {
  const isHarmless = (mark: string): boolean => /^@(staticmethod|classmethod|(functools\.)?(lru_)?cache\b)/.test(mark);
  return fn.marks.every(isHarmless) && !within(fn, 'jump').some(({ word }) => word === 'yield');
}

export function selfCallsOf(fn: Of<'function'> | undefined): Of<'call'>[] {
  return fn?.calls?.filter((call) => call.called === fn && contains(fn, call)) ?? [];
}

/** The player's functions that this code may call, directly or not. */
export function functionsRunBy(...nodes: (Node | undefined)[]): Set<Of<'function'>> {
  const next = (node: Node | undefined): Of<'function'>[] =>
    inside(node).flatMap(({ candidates, variable }) => candidates ?? variable?.definition ?? []);
  return reachable(nodes.flatMap(next), next);
}

/** This code, and that of the functions that it may call. */
export function allRunBy(...nodes: (Node | undefined)[]): Node[] {
  return [...nodes, ...functionsRunBy(...nodes)].flatMap(inside);
}

/** Whether something decides if the node runs, between the start of `region` and it. */
export function isConditional(node: Node, region: Node): boolean {
  return ancestorsOf(node).some((outer) => {
    if (outer === region || !contains(region, outer)) return false;
    if (outer.kind === 'if' || outer.kind === 'choice') return !contains(outer.test, node);
    if (outer.kind === 'loop') return !contains(outer.items, node);
    const logic = operation(outer, 'and', 'or', '??');
    return logic ? contains(logic.right, node) : outer.kind === 'switch' || outer.kind === 'other';
  });
}

/** Whether its truth is what is asked, as in an `if`. */
export function isTested(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind === 'unary') return parent.operator === 'not';
  if (parent && operation(parent, 'and', 'or')) return isTested(parent);
  return !!parent && 'test' in parent && parent.test === node;
}

/** Whether `later` can run after `earlier`, in one call of their function. */
export function mayFollow(earlier: Node, later: Node): boolean {
  return isBefore(earlier, later) || loopsAround(earlier).some((loop) => loopsAround(later).includes(loop));
}
