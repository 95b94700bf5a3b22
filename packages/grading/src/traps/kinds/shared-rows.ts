import { accessesTo, accessOf, elementsOf, isChange, itemsFrom } from '../facts/collections.js';
import { isNewCollection } from '../facts/effects.js';
import { isCollection } from '../facts/type.js';
import { typeOf } from '../facts/type-of.js';
import { aliasesOf, assignedTo, readsOf, writesOf } from '../facts/values.js';
import { atMost, sureIf, type Finder } from '../inquiry.js';
import type { Node } from '../tree/node.js';
import {
  callOn,
  compact,
  contains,
  isSame,
  isStatement,
  languageOf,
  loopsAround,
  operation,
  variablesIn,
} from '../tree/walk.js';
import { excerpt, inLanguage, quote } from '../wording.js';

interface Repetition {
  readonly row: Node;
  /** The expressions that stand for the whole. */
  readonly grids: readonly Node[];
  readonly mend: string;
}

function repetitionAt(node: Node): Repetition | undefined {
  const product = languageOf(node) === 'python' ? operation(node, '*') : undefined;
  if (product) {
    const [list, count] =
      product.left.kind === 'collection' ? [product.left, product.right] : [product.right, product.left];
    const [row, ...others] = list.kind === 'collection' && list.type === 'list' ? list.items : [];
    if (!row || row.kind === 'loop' || others.length > 0 || compact(count) === '1') return undefined;
    const made = row.variable ? `${excerpt(row)}.copy()` : excerpt(row);
    return {
      row,
      grids: [node],
      mend: `Make a new one each time, with \`[${made} for _ in range(${excerpt(count)})]\`.`,
    };
  }
  if (node.kind !== 'call' || node.called || !node.on) return undefined;
  const [first, second] = node.args;
  const inLoop = 'Use a loop that makes a new one for each place.';
  if (node.name === 'fromkeys' && second)
    return {
      row: second,
      grids: [node],
      mend: `Make a new one for each key, with \`{key: ${excerpt(second)} for key in …}\`.`,
    };
  if (node.name === 'nCopies' && second)
    return { row: second, grids: [node.parent?.kind === 'call' ? node.parent : node], mend: inLoop };
  if (node.name === 'fill' && first && languageOf(node) === 'java')
    return second && { row: second, grids: readsOf(first.variable).filter((read) => read !== first), mend: inLoop };
  if (node.name === 'fill' && first) {
    const grids = [node, ...readsOf(node.on.variable).filter((read) => read !== node.on)];
    const made = first.variable
      ? `[...${excerpt(first)}]`
      : first.kind === 'collection' && first.type === 'object'
        ? `(${excerpt(first)})`
        : excerpt(first);
    return { row: first, grids, mend: `Make a new one each time, with \`Array.from({ length: n }, () => ${made})\`.` };
  }
  return addedAgain(node.on);
}

/** `grid.append(row)` in a loop, where `row` is made just once, before the loop. */
function addedAgain(grid: Node): Repetition | undefined {
  const access = accessOf(grid);
  const row = access?.action === 'add' ? access.keys[0] : undefined;
  const [loop] = loopsAround(grid);
  if (!access || !row?.variable?.owner || !loop || access.at.parent !== loop.body || !grid.variable) return undefined;
  const writes = writesOf(row.variable);
  if (writes.some((write) => contains(loop, write) || !isNewCollection(assignedTo(write)))) return undefined;
  if (
    writesOf(grid.variable).some((write) => contains(loop, write)) ||
    variablesIn(loop.target).includes(grid.variable)
  )
    return undefined;
  const grids = readsOf(grid.variable).filter((read) => read !== grid);
  return { row, grids, mend: `Make ${quote(row)} inside the loop, so that each pass has a new one.` };
}

/** Rows that are joined to others are still shared. */
function withJoins(grids: readonly Node[]): Node[] {
  const joins = grids.flatMap((grid) => {
    const { parent } = grid;
    if (parent?.kind === 'unary' && parent.operator === '...') return parent.parent ?? [];
    return operation(parent, '+') ?? (callOn(grid)?.name === 'concat' ? (parent ?? []) : []);
  });
  return [...grids, ...joins];
}

export const sharedRows: Finder = (node, inquiry) => {
  const found = repetitionAt(node);
  const type = typeOf(found?.row);
  if (!found || !(isCollection(type) || type?.name === 'object')) return undefined;
  const { row, mend } = found;
  const grids = withJoins(found.grids);
  const rows = aliasesOf(grids).flatMap(itemsFrom);
  const isChangedInLoop = (): boolean =>
    isStatement(node) &&
    readsOf(row.variable).some(
      (read) => contains(loopsAround(node)[0], read) && ['add', 'store'].includes(accessOf(read)?.action ?? ''),
    );
  if (!accessesTo(rows).some((access) => isChange(access) && inquiry.reaches(access.at)) && !isChangedInLoop())
    return undefined;
  // Rows that are put in one by one are no longer shared.
  const isReplaced = accessesTo(grids).some(({ action, value }) => action === 'store' && !isSame(value, row));
  const noun =
    row.kind === 'collection' && elementsOf(row).length === 0
      ? 'entry'
      : type?.name === 'list' || type?.name === 'array'
        ? 'row'
        : 'entry';
  const thing =
    type?.name === 'list'
      ? inLanguage(node, 'list', 'list', 'array')
      : type?.name === 'map'
        ? inLanguage(node, 'dictionary', 'map', 'map')
        : type?.name;
  return {
    cause: 'shared-rows',
    at: node,
    fit: atMost(
      inquiry.misleads() ?? (inquiry.kind === 'hang' || inquiry.kind === 'crash' ? 'suspect' : undefined),
      sureIf(!isReplaced),
    ),
    message: `This makes no copies: every ${noun} is one and the same ${thing}. So a change to one ${noun} shows up in all of them. ${mend}`,
  };
};
