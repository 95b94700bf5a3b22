// What one call leaves behind for the next.
import { reachable } from '../../code-rules/cycles.js';
import { accessesTo, deepAccessOf, isFill, type Access } from '../facts/collections.js';
import { isNewCollection } from '../facts/effects.js';
import { hasSameKeys, searchesUsing } from '../facts/search.js';
import { typeOf } from '../facts/type-of.js';
import { aliasesOf, argumentFor, assignedTo, writesOf } from '../facts/values.js';
import { atMost, sureIf, type Finder, type Fit, type Inquiry } from '../inquiry.js';
import type { Node, Of } from '../tree/node.js';
import {
  ancestorsOf,
  classAround,
  contains,
  inside,
  isLiteral,
  isTrue,
  languageOf,
  loopsAround,
  variablesIn,
} from '../tree/walk.js';
import { excerpt, nameOf, quote } from '../wording.js';

/** A table of answers: what is stored under a key is read back under that same key. */
function isMemo(fill: Access, accesses: readonly Access[]): boolean {
  if (fill.at.kind === 'call' && /^(computeIfAbsent|setdefault)$/.test(fill.at.name))
    return fill.at.parent?.kind !== 'call';
  const isReadBack = (one: Access): boolean =>
    one.action === 'get' && one.at.owner === fill.at.owner && hasSameKeys(one, fill) && !contains(fill.value, one.at);
  return fill.action === 'store' && accesses.some(isReadBack);
}

/** Whether the answers in a table may depend on a parameter that its key leaves out. */
function hasShortKey({ at, keys, collection }: Access): boolean {
  const used = reachable(keys.flatMap(variablesIn), (variable) =>
    writesOf(variable).flatMap((write) => variablesIn(assignedTo(write))),
  );
  return (at.owner?.parameters ?? []).some(
    ({ target }) => target.variable && target.variable !== collection.variable && !used.has(target.variable),
  );
}

/** As in `if not table: fill it`. */
function isFilledOnce({ at, collection }: Access): boolean {
  const asksIfEmpty = (test: Node): boolean =>
    inside(test).some((node) => node.variable === collection.variable && !deepAccessOf(node));
  const guards = [...ancestorsOf(at), ...(at.owner?.body.statements.slice(0, 1) ?? [])];
  return guards.some((guard) => guard.kind === 'if' && asksIfEmpty(guard.test));
}

/** How sure it is that what these fills leave behind changes the next answer. */
function staleness(
  made: readonly Node[],
  inquiry: Inquiry,
  isShared = true,
): { fit: Fit; fill: Access; isTested?: boolean } | undefined {
  const accesses = accessesTo(made, deepAccessOf).filter(({ at }) => inquiry.reaches(at));
  // A constructor runs once for each object, and what is called only on loading runs once in all.
  const runsAgain = (fn: Of<'function'> | undefined): boolean =>
    !!fn &&
    (inquiry.isAsked(fn) ||
      ((isShared || !fn.marks.includes('constructor')) && (fn.calls?.some(({ owner }) => owner) ?? true)));
  const fills = accesses.filter((one) => isFill(one) && runsAgain(one.at.owner) && !isFilledOnce(one));
  const [fill] = fills;
  if (!fill || accesses.some(({ action, at }) => action === 'reset' && at.owner)) return undefined;
  const isRead = aliasesOf(made).some((alias) => {
    const access = deepAccessOf(alias);
    return alias.variable && inquiry.reaches(alias) && !(access && isFill(access));
  });
  if (!isRead) return undefined;
  const notes = fills.filter((one) => !isMemo(one, accesses));
  const [note] = notes;
  if (!note) return fills.some(hasShortKey) ? { fit: 'suspect', fill } : undefined;
  const isUndone = accesses.some(
    ({ action, value }) => action === 'remove' || (isLiteral(value) && !isTrue(value) && !isLiteral(value, 'null')),
  );
  const isTested = accesses.some(({ action }) => action === 'test');
  const piles = notes.some(
    ({ action, value }) =>
      action === 'add' || isTrue(value) || (isTested && !/^(list|array)$/.test(typeOf(note.collection)?.name ?? '')),
  );
  const isMark = notes.some((one) => accesses.some((test) => test.action === 'test' && hasSameKeys(test, one)));
  return { fit: sureIf((piles || isMark) && !isUndone), fill: note, isTested };
}

