import { accessOf } from '../facts/collections.js';
import { canFinish, isForever, returnsOf, targetOf } from '../facts/control.js';
import { isNumber } from '../facts/type.js';
import { elementTypeOf, typeOf } from '../facts/type-of.js';
import { readsOf, writesOf } from '../facts/values.js';
import type { Finder } from '../inquiry.js';
import type { Node, Of } from '../tree/node.js';
import {
  compact,
  contains,
  inside,
  isBefore,
  isLiteral,
  isSame,
  languageOf,
  loopsAround,
  operation,
  variablesIn,
  within,
} from '../tree/walk.js';
import { excerpt, inLanguage, nameOf } from '../wording.js';
import { isFailure } from './missing-return.js';

/** Every way through the body returns, so the loop never sees a second item. */
export const earlyReturn: Finder = (node, inquiry) => {
  if (node.kind !== 'loop' || !node.owner || isForever(node) || canFinish(node.body) !== false) return undefined;
  const jumps = within(node.body, 'jump');
  if (jumps.some((jump) => jump.word !== 'return' && (targetOf(jump) ?? node) === node)) return undefined;
  const last = returnsOf(node.owner)
    .filter((jump) => contains(node.body, jump))
    .at(-1);
  const own = variablesIn(node.target ?? node.start);
  // `for x in xs: return x` is a way to take the first.
  const gathers = inside(node.body).some(
    (one) =>
      one.variable &&
      !own.includes(one.variable) &&
      (accessOf(one)?.action === 'add' ||
        (one.parent?.kind === 'assign' &&
          one.parent.target === one &&
          writesOf(one.variable).some((write) => isBefore(write, node)))),
  );
  const choosesBetween =
    jumps.filter(({ word }) => word === 'return').length > 1 &&
    !variablesIn(last?.value).some((variable) => own.includes(variable));
  if (!last || (!gathers && !choosesBetween)) return undefined;
  return {
    cause: 'early-return',
    at: last,
    fit: inquiry.kind === 'no-answer' && (!last.value || isLiteral(last.value, 'null')) ? 'sure' : inquiry.misleads(),
    message:
      `This \`return\` is inside the loop, so ${nameOf(node.owner)} always ends in the loop's first pass. The rest is never looked at. ` +
      inLanguage(
        node,
        'Move it after the loop, by indenting it less.',
        "Move it after the loop's closing brace.",
        "Move it after the loop's closing brace.",
      ),
  };
};

/** A search that hands back its first try, even a failed one. A walk down a tree looks just the same. */
export const firstTryReturned: Finder = (node, inquiry) => {
  const { owner, parent } = node;
  if (node.kind !== 'call' || !owner || node.called !== owner || parent?.kind !== 'jump') return undefined;
  const last = owner.body.statements.at(-1);
  if (loopsAround(node).length === 0 || last?.kind !== 'jump' || !isFailure(last.value)) return undefined;
  return {
    cause: 'early-return',
    at: parent,
    fit: inquiry.misleads(false),
    message:
      'This `return` hands back the first try, even when that try found nothing. So the loop never tries the others. Keep the result in a variable, and return it only if it is a success.',
  };
};

function leavesAfter(change: Node, loop: Of<'loop'>): boolean {
  return within(loop.body, 'jump').some((jump) => {
    const leaves =
      jump.word === 'return' || jump.word === 'throw' || (jump.word === 'break' && targetOf(jump) === loop);
    return leaves && (contains(jump, change) || (isBefore(change, jump) && contains(jump.parent, change)));
  });
}

export const changedWhileLooping: Finder = (node, inquiry) => {
  const access = node.variable && accessOf(node);
  if (!access || (access.action !== 'remove' && access.action !== 'add' && access.action !== 'store')) return undefined;
  const isOver = ({ style, items }: Of<'loop'>): boolean =>
    style === 'each' &&
    isSame(
      items?.kind === 'call' && /^(keys|keySet|items|values|entrySet|entries)$/.test(items.name)
        ? items.on
        : items?.kind === 'call' && items.name === 'enumerate'
          ? items.args[0]
          : items,
      node,
    );
  const loop = loopsAround(node).find(isOver);
  if (!loop || leavesAfter(access.at, loop) || writesOf(node.variable).some((write) => contains(loop, write)))
    return undefined;
  const [cause, name, copy] = [
    'changed-while-looping',
    excerpt(node),
    inLanguage(node, 'list(#)', 'new ArrayList<>(#)', '[...#]'),
  ] as const;
  const mend = `Loop over a copy instead: \`${copy.replace('#', () => excerpt(loop.items ?? node))}\`.`;
  if (inquiry.crashedIn(loop, /ConcurrentModification|changed size during|mutated during/)) {
    const isKnownKey =
      access.action === 'store' && variablesIn(loop.target).some((variable) => variable === access.keys[0]?.variable);
    const fit = isKnownKey || (typeOf(node)?.name === 'list' && access.action === 'store') ? undefined : 'sure';
    return {
      cause,
      at: access.at,
      fit,
      message: `This line changes \`${name}\` while a loop is still going through it, which is not allowed. ${mend}`,
    };
  }
  const isList =
    typeOf(node)?.name === 'list' ||
    (!typeOf(node) && access.at.kind === 'call' && /^(remove|splice)$/.test(access.at.name));
  if (access.action !== 'remove' || !isList) return undefined;
  const isPutBack = inside(loop.body).some((one) => isSame(one, node) && accessOf(one)?.action === 'add');
  return {
    cause,
    at: access.at,
    fit: inquiry.misleads(!isPutBack && languageOf(node) !== 'java' && loopsAround(node)[0] === loop),
    message: `This line takes an item out of \`${name}\` while a loop is going through it. The rest move up, so the loop skips the next one. ${mend}`,
  };
};

/** The keys of an array are text, and are not its items. */
export const forInIndex: Finder = (node, inquiry) => {
  if (
    node.kind !== 'loop' ||
    node.style !== 'keys' ||
    !node.target ||
    !node.items ||
    typeOf(node.items)?.name !== 'list'
  )
    return undefined;
  const reads = readsOf(node.target.variable).filter((read) => contains(node, read));
  const isMisread = (read: Node): boolean => {
    const sum = operation(read.parent, '+');
    const isStrict = !!operation(read.parent, '==', '!=') && /[=!]==/.test(compact(read.parent));
    return (!!sum || isStrict) && !!read.parent?.children.some((side) => side !== read && isNumber(typeOf(side)));
  };
  const isTakenForItem = ({ parent }: Node, index: number): boolean =>
    (parent?.kind === 'member' && parent.name !== 'length') ||
    (parent?.kind === 'index' && parent.of === reads[index] && elementTypeOf(node.items)?.name === 'list');
  const [name, items] = [excerpt(node.target), excerpt(node.items)];
  const start = `\`for…in\` gives \`${name}\` the positions in \`${items}\` as text: "0", "1" and so on.`;
  const fit = inquiry.crashedIn(node, /undefined/) ? 'sure' : inquiry.misleads();
  if (reads.some(isTakenForItem))
    return {
      cause: 'for-in-index',
      at: node,
      fit,
      message: `${start} To get the items themselves, write \`of\` in place of \`in\`.`,
    };
  if (!reads.some(isMisread)) return undefined;
  return {
    cause: 'for-in-index',
    at: node,
    fit,
    message: `${start} They do not act like numbers: "1" + 1 is "11". Write \`for (let ${name} = 0; ${name} < ${items}.length; ${name}++)\`.`,
  };
};
