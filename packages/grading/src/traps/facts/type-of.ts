// The type of an expression, from declarations where there are any, and otherwise from the values that it is given.
import type { Node, Of, Variable } from '../tree/node.js';
import { compact, isLiteral, languageOf, mentionsOf, words } from '../tree/walk.js';
import { accessOf, elementsOf, isFill } from './collections.js';
import { isPlain, resultsOf } from './control.js';
import { familyOf, isCollection, isNumber, parseType, typeNamed, type Type } from './type.js';
import { argumentFor, assignedTo, writerOf, writesOf } from './values.js';

const GIVE_STRINGS = words('substring toString toUpperCase toLowerCase trim strip upper lower join repeat stringify');
const GIVE_INTS = words('len size indexOf');
const GIVE_ITEMS = words('get at pop popleft shift poll peek remove removeFirst removeLast getFirst getLast find');
const KEEP_TYPE = words('slice filter concat sort toSorted reverse toReversed copy clone replace');

const known = new WeakMap<Node | Variable, Type | undefined>();

function remember(key: Node | Variable, work: () => Type | undefined): Type | undefined {
  if (!known.has(key)) {
    // What depends on itself is unknown.
    known.set(key, undefined);
    known.set(key, work());
  }
  return known.get(key);
}

export function typeOf(node: Node | undefined): Type | undefined {
  return node && remember(node, () => infer(node));
}

/** The type of what a loop over it gives. */
export function elementTypeOf(node: Node | undefined): Type | undefined {
  const type = typeOf(node);
  return isCollection(type) ? type?.args[0] : undefined;
}

/** The player's class of which the expression is an instance. */
export function classOf(node: Node): Of<'class'> | undefined {
  return node.unit.program.classes.get(typeOf(node)?.name ?? '');
}

/** The function that a call runs, where that does not rest on its name alone. */
export function surelyCalled({ called, isByName, on }: Of<'call'>): Of<'function'> | undefined {
  return !isByName || (called && on && classOf(on)?.members.includes(called)) ? called : undefined;
}

function written(node: Node, text: string | undefined): Type | undefined {
  return parseType(text, languageOf(node) === 'java');
}

/** Those that are known must agree. */
function common(types: readonly (Type | undefined)[]): Type | undefined {
  const found = types.filter((type) => type !== undefined && type.name !== 'null');
  if (found.length > 0 && found.every(isNumber)) return found.find((type) => type?.name === 'float') ?? found[0];
  if (found.some((type) => type?.name !== found[0]?.name)) return undefined;
  return found.find((type) => type?.args.some(Boolean)) ?? found[0];
}

function itemTypeOf(node: Node | undefined): Type | undefined {
  const type = typeOf(node);
  if (type?.name === 'string') return type;
  return isCollection(type) ? type?.args[type.name === 'map' ? 1 : 0] : undefined;
}

function infer(node: Node): Type | undefined {
  switch (node.kind) {
    case 'literal':
      return typeNamed(node.type);
    case 'name':
    case 'member': {
      const { variable } = node;
      if (variable) return remember(variable, () => ofVariable(variable));
      return node.kind === 'member' && node.name === 'length' ? typeNamed('int') : undefined;
    }
    case 'index':
      return itemTypeOf(node.of);
    case 'slice':
      return typeOf(node.of);
    case 'collection': {
      const each = (item: Node): Type | undefined =>
        item.kind === 'unary' && item.operator === '...' ? elementTypeOf(item.operand) : typeOf(item);
      return written(node, node.declared) ?? typeNamed(node.type, common(elementsOf(node).map(each)));
    }
    case 'choice':
      return common([typeOf(node.then), typeOf(node.otherwise)]);
    case 'unary':
      if (node.operator.startsWith('(')) return written(node, node.operator.slice(1, -1));
      if (node.operator === 'format') return typeNamed('string');
      return node.operator === '-' ? typeOf(node.operand) : node.operator === 'not' ? typeNamed('boolean') : undefined;
    case 'binary':
      return ofOperation(node);
    case 'call':
      return ofCall(node);
    default:
      return undefined;
  }
}

