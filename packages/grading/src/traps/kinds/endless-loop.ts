import { accessOf } from '../facts/collections.js';
import { allRunBy, exitsOf, isConditional, isForever, targetOf } from '../facts/control.js';
import { isOwnCollection, isUnsteady, objectsChangedBy, onlyReads, rootOf } from '../facts/effects.js';
import { isCollection, isNumber } from '../facts/type.js';
import { typeOf } from '../facts/type-of.js';
import { aliasesOf, assignedTo, isWritten, writesOf } from '../facts/values.js';
import { atMost, sureIf, type Finder } from '../inquiry.js';
import type { Node, Of, Variable } from '../tree/node.js';
import { ancestorsOf, compact, contains, inside, isBefore, isLiteral, operation, within } from '../tree/walk.js';

const cause = 'endless-loop';

/** Whether the test looks only at which values its variables hold, and not inside them. */
function isShallow(test: Node): boolean {
  const isPlain = (side: Node): boolean =>
    isNumber(typeOf(side)) || /^(boolean|string)$/.test(typeOf(side)?.name ?? '');
  if (test.kind === 'name')
    return (
      isPlain(test) ||
      !!operation(test.parent, '==', '!=', 'is', 'is not', '<', '>', '<=', '>=')?.children.some((side) =>
        isLiteral(side),
      )
    );
  const isOperator = test.kind === 'binary' || test.kind === 'unary' || test.kind === 'literal';
  return isOperator && test.children.every(isShallow);
}

/** Whether it is a collection of the function's own, which is no part of anything that is `read`. */
function isApart(changed: Node, read: readonly Node[]): boolean {
  const isStored = (alias: Node): boolean => {
    const { parent } = alias;
    const isArgument = parent?.kind === 'call' && parent.on !== alias && !parent.called;
    return parent?.kind === 'collection' || (isArgument && !onlyReads(parent) && !accessOf(alias));
  };
  const made = writesOf(changed.variable).flatMap((write) => assignedTo(write) ?? []);
  return isOwnCollection(changed) && !aliasesOf(made).some((alias) => read.includes(alias) || isStored(alias));
}

/** Whether any of this code may make the test come out differently. */
function mayChange(test: Node, code: readonly Node[]): boolean {
  const read = allRunBy(test);
  const isAssigned = (node: Node): boolean => node.kind === 'assign' && contains(test, node);
  const hasGetter = (node: Node): boolean => node.kind === 'member' && !!node.variable?.definition;
  if (read.some((node) => isAssigned(node) || isUnsteady(node) || hasGetter(node))) return true;
  const inputs = new Set(read.flatMap(({ variable }) => variable ?? []));
  const isUnknownCode = (node: Node): boolean => node.kind === 'call' && !node.candidates && !!node.callee?.variable;
  if (code.some((node) => isUnknownCode(node) || (node.variable && inputs.has(node.variable) && isWritten(node))))
    return true;
  if (isShallow(test))
    return code.some(
      (node) =>
        node.kind === 'member' &&
        !node.variable &&
        isWritten(node) &&
        read.some((one) => one.kind === 'name' && !one.variable?.owner && one.name === node.name),
    );
  return code.flatMap(objectsChangedBy).some((changed) => !isApart(changed, read));
}

function namesIn(test: Node): string[] {
  const variables = inside(test).flatMap((node): Variable[] => {
    const { variable } = node;
    return variable && !variable.definition && !/^(self|this|[A-Z_\d]+)$/.test(variable.name) ? [variable] : [];
  });
  return [...new Set(variables.map(({ name }) => `\`${name}\``))].slice(0, 3);
}

