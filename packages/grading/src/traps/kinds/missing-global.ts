// A function sets a variable of its own, where it meant the one that other functions use.
import { enclosing, hasMembers, type Scope } from '../../code-rules/outline.js';
import { accessOf, elementsOf, isFill } from '../facts/collections.js';
import { mayFollow } from '../facts/control.js';
import { isNewCollection } from '../facts/effects.js';
import { assignedTo, isWritten, readsOf, writerOf, writesOf } from '../facts/values.js';
import { sureIf, type Finder, type Fit, type Inquiry } from '../inquiry.js';
import type { Node, Variable } from '../tree/node.js';
import { classAround, compact, contains, isLiteral, languageOf, mentionsOf } from '../tree/walk.js';
import { capitalised, nameOf } from '../wording.js';

const UNDEFINED_NAME = /name '(\w+)' is not defined|(\w+) is not defined/;
const UNBOUND_LOCAL = /local variable '(\w+)'/;
const NO_ATTRIBUTE = /object has no attribute '(\w+)'/;

function named(pattern: RegExp, error: string): string | undefined {
  return pattern.exec(error)?.slice(1).find(Boolean);
}

/** The variable of the same name that a local one hides. */
function hiddenBy(local: Variable, node: Node): Variable | undefined {
  const holder = enclosing(local.scope.parent, (scope) => scope.bindings.has(local.name));
  return holder && node.unit.program.variables.get(holder)?.get(local.name);
}

function isUnused(write: Node): boolean {
  const writer = writerOf(write) ?? write;
  return !mentionsOf(write.variable).some((other) => {
    const isRead = !isWritten(other) || (other.parent?.kind === 'assign' && other.parent.operator !== '=');
    return isRead && (other.owner !== write.owner || mayFollow(writer, other));
  });
}

function isPlaceholder(value: Node | undefined): boolean {
  if (value?.kind === 'collection') return elementsOf(value).length === 0 && value.declared === undefined;
  return isLiteral(value) || (isNewCollection(value) && value?.kind === 'call' && value.args.length === 0);
}

/** Nothing gives the variable anything but a first value that only holds its place. */
function isNeverSet(variable: Variable): boolean {
  const isFilled = readsOf(variable)
    .flatMap((read) => accessOf(read) ?? [])
    .some(isFill);
  const isFirst = (write: Node): boolean =>
    (!write.owner || write.owner.marks.includes('constructor')) && isPlaceholder(assignedTo(write));
  return !isFilled && writesOf(variable).every(isFirst);
}

function messageFor(node: Node, name: string, outer: Scope | undefined): string {
  const fn = nameOf(node.owner);
  const start = `This makes a new \`${name}\` that exists only inside ${fn}`;
  const language = languageOf(node);
  const isField = !!outer && hasMembers(outer);
  if (isField && language !== 'java') {
    const field = `\`${language === 'python' ? 'self' : 'this'}.${name}\``;
    return `${start}. It does not change ${field}, which your other methods read. Write ${field} here.`;
  }
  if (language === 'python') {
    const word = outer?.kind === 'function' ? 'nonlocal' : 'global';
    return `${start}. The rest of your code never sees its value. Put the line \`${word} ${name}\` at the start of ${fn}.`;
  }
  const mend = language === 'java' ? 'the type in front of the name' : 'the `let`, `const` or `var`';
  return `${start}. The \`${name}\` that the rest of your code uses is not changed. Take away ${mend}, so that this line sets that one.`;
}

function fitOfHiding(write: Node, outer: Variable, inquiry: Inquiry): Fit {
  const { owner } = write;
  const reads = readsOf(outer).filter(
    (read) => inquiry.reaches(read) && (!contains(owner, read) || hasMembers(outer.scope)),
  );
  if (reads.length === 0 || writesOf(outer).some((other) => other.owner === owner)) return undefined;
  // `memo = self.memo` and `SIZE = 9` only repeat what is outside.
  const value = assignedTo(write);
  if (
    value?.variable === outer ||
    writesOf(outer).some(
      (one) => value && !one.owner && !isPlaceholder(value) && compact(assignedTo(one)) === compact(value),
    )
  )
    return undefined;
  const [unused, neverSet] = [
    writesOf(write.variable).every((one) => !assignedTo(one) || isUnused(one)) && isUnused(write),
    isNeverSet(outer),
  ];
  const isSetUp = owner?.name === 'init' || owner?.marks.includes('constructor') === true;
  if (!unused && !(neverSet && isSetUp)) return undefined;
  // A constant that happens to share its name with a local variable.
  const isConstant = writesOf(outer).some(
    (one) => isLiteral(assignedTo(one), 'int', 'float', 'string') && !/^(0|-1|''|"")$/.test(compact(assignedTo(one))),
  );
  if (!unused && isConstant) return undefined;
  const isOuter = ({ variable }: Node): boolean => variable === outer;
  if (inquiry.kind === 'crash') {
    const isNamed = [UNDEFINED_NAME, NO_ATTRIBUTE].some((pattern) => named(pattern, inquiry.error) === outer.name);
    if (isNamed) return writesOf(outer).length === 0 ? 'sure' : undefined;
    return inquiry.crashedOnNull(isOuter) || inquiry.crashedOnIndex(isOuter) ? sureIf(neverSet) : undefined;
  }
  // Python would have stopped at the first use of a name with no value.
  if (languageOf(write) === 'python' && writesOf(outer).length === 0) return undefined;
  const isPartOfPattern =
    write.parent?.kind === 'collection' &&
    write.parent.items.some((item) => item.kind === 'name' && item.variable?.owner && !isUnused(item));
  if (inquiry.kind === 'leak') return unused && isPlaceholder(assignedTo(write)) ? 'sure' : undefined;
  return inquiry.kind === 'no-answer' && reads.some(({ parent }) => parent?.kind === 'jump')
    ? sureIf(neverSet)
    : inquiry.misleads(!isPartOfPattern);
}

