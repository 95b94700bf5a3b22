// Slips of syntax that the language takes to mean something else.
import { canFinish, isTested } from '../facts/control.js';
import { typeOf } from '../facts/type-of.js';
import { readsOf, writerOf } from '../facts/values.js';
import type { Finder } from '../inquiry.js';
import type { Node, Of } from '../tree/node.js';
import { compact, isLiteral, isSame, languageOf, lineOf, operation, variablesIn, within } from '../tree/walk.js';
import { excerpt, inLanguage, quote } from '../wording.js';

function isTruthy(node: Node): boolean {
  return isLiteral(node, 'string', 'int') && !/^(0|''|"")$/.test(compact(node));
}

export const alwaysTrue: Finder = (node, inquiry) => {
  const either = operation(node, 'or');
  if (!either) return undefined;
  const [or, and] = languageOf(node) === 'python' ? ['or', 'and'] : ['||', '&&'];
  const equals = inLanguage(node, '==', '==', '===');
  const cause = 'always-true';
  const outer = operation(node.parent, '==', '!=');
  if (outer && isTruthy(either.left) && isLiteral(either.right)) {
    const message = `\`${excerpt(either.left)} ${or} ${excerpt(either.right)}\` is just ${quote(either.left)}, so ${quote(either.right)} is never tested. Write the whole comparison for each value.`;
    return { cause, at: node, fit: inquiry.misjudges(outer), message };
  }
  const left = operation(either.left, '==', '!=');
  if (!left || !isLiteral(left.right) || !(isTested(node) || node.parent?.kind === 'jump')) return undefined;
  const subject = excerpt(left.left);
  if (isTruthy(either.right)) {
    const value = excerpt(either.right);
    const mend =
      left.operator === '=='
        ? `${excerpt(left)} ${or} ${subject} ${equals} ${value}`
        : `${excerpt(left)} ${and} ${subject} ${equals.replace('=', '!')} ${value}`;
    return {
      cause,
      at: node,
      fit: inquiry.misjudges(node),
      message: `This test is always true. \`${value}\` is not compared with anything, and by itself it counts as true. Write \`${mend}\`.`,
    };
  }
  const right = operation(either.right, '!=');
  if (
    left.operator !== '!=' ||
    !right ||
    !isSame(left.left, right.left) ||
    !isLiteral(right.right) ||
    isSame(left.right, right.right) ||
    (left.left.kind === 'call' && left.left.args.length + Number(languageOf(node) !== 'java') > 0)
  )
    return undefined;
  const message = `This test is always true, because \`${subject}\` cannot be both ${quote(left.right)} and ${quote(right.right)} at once. To say that it is neither, use \`${and}\` in place of \`${or}\`.`;
  return { cause, at: node, fit: inquiry.misjudges(node), message };
};

export const assignmentInCondition: Finder = (node, inquiry) => {
  if (
    node.kind !== 'assign' ||
    node.operator !== '=' ||
    !node.value ||
    languageOf(node) === 'python' ||
    !isTested(node)
  )
    return undefined;
  // `while (item = next())` and brackets of its own are deliberate.
  const isDoubled =
    !/^(if|loop)$/.test(node.parent?.kind ?? '') || node.syntax.parent?.parent?.name === 'ParenthesizedExpression';
  const isSimple = isLiteral(node.value) || (node.parent?.kind === 'if' && /^(name|member)$/.test(node.value.kind));
  if (isDoubled || !isSimple) return undefined;
  return {
    cause: 'assignment-in-condition',
    at: node,
    fit: inquiry.misjudges(node),
    message: `A single \`=\` does not compare: it changes ${quote(node.target)}. To compare, write \`${inLanguage(node, '==', '==', '===')}\`.`,
  };
};

export const straySemicolon: Finder = (node, inquiry) => {
  if ((node.kind !== 'if' && node.kind !== 'loop') || node.parent?.kind !== 'block') return undefined;
  const body = node.kind === 'if' ? node.then : node.body;
  if (body.syntax.name !== ';' || node.otherwise) return undefined;
  const next = node.parent.statements[node.parent.statements.indexOf(node) + 1];
  const indentOf = (one: Node): number => one.unit.parsed.lines[lineOf(one) - 1]?.search(/\S/) ?? 0;
  if (!next || (next.kind !== 'block' && lineOf(next) > lineOf(body) && indentOf(next) <= indentOf(node)))
    return undefined;
  const word = node.kind === 'if' ? 'if' : node.style === 'while' ? 'while' : 'for';
  const effect = word === 'if' ? 'runs whether the test is true or not' : 'is not part of the loop';
  const crash = inquiry.crashedIn(next, /./) ? 'sure' : undefined;
  return {
    cause: 'stray-semicolon',
    at: node,
    fit: inquiry.misleads() ?? (word === 'while' ? inquiry.stuckIn(node) : crash),
    message: `The semicolon straight after \`${word} (…)\` ends the \`${word}\`. So the code after it ${effect}. Take that semicolon away.`,
  };
};

/** A later case undoes what this one did, which nobody means. */
function overwritten(one: Of<'block'>, later: Of<'block'>): Node | undefined {
  const steps = later.statements.filter((statement) => statement.kind === 'assign');
  return within(one, 'assign').find(({ target, operator }) =>
    steps.some((step) => {
      if (!isSame(step.target, target) || variablesIn(step.value).some((variable) => variable === target.variable))
        return false;
      return (
        (step.operator === '=' && later.statements.indexOf(step) === steps.indexOf(step)) ||
        ['+=-=', '-=+='].includes(operator + step.operator)
      );
    }),
  )?.target;
}

export const fallThrough: Finder = (node, inquiry) => {
  if (node.kind !== 'switch' || !node.fallsThrough) return undefined;
  for (const [index, one] of node.cases.entries()) {
    for (const [offset, later] of node.cases.slice(index + 1).entries()) {
      if (canFinish(node.cases[index + offset]) !== true) break;
      const target = overwritten(one, later);
      if (!target) continue;
      const message = `This \`case\` has no \`break\`, so the code runs on into the cases below it. They change ${quote(target)} again. End each case with \`break\`.`;
      return {
        cause: 'fall-through',
        at: one,
        fit: inquiry.misleads() ?? (inquiry.kind === 'hang' ? 'suspect' : undefined),
        message,
      };
    }
  }
  return undefined;
};

/** An array that is filled by position may have gaps, and then `in` is the way to ask about one. */
export const inOnArray: Finder = (node, inquiry) => {
  const test = languageOf(node) === 'javascript' ? operation(node, 'in') : undefined;
  if (!test || typeOf(test.right)?.name !== 'list') return undefined;
  const hasGaps = readsOf(test.right.variable).some(({ parent }) => parent?.kind === 'index' && writerOf(parent));
  const [item, list] = [excerpt(test.left), excerpt(test.right)];
  return {
    cause: 'in-on-array',
    at: node,
    fit: inquiry.misjudges(node, !hasGaps && !/^(i|j|index)$/.test(item)),
    message: `In JavaScript, \`in\` asks whether \`${list}\` has a position \`${item}\`, and not whether it holds that value. Write \`${list}.includes(${item})\`.`,
  };
};
