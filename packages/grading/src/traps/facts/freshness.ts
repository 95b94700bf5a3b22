// Whether an object is sure to be a different one from any that it is compared with. Comparing by identity is right
// where each object is made once and passed around, so it is only called a mistake when this holds.
import type { Inquiry } from '../inquiry.js';
import type { Node, Of, Variable } from '../tree/node.js';
import { callOn, contains, isBefore, loopsAround, operation } from '../tree/walk.js';
import { accessOf, elementsOf, isFill } from './collections.js';
import { isPlain, isTested, resultsOf } from './control.js';
import { isAccessor } from './effects.js';
import { queueSearchOf } from './search.js';
import { classOf } from './type-of.js';
import { argumentFor, assignedTo, readsOf, writerOf, writesOf } from './values.js';

/** Whether this use may leave the object where other code can find it. */
function mayKeep(use: Node, seen: Set<Variable>): boolean {
  const { parent } = use;
  if (!parent || isTested(use) || callOn(use)) return false;
  if (parent.kind === 'member' || (parent.kind === 'index' && parent.of === use)) return false;
  if (parent.kind === 'binary') return !!operation(parent, 'and', 'or', '??');
  if (parent.kind === 'assign' && parent.target.kind === 'collection') return false;
  if (parent.kind !== 'call') return true;
  if (!parent.called) {
    const action = parent.on && parent.args[0] === use ? accessOf(parent.on)?.action : undefined;
    return action !== 'test' && action !== 'get' && !/^(equals|print(ln)?|log)$/.test(parent.name);
  }
  const variable = parent.called.parameters.find((one) => argumentFor(one, parent) === use)?.target.variable;
  if (!variable) return true;
  if (seen.has(variable)) return false;
  return readsOf(variable).some((read) => mayKeep(read, seen.add(variable)));
}

export function isCreation(node: Node): boolean {
  if (node.kind !== 'call') return node.kind === 'collection';
  return node.creates !== undefined || classOf(node)?.name === node.name;
}

export function isUnshared(node: Node, inquiry: Inquiry): boolean {
  return new Freshness(inquiry).isUnshared(node, false);
}

class Freshness {
  /** What depends only on itself, as in a recursive search, is fresh if all else is. */
  private readonly assumed = new Set<Node>();

  constructor(private readonly inquiry: Inquiry) {}

  /** With `forGood`, it is not kept elsewhere later on either. */
  isUnshared(node: Node, forGood: boolean): boolean {
    if (isCreation(node) || this.assumed.has(node)) return true;
    this.assumed.add(node);
    if (node.kind === 'choice') return this.isUnshared(node.then, forGood) && this.isUnshared(node.otherwise, forGood);
    if (node.kind === 'call') {
      if (node.called) return this.allResults(node.called, (result) => this.isUnshared(result, forGood));
      const queue = [node.on, node.args[0]].find((one) => one && accessOf(one)?.action === 'remove');
      return !!queue && this.hasUnsharedItems(queue, true);
    }
    const { variable } = node;
    if (node.kind !== 'name' || !variable?.owner) return false;
    const writes = writesOf(variable);
    const isEarlier = (read: Node): boolean =>
      isBefore(read, node) ||
      loopsAround(read).some((loop) => contains(loop, node) && !writes.some((write) => contains(loop, write)));
    const mayRunLater = node.owner !== variable.owner && node.owner?.parent?.kind !== 'call';
    const others = readsOf(variable).filter((read) => read !== node && (forGood || mayRunLater || isEarlier(read)));
    if (others.some((read) => mayKeep(read, new Set([variable])))) return false;
    return writes.length > 0 && writes.every((write) => this.isGivenUnshared(write, forGood));
  }

  private isGivenUnshared(write: Node, forGood: boolean): boolean {
    const writer = writerOf(write);
    if (!writer || writer.target !== write) return false;
    if (writer.kind === 'loop') return !!writer.items && this.hasUnsharedItems(writer.items, !!queueSearchOf(writer));
    if (writer.role !== 'parameter') return !!writer.value && this.isUnshared(writer.value, forGood);
    const given = (writer.owner?.calls ?? [])
      .filter((call) => this.inquiry.reaches(call))
      .map((call) => call.called && argumentFor(writer, call));
    // The checker's arguments are read from a message, so no two are the same object.
    if (given.length === 0) return !writer.value && this.inquiry.isAsked(writer.owner);
    return given.every((argument) => argument && this.isUnshared(argument, forGood));
  }

  /** A queue's first item is overlooked: it is the others that a search must recognise. */
  private hasUnsharedItems(node: Node, isQueue: boolean): boolean {
    const allUnshared = (items: readonly Node[]): boolean => items.every((item) => this.isUnshared(item, true));
    if (node.kind === 'collection') return allUnshared(elementsOf(node));
    if (node.kind === 'call') {
      const [callback] = node.args;
      if (node.called)
        return (
          !this.assumed.has(node) &&
          !!this.assumed.add(node) &&
          this.allResults(node.called, (result) => this.hasUnsharedItems(result, false))
        );
      if (node.creates !== undefined) return node.args.length === 0;
      if (node.name === 'map' && callback?.kind === 'function')
        return this.allResults(callback, (result) => this.isUnshared(result, true));
      if (node.name === 'of' || node.name === 'asList') return allUnshared(node.args);
      return node.name === 'filter' && !!node.on && this.hasUnsharedItems(node.on, false);
    }
    if (!node.variable?.owner || this.assumed.has(node)) return false;
    this.assumed.add(node);
    const [reads, writes] = [readsOf(node.variable), writesOf(node.variable)];
    const fills = reads
      .flatMap((read) => accessOf(read) ?? [])
      .filter((fill) => isFill(fill) && (!isQueue || loopsAround(fill.at).length > 0));
    const isOnlyLookedAt = (read: Node): boolean => {
      const call = callOn(read);
      return (
        isTested(read) ||
        read.parent?.kind === 'member' ||
        accessOf(read)?.action === 'add' ||
        (!!call && isAccessor(call))
      );
    };
    if (!reads.every((read) => read === node || isOnlyLookedAt(read))) return false;
    if (!fills.every(({ keys }) => keys.length > 0 && allUnshared(keys))) return false;
    if (isQueue) return fills.length > 0;
    const isReadOnce = loopsAround(node).every((loop) => writes.every((write) => contains(loop, write)));
    return isReadOnce && writes.map(assignedTo).every((value) => value && this.hasUnsharedItems(value, false));
  }

  private allResults(fn: Of<'function'>, test: (result: Node) => boolean): boolean {
    return isPlain(fn) && fn.marks.length === 0 && resultsOf(fn).length > 0 && resultsOf(fn).every(test);
  }
}