/** With nothing to hide, the mistake shows only where other code asks for the name. */
function wantedElsewhere(write: Node, name: string, inquiry: Inquiry): Scope | undefined {
  const { scope } = write.variable ?? {};
  const isWanted = (kind: Node['kind']): boolean =>
    inquiry.crashed.some(
      (node) =>
        node.kind === kind && 'name' in node && node.name === name && !node.variable && !contains(write.owner, node),
    );
  if (
    named(NO_ATTRIBUTE, inquiry.error) === name &&
    isWanted('member') &&
    inquiry.error.includes(`'${classAround(write)?.name}'`)
  )
    return enclosing(scope, hasMembers);
  const isSetUp = write.owner?.name === 'init' || isUnused(write);
  const isGlobal = named(UNDEFINED_NAME, inquiry.error) === name && isWanted('name') && isSetUp && !classAround(write);
  return isGlobal ? enclosing(scope, ({ kind }) => kind === 'module') : undefined;
}

export const hiddenVariable: Finder = (node, inquiry) => {
  const { variable, owner } = node;
  const writer = node.kind === 'name' && variable?.owner && owner ? writerOf(node) : undefined;
  if (!variable || writer?.kind !== 'assign' || writer.role === 'parameter' || !writer.value) return undefined;
  const isPython = languageOf(node) === 'python';
  if (isPython && variable.owner !== owner) return undefined;
  const outer = hiddenBy(variable, node);
  const isParameter = owner?.parameters.some(({ target }) => target.variable === variable);
  const isSelfAssigned = writer.value.variable === variable && writer.target === node && writer.operator === '=';
  if (isParameter ? !isSelfAssigned : !isPython && writer.role !== 'declaration') return undefined;
  const cause = 'missing-global';
  if (!outer) {
    const scope = isPython ? wantedElsewhere(node, variable.name, inquiry) : undefined;
    return scope && { cause, at: node, fit: 'sure', message: messageFor(node, variable.name, scope) };
  }
  if (
    outer.scope.bindings.get(outer.name)?.values.some(({ kind }) => kind === 'definition') &&
    !outer.mentions.some(writerOf)
  )
    return undefined;
  const fit = fitOfHiding(node, outer, inquiry);
  const message =
    isSelfAssigned && !(isPython && hasMembers(outer.scope))
      ? selfAssignment(node, variable.name, outer)
      : messageFor(node, variable.name, outer.scope);
  return { cause, at: node, fit, message };
};

function selfAssignment(node: Node, name: string, outer: Variable): string {
  const mend = hasMembers(outer.scope) ? `Write \`this.${name} = ${name}\`.` : 'Give the parameter another name.';
  const declare = languageOf(node) === 'python' ? ` Then put \`global ${name}\` at the start.` : '';
  return `On both sides, \`${name}\` means the parameter of ${nameOf(node.owner)}, so the \`${name}\` that the rest of your code uses is not changed. ${mend}${declare}`;
}

/** Python's UnboundLocalError, where a variable of that name is there to be had outside the function. */
export const unboundLocal: Finder = (node, inquiry) => {
  const name = named(UNBOUND_LOCAL, inquiry.error);
  if (node.kind !== 'name' || node.name !== name || !node.owner || !node.variable || !writerOf(node)) return undefined;
  if (!inquiry.crashed.some(({ owner }) => owner === node.owner)) return undefined;
  const outer = node.variable.owner === node.owner ? hiddenBy(node.variable, node) : node.variable;
  const first = mentionsOf(node.variable).find((mention) => mention.owner === node.owner && writerOf(mention));
  if (!outer || outer.definition || first !== node || writerOf(node)?.kind === 'loop') return undefined;
  const fn = nameOf(node.owner);
  const word = outer.scope.kind === 'function' ? 'nonlocal' : 'global';
  const mend = hasMembers(outer.scope)
    ? `Write \`self.${name}\` throughout ${fn}.`
    : `Put the line \`${word} ${name}\` at the start of ${fn}.`;
  return {
    cause: 'missing-global',
    at: node,
    fit: 'sure',
    message: `${capitalised(fn)} gives \`${name}\` a value, so Python takes it for a new variable that has none yet. It never looks at the \`${name}\` outside. ${mend}`,
  };
};

/** A member of the class, named without `self.` or `this.`. */
export const missingSelf: Finder = (node, inquiry) => {
  if (node.kind !== 'name' || node.variable || named(UNDEFINED_NAME, inquiry.error) !== node.name) return undefined;
  const holder = classAround(node);
  const scope = [...node.unit.program.variables.keys()].find(
    (one) => one.kind === 'class' && one.name === holder?.name,
  );
  const isMember =
    scope?.bindings.has(node.name) ||
    holder?.members.some((member) => member.kind === 'function' && member.name === node.name);
  if (!isMember || !node.owner || !inquiry.crashed.includes(node)) return undefined;
  const self = languageOf(node) === 'python' ? 'self' : 'this';
  return {
    cause: 'missing-global',
    at: node,
    fit: 'sure',
    message: `\`${node.name}\` belongs to your class \`${holder?.name}\`, and a method cannot reach it by its name alone. Write \`${self}.${node.name}\`.`,
  };
};