function ofOperation(node: Of<'binary'>): Type | undefined {
  const { operator } = node;
  if (/^([<>]=?|[=!]=|(not )?in|is( not)?)$/.test(operator)) return typeNamed('boolean');
  const sides = [typeOf(node.left), typeOf(node.right)];
  if (operator === '??') return common(sides);
  if (!/^[-+*/%]$/.test(operator)) return undefined;
  const language = languageOf(node);
  const joins = operator === '+' || (operator === '*' && language === 'python');
  const sequence = sides.find((side) => side?.name === 'string' || (language === 'python' && side?.name === 'list'));
  if (joins && sequence) return sequence;
  if (sides.every(isNumber)) return operator === '/' && language !== 'java' ? typeNamed('float') : common(sides);
  return language === 'javascript' && !joins ? typeNamed('float') : undefined;
}

function ofCall(call: Of<'call'>): Type | undefined {
  const { name, on, args, called, creates } = call;
  const language = languageOf(call);
  const isMade = creates !== undefined || (language === 'python' ? !called || /^[A-Z]/.test(name) : name === 'Array');
  if (isMade && call.unit.program.classes.has(name)) return typeNamed(name);
  if (isMade && (creates !== undefined || familyOf(name) || /^[A-Z]/.test(name))) {
    const type = written(call, creates ?? name);
    return type?.args.length === 0 && /^(list|set)$/.test(type.name)
      ? typeNamed(type.name, elementTypeOf(args[0]))
      : type;
  }
  if (called)
    return written(call, called.returns) ?? (isPlain(called) ? common(resultsOf(called).map(typeOf)) : undefined);
  const holder = on && classOf(on);
  const component = holder?.members.find((member) => member.kind === 'assign' && compact(member.target) === name);
  if (component?.kind === 'assign' && language === 'java') return typeOf(component.target);
  if (holder || (call.candidates && !typeOf(on))) return undefined;
  if (compact(on) === 'Math')
    return language === 'java' && /^(abs|min|max)$/.test(name) ? common(args.map(typeOf)) : typeNamed('float');
  if (compact(on) === 'Character') return undefined;
  if (GIVE_STRINGS.has(name)) return typeNamed('string');
  if (GIVE_INTS.has(name)) return typeNamed('int');
  if (GIVE_ITEMS.has(name)) return itemTypeOf(on);
  if (KEEP_TYPE.has(name)) return typeOf(on);
  if (name === 'split') return typeNamed(language === 'java' ? 'array' : 'list', typeNamed('string'));
  if (name === 'sorted') return typeNamed('list', elementTypeOf(args[0]));
  if (/^(keys|keySet)$/.test(name) && typeOf(on)?.name === 'map') return typeNamed('list', elementTypeOf(on));
  if (name === 'values') return typeNamed('list', itemTypeOf(on));
  if (language !== 'javascript') return undefined;
  const callback = args.at(-1);
  const made = callback?.kind === 'function' ? callback : callback?.variable?.definition;
  if (name === 'fill') return typeNamed('list', typeOf(args[0]));
  if (name !== 'map' && !(name === 'from' && compact(on) === 'Array')) return undefined;
  return typeNamed(
    'list',
    made
      ? (written(call, made.returns) ?? common(resultsOf(made).map(typeOf)))
      : elementTypeOf(name === 'from' ? callback : undefined),
  );
}

function givenTo(write: Node): (Type | undefined)[] {
  const writer = writerOf(write);
  if (writer?.kind === 'loop')
    return writer.target === write && writer.style === 'each' ? [elementTypeOf(writer.items)] : [];
  if (writer?.role !== 'parameter') return [typeOf(assignedTo(write))];
  if (writer.target !== write || writer.operator !== '=') return [];
  return [writer.value, ...(writer.owner?.calls ?? []).map((call) => call.called && argumentFor(writer, call))].map(
    typeOf,
  );
}

function ofVariable(variable: Variable): Type | undefined {
  const mentions = mentionsOf(variable);
  const declared = mentions.map((one) => ('declared' in one ? written(one, one.declared) : undefined)).find(Boolean);
  const type = declared ?? common(writesOf(variable).flatMap(givenTo));
  if (!type || !isCollection(type) || type.args.some(Boolean)) return type;
  const fills = mentions.flatMap((mention) => accessOf(mention) ?? []).filter(isFill);
  const values = fills.map(({ keys, value }) => value ?? keys[0]).filter((value) => !isLiteral(value, 'null'));
  if (type.name !== 'map') return typeNamed(type.name, common(values.map(typeOf)));
  return typeNamed('map', common(fills.map(({ keys }) => typeOf(keys[0]))), common(values.map(typeOf)));
}
