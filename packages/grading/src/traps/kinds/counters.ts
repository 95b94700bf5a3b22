import { allRunBy, exitsOf } from '../facts/control.js';
import { isWritten, readsOf, writerOf } from '../facts/values.js';
import type { Finder, Fit, Inquiry } from '../inquiry.js';
import type { Node, Of } from '../tree/node.js';
import {
  compact,
  contains,
  isBefore,
  isLiteral,
  languageOf,
  loopsAround,
  operation,
  textOf,
  variablesIn,
  within,
} from '../tree/walk.js';
import { quote } from '../wording.js';

const cause = 'wrong-counter';

function fitOfOverrun(loop: Node, inquiry: Inquiry): Fit {
  return inquiry.stuckIn(loop) ?? (inquiry.crashedIndexing(loop) ? 'sure' : inquiry.misleads());
}

function counterOf(loop: Of<'loop'>): Node | undefined {
  const [start, ...others] = within(loop.start, 'assign');
  return loop.target ?? (start?.operator === '=' && others.length === 0 ? start.target : undefined);
}

/** `for (j = 0; j < n; i++)`, `for (j = 0; i < n; j++)` and `for (i = n; i >= 0; i++)`. */
export const wrongCounter: Finder = (node, inquiry) => {
  if (node.kind !== 'loop' || node.style !== 'counted') return undefined;
  const [counter, test, steps] = [
    counterOf(node),
    operation(node.test, '<', '<=', '>', '>='),
    within(node.step, 'assign'),
  ];
  const [step] = steps;
  if (!counter?.variable || !test || !step || steps.length > 1 || step.operator === '=') return undefined;
  const changed = new Set(
    allRunBy(node.body, test)
      .filter(isWritten)
      .map(({ variable }) => variable),
  );
  if (variablesIn(test).some((variable) => changed.has(variable))) return undefined;
  const isOuter = ({ variable }: Node): boolean =>
    !!variable && loopsAround(node).some((outer) => counterOf(outer)?.variable === variable);
  const [tests, stepsIt] = [variablesIn(test).includes(counter.variable), step.target.variable === counter.variable];
  const name = quote(counter);
  let message: string | undefined;
  if (tests && !stepsIt && !variablesIn(test).some((variable) => variable === step.target.variable))
    message = `This loop tests ${name}, but it steps ${quote(step.target)}. So ${name} never changes. Step ${name} instead.`;
  else if (!tests && stepsIt && isOuter(test.left))
    message = `This loop steps ${name}, but it tests ${quote(test.left)}, which belongs to the loop around it. So nothing stops ${name}. Test ${name} instead.`;
  else if (stepsIt && test.left.variable === counter.variable && (!step.value || isLiteral(step.value, 'int'))) {
    const goesUp = step.operator === '+=';
    if ((goesUp || step.operator === '-=') && goesUp === test.operator.startsWith('>'))
      message = `This loop counts ${name} ${goesUp ? 'up' : 'down'}, but ${quote(test)} is the test for counting ${goesUp ? 'down' : 'up'}. So it either never starts or never stops. Turn the step or the test round.`;
  }
  return message === undefined ? undefined : { cause, at: node, fit: fitOfOverrun(node, inquiry), message };
};

/** An inner loop that takes over the variable of the loop around it. */
export const reusedCounter: Finder = (node, inquiry) => {
  const counter = node.kind === 'loop' && node.syntax.name.endsWith('Statement') ? counterOf(node) : undefined;
  const outer = counter?.variable && loopsAround(node).find((loop) => counterOf(loop)?.variable === counter.variable);
  if (!counter || !outer || node.kind !== 'loop') return undefined;
  const isLoopsOwn = (read: Node): boolean =>
    loopsAround(read).some(
      (loop) => loop !== outer && contains(outer, loop) && counterOf(loop)?.variable === counter.variable,
    );
  const later = readsOf(counter.variable).filter(
    (read) => contains(node.parent, read) && isBefore(node, read) && !isLoopsOwn(read),
  );
  const isSetAgain = counter.variable?.mentions.some(
    (one) => isBefore(node, one) && contains(outer, one) && writerOf(one)?.kind === 'assign',
  );
  const isUsedTwice = textOf(node.body).includes(`[${compact(counter)}][${compact(counter)}]`);
  if (
    languageOf(node) === 'python'
      ? !isUsedTwice && (later.length === 0 || isSetAgain || exitsOf(node).length > 0)
      : outer.style !== 'counted'
  )
    return undefined;
  return {
    cause,
    at: node,
    fit: inquiry.misleads() ?? (outer.style === 'counted' ? inquiry.stuckIn(outer) : undefined),
    message: `This loop uses ${quote(counter)}, and so does the loop around it. They are one variable, so the outer loop's value is lost. Give the inner loop a name of its own.`,
  };
};
