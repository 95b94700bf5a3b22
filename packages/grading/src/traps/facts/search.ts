// The parts of a search: its loop or recursion, its queue, and its notes of what it has seen.
import { reachable } from '../../code-rules/cycles.js';
import type { Node, Of, Variable } from '../tree/node.js';
import { compact, contains, inside, loopsAround, variablesIn } from '../tree/walk.js';
import { accessOf, deepAccessOf, type Access } from './collections.js';
import { selfCallsOf } from './control.js';
import { expand } from './values.js';

export interface QueueSearch {
  readonly loop: Of<'loop'>;
  readonly queue: Variable;
  /** What is taken from the queue. */
  readonly taken: Node;
  readonly pushes: readonly Access[];
}

/** All that this code does to collections that have names. */
export function accessesIn(code: Node): Access[] {
  return inside(code).flatMap((node) => (node.variable ? (deepAccessOf(node) ?? []) : []));
}

/** A loop that takes its work from a collection to which it also adds. */
export function queueSearchOf(loop: Of<'loop'>): QueueSearch | undefined {
  const accesses = inside(loop).flatMap((node) => (node.variable ? (accessOf(node) ?? []) : []));
  for (const queue of variablesIn(loop.items ?? loop.test)) {
    const own = accesses.filter(({ collection }) => collection.variable === queue);
    const pushes = own.filter(({ action, at }) => action === 'add' && contains(loop.body, at));
    const taken = loop.target ?? own.find(({ action }) => action === 'remove' || action === 'get')?.at;
    if (taken && pushes.length > 0) return { loop, queue, taken, pushes };
  }
  return undefined;
}

/** The loop over a queue, or else the recursive function, that this node is part of. */
export function searchAround(node: Node): Node | undefined {
  return loopsAround(node).find(queueSearchOf) ?? (selfCallsOf(node.owner).length > 0 ? node.owner : undefined);
}

/** As `searchAround`, for a node that may also be in a helper that the search calls. */
export function searchesUsing(node: Node): Node[] {
  const places = reachable([node], (one) =>
    searchAround(one) ? [] : (one.owner?.calls ?? (one.owner?.parent?.kind === 'call' ? [one.owner.parent] : [])),
  );
  return [...places].flatMap((place) => searchAround(place) ?? []);
}

export function hasSameKeys(one: Access, other: Access): boolean {
  const textOf = ({ keys }: Access): string =>
    keys.map((key) => compact(expand(key)).replace(/^\((.*)\)$/, '$1')).join();
  return one.keys.length > 0 && textOf(one) === textOf(other);
}
