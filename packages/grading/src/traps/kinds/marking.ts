// A search's notes of where it has been.
import { reachable } from '../../code-rules/cycles.js';
import { accessesTo, deepAccessOf, elementsOf, isFill, type Access } from '../facts/collections.js';
import { allRunBy, functionsRunBy, selfCallsOf } from '../facts/control.js';
import { isNewCollection } from '../facts/effects.js';
import { accessesIn, hasSameKeys, queueSearchOf, searchAround, type QueueSearch } from '../facts/search.js';
import { aliasesOf, sourcesOf, writerOf, writesOf } from '../facts/values.js';
import { atMost, sureIf, type Finder } from '../inquiry.js';
import type { Node, Variable } from '../tree/node.js';
import {
  ancestorsOf,
  compact,
  contains,
  inside,
  isBefore,
  isLiteral,
  loopsAround,
  operation,
  variablesIn,
} from '../tree/walk.js';
import { quote } from '../wording.js';

function isLookUp({ action }: Access): boolean {
  return action === 'test' || action === 'get';
}

/** Whether the key is made only from what was just taken from the queue, and not from one of its neighbours. */
function isAboutTaken({ keys }: Access, { loop, taken }: QueueSearch): boolean {
  const sourceOf = (write: Node): Node | undefined => {
    const writer = writerOf(write);
    return writer?.kind === 'assign' ? writer.value : writer;
  };
  const writesIn = (variable: Variable): Node[] => writesOf(variable).filter((write) => contains(loop, write));
  const isTaken = (part: Node): boolean => part === loop || contains(part, taken);
  const parts = [
    ...reachable(keys, (part) =>
      isTaken(part)
        ? []
        : variablesIn(part)
            .flatMap(writesIn)
            .flatMap((write) => sourceOf(write) ?? []),
    ),
  ];
  const isStep = (node: Node): boolean =>
    node.kind === 'loop' || !!operation(node, '+', '-')?.children.some((side) => isLiteral(side, 'int'));
  return parts.some(isTaken) && !parts.some((part) => !isTaken(part) && inside(part).some(isStep));
}

export const lateMarking: Finder = (node, inquiry) => {
  const search = node.kind === 'loop' && inquiry.runsAwayIn(node) ? queueSearchOf(node) : undefined;
  if (!search) return undefined;
  const accesses = accessesIn(search.loop.body);
  const to = (variable: Variable | undefined): Access[] =>
    accesses.filter(({ collection }) => collection.variable === variable);
  const tests = accesses.filter(({ action }) => action === 'test');
  const mark = accesses.find(
    (one) =>
      isFill(one) &&
      one.collection.variable !== search.queue &&
      tests.some(({ collection }) => collection.variable === one.collection.variable) &&
      isAboutTaken(one, search),
  );
  if (!mark || tests.some(({ collection }) => collection.variable === search.queue)) return undefined;
  const own = to(mark.collection.variable);
  const isOnTime = (one: Access): boolean =>
    isFill(one) ? !isAboutTaken(one, search) : isLookUp(one) && isAboutTaken(one, search) && one.action === 'test';
  // Other notes, such as distances, may keep repeats out of the queue.
  const hasOtherNotes = accesses.some(
    (fill) =>
      isFill(fill) &&
      !own.includes(fill) &&
      to(fill.collection.variable).some((one) => isLookUp(one) && hasSameKeys(one, fill)),
  );
  const isMarkTested = mark.at.kind === 'call' && mark.at.parent?.kind !== 'block';
  const helpers = [...functionsRunBy(search.loop.body)].flatMap(accessesIn);
  const isMarkedElsewhere = helpers.some(
    (one) => isFill(one) && sourcesOf(one.collection).some((source) => sourcesOf(mark.collection).includes(source)),
  );
  const isQueueSearched = inside(search.loop.body).some(
    (use) => use.variable === search.queue && !deepAccessOf(use) && use.parent?.kind !== 'member',
  );
  if (own.some(isOnTime) || hasOtherNotes || isMarkTested || isMarkedElsewhere || isQueueSearched) return undefined;
  const isStack = search.taken.kind === 'call' && search.taken.name === 'pop' && search.taken.args.length === 0;
  const queue = `\`${search.queue.name}\``;
  return {
    cause: 'late-marking',
    at: mark.at,
    fit: sureIf(!isStack),
    message:
      `You put each place in ${quote(mark.collection)} only when it leaves ${queue}, which is too late. ` +
      `While it waits, it can join ${queue} many times, and each copy is searched again. ` +
      `Mark it as soon as you add it to ${queue}.`,
  };
};