/** `while queue:` where things are only ever added to it. */
function neverEmptied(loop: Of<'loop'>): Node | undefined {
  const { test } = loop;
  const queue = inside(test).find((node) => isOwnCollection(node) && isCollection(typeOf(node)));
  const name = compact(queue);
  const tests = [name, `len(${name})`, `${name}.length`, `${name}.size`, `${name}.size()`].flatMap((size) => [
    size,
    `${size}>0`,
    `${size}!=0`,
    `${size}!==0`,
  ]);
  if (!queue || ![...tests, `!${name}.isEmpty()`].includes(compact(test))) return undefined;
  const uses = allRunBy(loop.body).filter(({ variable }) => variable === queue.variable);
  const isKept = (use: Node): boolean =>
    !isWritten(use) &&
    (['add', 'get', 'test'].includes(accessOf(use)?.action ?? '') ||
      (use.parent?.kind === 'member' && !isWritten(use.parent) && !accessOf(use)) ||
      (use.parent?.kind === 'call' && /^(peek\w*|getFirst|size|len)$/.test(use.parent.name)));
  // With an index that moves along the list, the loop is meant to end some other way.
  const hasIndex = uses.some(
    (use) => accessOf(use)?.action === 'get' && !/^-?\d$|length|size|len/.test(compact(accessOf(use)?.keys[0])),
  );
  return uses.every(isKept) && !hasIndex ? queue : undefined;
}

export const endlessLoop: Finder = (node, inquiry) => {
  if (node.kind !== 'loop' || node.style === 'each' || node.style === 'keys') return undefined;
  const fit = inquiry.stuckIn(node);
  if (!fit || inside(node).some(({ syntax }) => /^(Await|Yield)/.test(syntax.name))) return undefined;
  const { test, body, step } = node;
  const exits = exitsOf(node);
  const code = allRunBy(body, step);
  const mayThrow = ancestorsOf(node).some(({ syntax }) => syntax.name.startsWith('Try'));
  if (!test || isForever(node)) {
    const message =
      'This loop has no `break` or `return` that leaves it, so it never ends. Decide when it is done, and leave it then.';
    return exits.length > 0 || mayThrow ? undefined : { cause, at: node, fit, message };
  }
  const queue = neverEmptied(node);
  if (queue) {
    const name = `\`${compact(queue)}\``;
    return {
      cause,
      at: node,
      fit,
      message: `This loop runs until ${name} is empty, but nothing in it takes anything out of ${name}. Remove each item as you deal with it.`,
    };
  }
  if (isLiteral(test) || mayChange(test, code)) return undefined;
  const names = namesIn(test);
  const isStuck =
    !mayThrow &&
    exits.every((exit) =>
      ancestorsOf(exit).some((outer) => outer.kind === 'if' && contains(body, outer) && !mayChange(outer.test, code)),
    );
  return {
    cause,
    at: node,
    fit: atMost(fit, sureIf(isStuck)),
    message:
      `Nothing inside this loop changes ${names.join(' or ') || 'what it tests'}. ` +
      `So once its condition is true it stays true, and the loop never ends. ` +
      `Give ${names.length === 1 ? names[0] : 'the right variable'} its next value inside the loop.`,
  };
};

/** A `continue` that jumps over the step at the end of a `while`. */
export const skippedStep: Finder = (node, inquiry) => {
  const loop = node.kind === 'jump' && node.word === 'continue' && !node.isLabelled ? targetOf(node) : undefined;
  if (loop?.kind !== 'loop' || loop.style !== 'while' || !loop.test || !inquiry.stuckIn(loop)) return undefined;
  const guards = ancestorsOf(node).flatMap((outer) =>
    outer.kind === 'if' && contains(loop, outer) ? [outer.test] : [],
  );
  const earlier = inside(loop.body).filter(
    (one) => isBefore(one, node) && one.parent?.kind === 'block' && contains(one.parent, node),
  );
  const code = allRunBy(...earlier, ...guards);
  const steps = within(loop.body, 'assign').filter((step) => isBefore(node, step) && !isConditional(step, loop.body));
  const counter = steps.find(
    ({ target }) => target.variable && inside(loop.test).some(({ variable }) => variable === target.variable),
  );
  const isIdle = !code.some(isUnsteady);
  const repeats = code
    .filter(isWritten)
    .every(
      (write) =>
        assignedTo(write) &&
        !inside(assignedTo(write)).some(({ variable }) => variable === write.variable) &&
        rootOf(write).variable?.owner,
    );
  if (!counter || !isIdle || !repeats || mayChange(loop.test, code)) return undefined;
  const name = `\`${compact(counter.target)}\``;
  return {
    cause,
    at: node,
    fit: 'sure',
    message: `This \`continue\` jumps over the line that moves ${name} on. So the loop comes back with the same ${name}, again and again. Move ${name} on before you continue.`,
  };
};
