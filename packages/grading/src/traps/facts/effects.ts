// What a piece of code can change.
import type { Node, Of } from '../tree/node.js';
import { compact, contains, isLibraryCall, isStatement, languageOf, words } from '../tree/walk.js';
import { allRunBy, isTested } from './control.js';
import { familyOf } from './type.js';
import { typeOf } from './type-of.js';
import { assignedTo, writerOf, writesOf } from './values.js';

/** The library's functions and methods that change nothing, and give the same answer each time. */
const READERS = words(
  'abs all any at ceil charAt concat contains containsKey copy count empty endsWith endswith enumerate equals every ' +
    'filter find findIndex floor getFirst getLast getOrDefault has includes index indexOf isEmpty isinstance items ' +
    'join keySet keys len length lower map max min of peek range replace reversed round size slice some sorted split ' +
    'startsWith startswith strip substring sum toLowerCase toString toUpperCase trim upper values zip',
);
const PRINTERS = words('print println printf log');

export function onlyReads(call: Of<'call'>): boolean {
  const { name, args, creates, on } = call;
  if (name === 'get' || name === 'find') return args.length > 0;
  const makes =
    creates !== undefined || (languageOf(call) === 'python' && !on && (/^[A-Z]/.test(name) || !!familyOf(name)));
  return makes || READERS.has(name) || (compact(on) === 'Math' && name !== 'random');
}

/** A Java call such as `cell.row()`, on one of the game's records. */
export function isAccessor(call: Of<'call'>): boolean {
  const isVerb = /^(next|hasNext|pop|poll|remove|clear|take|read|reverse|sort|get$|random|nano|current|now|time)/.test(
    call.name,
  );
  return (
    languageOf(call) === 'java' &&
    call.args.length === 0 &&
    !!call.on &&
    !isVerb &&
    !isStatement(call) &&
    !isTested(call)
  );
}

/** The variable at the start of `a.b[c].d`, or whatever else is there. */
export function rootOf(node: Node): Node {
  if (node.kind === 'index' || node.kind === 'slice' || (node.kind === 'member' && !node.variable))
    return rootOf(node.of);
  return node.kind === 'call' && node.on && !node.called ? rootOf(node.on) : node;
}

/** The expression that makes a collection from nothing, or from a copy. */
export function isNewCollection(node: Node | undefined): boolean {
  if (node?.kind === 'binary') return node.operator === '*' && node.children.some(isNewCollection);
  if (node?.kind !== 'call') return node?.kind === 'collection';
  if (node.on && /^(fill|map)$/.test(node.name)) return isNewCollection(node.on);
  const isMade =
    /^(list|set|map)$/.test(familyOf(node.name) ?? '') &&
    (!node.on || compact(node.on) === 'collections' || node.creates !== undefined);
  return (
    !node.called &&
    (isMade || /^Tree(Set|Map)$/.test(node.name) || (node.name === 'from' && compact(node.on) === 'Array'))
  );
}

/** A local variable that only ever holds a collection made in its own function. */
export function isOwnCollection(node: Node): boolean {
  const writes = writesOf(node.variable);
  return !!node.variable?.owner && writes.length > 0 && writes.every((write) => isNewCollection(assignedTo(write)));
}

/** The objects that this one node may change. A call of the player's own function changes none by itself. */
export function objectsChangedBy(node: Node): Node[] {
  if (node.kind === 'call') {
    if (node.called || onlyReads(node) || isAccessor(node) || PRINTERS.has(node.name)) return [];
    const isMethod = node.on && (rootOf(node.on).variable || rootOf(node.on).kind !== 'name');
    return isMethod && node.on ? [node.on] : node.args.length > 0 ? [...node.args] : [node];
  }
  if (node.kind === 'unary' && node.operator === 'delete') return [node.operand];
  const writer = node.kind === 'collection' ? undefined : writerOf(node);
  if (writer?.kind !== 'assign' || writer.role !== 'plain') return [];
  if ('of' in node) return [node.of];
  // Python's `+=` changes a list in place.
  const isPlain = [node, writer.value].some((side) => /^(int|float|string)$/.test(typeOf(side)?.name ?? ''));
  return languageOf(node) === 'python' && writer.operator !== '=' && !isPlain ? [node] : [];
}

/** Whether this one node may change an object, or is a call that may give another answer the next time. */
export function isUnsteady(node: Node): boolean {
  return (
    objectsChangedBy(node).length > 0 || (node.kind === 'call' && !node.called && !onlyReads(node) && !isAccessor(node))
  );
}

/** Whether running the code may change anything but what the functions that it calls make for themselves. */
export function hasEffects(code: Node): boolean {
  const isPrivate = ({ variable }: Node, user: Node): boolean =>
    !!variable?.owner && (contains(code, variable.owner) || !contains(code, user)) && variable.owner === user.owner;
  return allRunBy(code).some((node) => {
    if (node.kind === 'call' && !isLibraryCall(node) && !node.candidates) return true;
    if (
      node.kind === 'name' &&
      writerOf(node) &&
      node.variable &&
      node.variable.scope.kind !== 'object' &&
      !isPrivate(node, node)
    )
      return !node.owner?.marks.includes('constructor');
    if (node.owner?.marks.includes('constructor') && node.kind === 'member' && /^(self|this)$/.test(compact(node.of)))
      return false;
    return objectsChangedBy(node).some((changed) => !(isOwnCollection(changed) && isPrivate(changed, node)));
  });
}
