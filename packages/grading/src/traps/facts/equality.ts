// Which values a language compares by identity.
import type { Node, Of } from '../tree/node.js';
import { callOn, compact, inside, languageOf, mentionsOf, textOf } from '../tree/walk.js';
import { classOf, typeOf } from './type-of.js';
import { trailOf } from './values.js';

const PLAIN_TYPES = /^(string|int|float|boolean|char|null|Integer|Long|Short|Byte|Class|[A-Z])$/;

function hasFields({ variable }: Node): boolean {
  return mentionsOf(variable).some(({ parent }) => parent?.kind === 'member' && parent.name !== 'length');
}

/** A name in TypeScript may stand for a choice of strings, unless something of that type is asked for a field. */
function isTypeWithFields({ unit: { program } }: Node, name: string): boolean {
  return program.units.some(({ nodes: [top] }) =>
    inside(top).some((one) => one.kind === 'member' && one.name !== 'length' && typeOf(one.of)?.name === name),
  );
}

/** A class that is not the player's may be an enum, unless the code makes one or asks one for its parts. */
function isRecord({ variable, unit: { program } }: Node, name: string): boolean {
  if (
    mentionsOf(variable).some((mention) => /^(?!name$|ordinal$|equals$|toString$)./.test(callOn(mention)?.name ?? ''))
  )
    return true;
  return program.units.some(({ nodes: [top] }) => inside(top).some((one) => one.kind === 'call' && one.name === name));
}

/** Neither text, a number nor a member of an enum. */
export function isObject(node: Node): boolean {
  const type = typeOf(node);
  if (type && PLAIN_TYPES.test(type.name)) return false;
  if (mentionsOf(node.variable).some(({ parent }) => parent?.kind === 'unary' && parent.operator === 'typeof'))
    return false;
  const own = classOf(node);
  if (own) return !own.marks.includes('enum') && !own.bases.some((base) => /Enum|Flag/.test(base));
  if (type && /^[a-z]/.test(type.name)) return true;
  if (type && languageOf(node) !== 'javascript') return isRecord(node, type.name);
  if (languageOf(node) !== 'javascript') return false;
  return (
    trailOf(node).some((one) => one.kind === 'collection' || hasFields(one)) ||
    (!!type && isTypeWithFields(node, type.name))
  );
}

function methodOf(own: Of<'class'>, name: string): Of<'function'> | undefined {
  return own.members.filter((member) => member.kind === 'function').find((method) => method.name === name);
}

/** What a class of the player's would need for its objects to be compared by their contents. */
export type Lack = 'equals' | 'hashCode' | 'override';

export function lackOf(own: Of<'class'> | undefined, isHashed: boolean): Lack | undefined {
  if (!own || own.bases.length > 0 || own.marks.length > 0) return undefined;
  if (languageOf(own) === 'python') return textOf(own).includes('__eq__') ? undefined : 'equals';
  // An object of a subclass may have what this class lacks.
  if ([...own.unit.program.classes.values()].some((other) => other?.bases.includes(own.name))) return undefined;
  if (!methodOf(own, 'equals')) return 'equals';
  if (!/equals\((final)?(java\.lang\.)?Object/.test(compact(own))) return 'override';
  return isHashed && !methodOf(own, 'hashCode') ? 'hashCode' : undefined;
}

/** Whether a list, set or map would fail to match this value with another that has the same contents. */
export function isMatchedByIdentity(node: Node, isHashed: boolean): boolean {
  if (languageOf(node) === 'javascript') return isObject(node);
  return typeOf(node)?.name === 'array' || lackOf(classOf(node), isHashed) !== undefined;
}
