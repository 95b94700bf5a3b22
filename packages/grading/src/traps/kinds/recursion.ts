import { allRunBy, isConditional, isPlain } from '../facts/control.js';
import { isUnsteady } from '../facts/effects.js';
import { argumentFor, isWritten, writesOf } from '../facts/values.js';
import type { Finder } from '../inquiry.js';
import type { Node, Of } from '../tree/node.js';
import {
  classAround,
  compact,
  contains,
  inside,
  isBefore,
  isStatement,
  languageOf,
  loopsAround,
  within,
} from '../tree/walk.js';
import { capitalised, nameOf } from '../wording.js';

const cause = 'no-base-case';

/** Whether the call is given just what its own function was, with nothing else changed on the way. */
function repeatsItself(call: Of<'call'>, fn: Of<'function'>): boolean {
  const isPassedOn = (parameter: Of<'assign'>): boolean => {
    const { variable } = parameter.target;
    return !!variable && argumentFor(parameter, call)?.variable === variable && writesOf(variable).length === 1;
  };
  const changes = (node: Node): boolean => isUnsteady(node) || (isWritten(node) && node.variable?.owner !== node.owner);
  const isOnSelf = !call.on || /^(self|this)$/.test(compact(call.on));
  const run = [
    ...inside(fn.body).filter((one) => isStatement(one) && isBefore(one, call) && contains(one.parent, call)),
    ...loopsAround(call),
  ];
  return isOnSelf && fn.parameters.length > 0 && fn.parameters.every(isPassedOn) && !allRunBy(...run).some(changes);
}

export const noBaseCase: Finder = (node, inquiry) => {
  const fn = node.owner;
  if (inquiry.kind !== 'recursion' || node.kind !== 'call' || !fn || node.called !== fn || !isPlain(fn))
    return undefined;
  // The call may be of an overload that the class inherits.
  if (languageOf(node) === 'java' && classAround(fn)?.bases.length) return undefined;
  const fit = inquiry.runsAwayIn(fn);
  const name = nameOf(fn);
  const exits = within(fn, 'jump').filter((jump) => !contains(jump, node));
  if (!isConditional(node, fn) && !exits.some((exit) => isBefore(exit, node))) {
    const mend = exits.some((exit) => isConditional(exit, fn))
      ? 'Put the test for the base case before this call.'
      : 'Give it a base case: begin with an `if` that returns the answer for the smallest input.';
    return {
      cause,
      at: node,
      fit,
      message: `${capitalised(name)} calls itself every time, before anything can stop it. ${mend}`,
    };
  }
  if (!repeatsItself(node, fn)) return undefined;
  return {
    cause,
    at: node,
    fit,
    message: `${capitalised(name)} calls itself with the very same arguments, so it never gets nearer to its base case. Pass it a smaller problem, or the next step.`,
  };
};