export const mutableDefault: Finder = (node, inquiry) => {
  if (node.kind !== 'assign' || node.role !== 'parameter' || languageOf(node) !== 'python') return undefined;
  const { target, value, owner } = node;
  // A function within another is made afresh, with its defaults, by each call of that one.
  if (!value || !owner || owner.owner || !isNewCollection(value) || typeOf(value)?.name === 'tuple') return undefined;
  // `path = path + [here]` leaves the default as it was.
  if (writesOf(target.variable).some((write) => assignedTo(write))) return undefined;
  const omitting = (owner.calls ?? []).filter((call) => inquiry.reaches(call) && !argumentFor(node, call));
  const stale = (omitting.length > 0 || inquiry.isAsked(owner)) && staleness([value], inquiry);
  if (!stale) return undefined;
  const isRepeated = omitting.length > 1 || omitting.some((call) => loopsAround(call).length > 0) || inquiry.isGame;
  const name = excerpt(target);
  return {
    cause: 'mutable-default',
    at: node,
    fit: atMost(
      stale.fit,
      inquiry.kind === 'leak' ? 'sure' : (inquiry.misleads(isRepeated) ?? (inquiry.stuckIn(owner) && 'suspect')),
    ),
    message:
      `Python makes the default value of \`${name}\` only once, and not for each call. ` +
      `So what one call of ${nameOf(owner)} puts in it is still there in the next. ` +
      `Write \`${name}=None\`, and begin the function with \`if ${name} is None: ${name} = ${excerpt(value)}\`.`,
  };
};

/** Whether it is the module's or a class's, and not one object's. */
function isStatic(write: Node): boolean {
  if (write.owner) return false;
  const { parent } = write.syntax;
  const modifiers = languageOf(write) === 'java' ? parent?.parent?.getChild('Modifiers') : parent;
  return languageOf(write) === 'python' || !classAround(write) || !!modifiers?.getChild('static');
}

/** Whether the variable outlives a question. */
function isKept(write: Node, inquiry: Inquiry): boolean {
  const holder = classAround(write);
  if (write.variable?.owner || !holder) return isStatic(write);
  const isPlayer = holder.members.some((member) => member.kind === 'function' && inquiry.isAsked(member));
  // Each game has a player of its own, but its questions and its moves share one.
  return (
    isStatic(write) || (isPlayer && !(inquiry.isGame && inquiry.kind === 'leak')) || isMadeOnce(holder.name, inquiry)
  );
}

function isMadeOnce(name: string, inquiry: Inquiry): boolean {
  inquiry.nodes[0]?.unit.program.spend(inquiry.nodes.length);
  const makers = inquiry.nodes.filter((node) => node.kind === 'call' && node.name === name);
  return makers.length > 0 && makers.every(({ owner }) => !owner);
}

export const keptCollection: Finder = (node, inquiry) => {
  if (node.kind !== 'assign' || node.role === 'parameter' || (inquiry.kind !== 'leak' && !inquiry.isWrong))
    return undefined;
  const { target, value, owner } = node;
  if (!value || !target.variable || !isNewCollection(value) || !isKept(target, inquiry)) return undefined;
  const isSetUp = (write: Node): boolean => !write.owner || write.owner.marks.includes('constructor');
  const writes = writesOf(target.variable).filter(
    (write) => inquiry.reaches(write) && write.parent?.kind === 'assign' && write.parent.operator === '=',
  );
  if (!isSetUp(target) || !writes.every(isSetUp)) return undefined;
  // In Python, a constructor that sets `self.seen` hides the class's own.
  if (!owner && writes.some((write) => write.owner)) return undefined;
  const stale = staleness([value], inquiry, isStatic(target));
  if (!stale) return undefined;
  const { at } = stale.fill;
  // A game's player is meant to remember its moves, but not the notes of its last search.
  const isSearchNote = stale.fit === 'sure' && stale.isTested && searchesUsing(at).length > 0;
  if (inquiry.kind !== 'leak' && !isSearchNote) return undefined;
  return {
    cause: 'kept-collection',
    at: node,
    fit: inquiry.kind === 'leak' ? stale.fit : 'suspect',
    message:
      `${quote(target)} is made only once, and nothing starts it afresh. ` +
      `So what ${nameOf(at.owner)} puts in it for one question is still there for the next. ` +
      'Make a new one at the start of each question, and pass it to the functions that need it.',
  };
};
