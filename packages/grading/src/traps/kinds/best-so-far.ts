import { canFinish, isConditional } from '../facts/control.js';
import { assignedTo, expand, onlyValueOf, writesOf } from '../facts/values.js';
import type { Finder } from '../inquiry.js';
import type { Node } from '../tree/node.js';
import {
  ancestorsOf,
  compact,
  contains,
  inside,
  isBefore,
  isLiteral,
  loopsAround,
  operation,
  within,
} from '../tree/walk.js';
import { excerpt, quote } from '../wording.js';

const EXTREME =
  /^[-+]?(Infinity|(math\.)?inf|float\(['"][-+]?inf(inity)?['"]\)|\w+\.(MAX|MIN)_(VALUE|SAFE_INTEGER)|\w+\.(POSI|NEGA)TIVE_INFINITY)$/;

/** `if (value > best)`, where `best` has its first value every time. */
export const bestNotUpdated: Finder = (node, inquiry) => {
  const test = operation(node, '<', '>', '<=', '>=');
  const branch = test && ancestorsOf(node).find((outer) => outer.kind === 'if');
  const [loop] = branch ? loopsAround(node) : [];
  if (!test || !loop || branch?.kind !== 'if' || !contains(branch.test, node) || canFinish(branch.then) !== true)
    return undefined;
  const isFirstValue = (side: Node, value: Node | undefined): boolean =>
    !!value &&
    (EXTREME.test(compact(expand(value))) ||
      (/^(best|top_?s|highest|lowest)/i.test(compact(side)) &&
        /^(-?[\d_.e]+|None|null)$/.test(compact(expand(value)))));
  const best = test.children.find(
    (side) =>
      side.variable?.owner === node.owner &&
      !/^[A-Z_]+$/.test(compact(side)) &&
      writesOf(side.variable).some((write) => isFirstValue(side, assignedTo(write))),
  );
  const value = test.children.find((side) => side !== best);
  const isOuter = (target: Node): boolean =>
    target.variable !== best?.variable && writesOf(target.variable).some((write) => isBefore(write, loop));
  const keepsChoice = within(branch.then, 'assign').some(
    ({ target, operator }) => operator === '=' && inside(target).some(isOuter),
  );
  if (!best || !value || isLiteral(value) || !keepsChoice) return undefined;
  const [cause, fit] = ['best-not-updated', inquiry.misleads()] as const;
  if (onlyValueOf(best.variable))
    return {
      cause,
      at: node,
      fit,
      message: `${quote(best)} keeps its first value for the whole loop. So you keep the last choice that beats that value, and not the best one. Add \`${excerpt(best)} = ${excerpt(value)}\` inside this \`if\`.`,
    };
  const reset = writesOf(best.variable).find(
    (write) =>
      contains(loop.body, write) &&
      isBefore(write, node) &&
      !isConditional(write, loop.body) &&
      isFirstValue(best, assignedTo(write)),
  );
  const isSetBetween = writesOf(best.variable).some(
    (write) => reset && isBefore(reset, write) && isBefore(write, node),
  );
  if (!reset || isSetBetween) return undefined;
  return {
    cause,
    at: reset,
    fit,
    message: `This line starts ${quote(best)} afresh in every pass of the loop. So the loop forgets the best that it has seen, and the last choice wins. Move the line above the loop.`,
  };
};
