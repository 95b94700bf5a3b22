// What code does to a list, a set or a map.
import type { Node, Of } from '../tree/node.js';
import { callOn, compact, isLiteral, languageOf, operation, words } from '../tree/walk.js';
import { isTested } from './control.js';
import { aliasesOf, readsOf, writerOf } from './values.js';

const ADDERS = words(
  'add append appendleft push unshift offer put put_nowait set addLast addFirst offerLast offerFirst insert setdefault putIfAbsent computeIfAbsent merge',
);
const BULK_ADDERS = words('addAll putAll extend update');
const TAKERS = words('pop popleft shift poll remove removeFirst removeLast pollFirst pollLast popitem get_nowait');
const REMOVERS = words('delete discard splice removeAll removeIf retainAll difference_update');
const REORDERERS = words('sort reverse fill shuffle swap rotate heapify');
const TESTERS = words('has contains containsKey includes indexOf lastIndexOf index count hasOwnProperty');
const HELPERS = /^(heapq|random|Collections|Arrays)?$/;

export interface Access {
  readonly action: 'add' | 'store' | 'remove' | 'reset' | 'reorder' | 'test' | 'get';
  /** The expression that stands for the collection. */
  readonly collection: Node;
  readonly at: Node;
  /** The member or key, or with `a[i][j]` both indexes. None, where many are added at once. */
  readonly keys: readonly Node[];
  /** What is stored under the key. */
  readonly value?: Node;
}

/** The item that this expression takes from a collection, as in `xs[i]` or `xs.get(i)`. */
export function itemAt(collection: Node): { at: Node; key: Node } | undefined {
  const { parent } = collection;
  if (parent?.kind === 'index' && parent.of === collection) return { at: parent, key: parent.key };
  const call = callOn(collection);
  return call && /^(get|at|getOrDefault)$/.test(call.name) && call.args[0]
    ? { at: call, key: call.args[0] }
    : undefined;
}

function isPresenceTest(node: Node): boolean {
  const comparison = operation(node.parent, '==', '!=', 'is', 'is not');
  return (
    isTested(node) ||
    !!comparison?.children.some((side) => isLiteral(side, 'null', 'boolean') || compact(side) === '-1')
  );
}

function byMethod(collection: Node, call: Of<'call'>, args: readonly Node[]): Access | undefined {
  const { name } = call;
  const base = { collection, at: call, keys: args.slice(0, 1) };
  if (name === 'clear' || name === 'fill') return { ...base, action: 'reset' };
  if (BULK_ADDERS.has(name)) return { ...base, action: 'add', keys: [] };
  if (ADDERS.has(name) || name === 'heappush') {
    if (args.length < 2 || /^(push|unshift)$/.test(name)) return { ...base, action: 'add', keys: args };
    if (name === 'add' || name === 'insert') return { ...base, action: 'add', keys: args.slice(1) };
    return { ...base, action: 'store', value: args[1] };
  }
  const isQueueGet = name === 'get' && args.length === 0 && languageOf(call) === 'python';
  if (TAKERS.has(name) || REMOVERS.has(name) || name === 'heappop' || isQueueGet) return { ...base, action: 'remove' };
  if (REORDERERS.has(name)) return { ...base, action: 'reorder' };
  return TESTERS.has(name) ? { ...base, action: 'test' } : undefined;
}

/** What is done, right here, to the collection that this expression stands for. */
export function accessOf(collection: Node): Access | undefined {
  const { parent } = collection;
  const item = itemAt(collection);
  if (item) {
    const keys = [item.key];
    const writer = writerOf(item.at);
    const base = { collection, at: item.at, keys };
    if (writer?.kind === 'assign') return { ...base, action: 'store', value: writer.value };
    if (item.at.parent?.kind === 'unary' && item.at.parent.operator === 'delete') return { ...base, action: 'remove' };
    return { ...base, action: isPresenceTest(item.at) ? 'test' : 'get' };
  }
  switch (parent?.kind) {
    case 'call':
      if (parent.called) return undefined;
      if (parent.on === collection) return byMethod(collection, parent, parent.args);
      if (parent.args[0] !== collection || !HELPERS.test(compact(parent.on)) || parent.candidates) return undefined;
      return byMethod(collection, parent, parent.args.slice(1));
    case 'binary':
      if (!operation(parent, 'in', 'not in') || parent.right !== collection) return undefined;
      return { action: 'test', collection, at: parent, keys: [parent.left] };
    case 'assign':
      if (parent.target !== collection || !/^[-+|]=$/.test(parent.operator)) return undefined;
      return { action: parent.operator === '-=' ? 'remove' : 'add', collection, at: parent, keys: [] };
    case 'member':
    case 'slice': {
      const isDeleted = parent.parent?.kind === 'unary' && parent.parent.operator === 'delete';
      if (!writerOf(parent) && !isDeleted) return undefined;
      const isReset = parent.kind === 'slice' || parent.name === 'length';
      return { action: isReset ? 'reset' : 'store', collection, at: parent, keys: [] };
    }
    default:
      return undefined;
  }
}

/** As `accessOf`, but `grid[r][c] = x` counts as a store in `grid`. */
export function deepAccessOf(collection: Node): Access | undefined {
  const outer = accessOf(collection);
  const inner = outer?.action === 'get' ? deepAccessOf(outer.at) : undefined;
  return outer && inner ? { ...inner, collection, keys: [...outer.keys, ...inner.keys] } : outer;
}

/** All that is done to the collection that is made here, under any of its names. */
export function accessesTo(made: readonly Node[], read = accessOf): Access[] {
  const aliases = aliasesOf(made);
  const variables = new Set(aliases.flatMap(({ variable }) => variable ?? []));
  for (const { parent } of made)
    if (parent?.kind === 'assign' && parent.target.variable) variables.add(parent.target.variable);
  const updated = [...variables].flatMap(({ mentions }) =>
    mentions.filter((one) => one.parent?.kind === 'assign' && writerOf(one)),
  );
  return [...aliases, ...updated].flatMap((alias) => read(alias) ?? []);
}

export function isFill({ action }: Access): boolean {
  return action === 'add' || action === 'store';
}

export function isChange({ action }: Access): boolean {
  return action !== 'test' && action !== 'get';
}

/** The expressions that stand for an item of the collection. */
export function itemsFrom(collection: Node): readonly Node[] {
  const { parent } = collection;
  if (parent?.kind === 'loop' && parent.style === 'each' && parent.items === collection)
    return readsOf(parent.target?.variable).filter((read) => read.first > parent.first && read.first < parent.next);
  const item = itemAt(collection);
  return item && !writerOf(item.at) ? [item.at] : [];
}

/** What a comprehension makes each time round, or else the items as they are written. */
export function elementsOf({ items }: Of<'collection'>): readonly Node[] {
  let inner = items[0];
  if (inner?.kind !== 'loop') return items;
  while (inner?.kind === 'loop' || inner?.kind === 'if')
    inner = (inner.kind === 'loop' ? inner.body : inner.then).statements[0];
  return inner?.kind === 'unary' ? [inner.operand] : [];
}