/** What a collection starts with. Nothing, where that is not known. */
function firstItemsOf(made: Node): readonly Node[] | undefined {
  if (made.kind === 'collection')
    return elementsOf(made).flatMap((item) =>
      item.kind === 'pair' ? [item.key] : isNewCollection(item) ? (firstItemsOf(item) ?? [item]) : [item],
    );
  if (made.kind === 'binary')
    return made.children.flatMap((side) => (side.kind === 'collection' ? (firstItemsOf(side) ?? []) : []));
  if (made.kind !== 'call') return undefined;
  if (made.name === 'of') return made.args;
  if (/^(fill|from|map)$/.test(made.name)) return /false|\b0\)/.test(compact(made)) ? [] : undefined;
  const [first] = made.args;
  return first
    ? isNewCollection(first) || (first.kind === 'call' && first.name === 'of')
      ? firstItemsOf(first)
      : undefined
    : [];
}

/** Where the search begins: what its queue is given, or what the first call of its function is. */
function seedsOf(search: Node): Node[] {
  if (search.kind === 'function')
    return (search.calls ?? []).filter((call) => !contains(search, call)).flatMap(({ args }) => args);
  const queue = search.kind === 'loop' ? queueSearchOf(search)?.queue : undefined;
  return (queue?.mentions ?? []).filter((mention) => isBefore(mention, search)).flatMap(({ parent }) => parent ?? []);
}

export const neverMarked: Finder = (node, inquiry) => {
  const test = inquiry.isRunaway && node.variable ? deepAccessOf(node) : undefined;
  const search = test?.action === 'test' ? searchAround(node) : undefined;
  const fit = search && inquiry.runsAwayIn(search);
  const made = fit ? sourcesOf(node).filter((source) => !isLiteral(source, 'null')) : [];
  if (!test || !search || made.length === 0 || !made.every(isNewCollection)) return undefined;

  const seeds = new Set(seedsOf(search).flatMap(variablesIn));
  const isSeed = (key: Node): boolean =>
    isLiteral(key, 'boolean') ||
    /^(0|None|null|-1)$/.test(compact(key)) ||
    variablesIn(key).some((variable) => seeds.has(variable));
  const fills = accessesTo(made, deepAccessOf).filter(isFill);
  const running = new Set(allRunBy(search));
  const isStart = (fill: Access): boolean =>
    !running.has(fill.at) && loopsAround(fill.at).length === 0 && fill.keys.length > 0 && fill.keys.every(isSeed);
  if (!made.every((one) => firstItemsOf(one)?.every(isSeed)) || !fills.every(isStart)) return undefined;
  if (
    aliasesOf(made).some(
      ({ parent }) => parent?.kind === 'collection' || (parent?.kind === 'binary' && /^[+|]$/.test(parent.operator)),
    )
  )
    return undefined;
  // An empty list of obstacles is no mistake in a search that keeps other notes.
  const accesses = [search, ...functionsRunBy(search)].flatMap(accessesIn);
  const hasOtherNotes = accesses.some(
    (one) =>
      one.action === 'test' &&
      one.collection.variable !== node.variable &&
      accesses.some((fill) => isFill(fill) && fill.collection.variable === one.collection.variable),
  );
  const steps =
    search.kind === 'function'
      ? selfCallsOf(search)
      : search.kind === 'loop'
        ? (queueSearchOf(search)?.pushes ?? []).map(({ at }) => at)
        : [];
  const decides = ancestorsOf(node).some(
    (outer) => outer.kind === 'if' && steps.some((step) => isBefore(outer.test, step)),
  );
  const isMemo =
    search.kind === 'function' &&
    accesses.some(
      (one) => one.action === 'get' && one.collection.variable === node.variable && one.at.parent?.kind === 'jump',
    );
  if (hasOtherNotes || !decides) return undefined;
  return {
    cause: 'never-marked',
    at: test.at,
    fit: atMost(fit, sureIf(!isMemo || inquiry.kind !== 'recursion')),
    message:
      `You look in ${quote(node)} to see whether you have been here before, but the search never adds to it. ` +
      `So it goes over the same ground again and again. Add to ${quote(node)} as you go.`,
  };
};
