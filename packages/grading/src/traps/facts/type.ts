/** Each language's names for the same kind of thing are reduced to one: `list`, `set`, `map`, `string`, `int`… */
export interface Type {
  readonly name: string;
  readonly args: readonly (Type | undefined)[];
}

const FAMILIES = new Map(
  Object.entries({
    list: 'list List ArrayList LinkedList Array ReadonlyArray deque Deque ArrayDeque Queue Stack Vector PriorityQueue',
    set: 'set Set HashSet LinkedHashSet ReadonlySet frozenset',
    map: 'dict Dict defaultdict OrderedDict Counter Map HashMap LinkedHashMap ReadonlyMap',
    object: 'Record',
    tuple: 'tuple Tuple',
    string: 'str String string',
    int: 'int long short byte',
    float: 'float double number Double Float',
    boolean: 'bool boolean Boolean',
    char: 'char Character',
  }).flatMap(([family, names]) => names.split(' ').map((name) => [name, family])),
);
const MAX_LENGTH = 200;

export function typeNamed(name: string, ...args: (Type | undefined)[]): Type {
  return { name, args };
}

export function familyOf(name: string): string | undefined {
  return FAMILIES.get(name);
}

export function isNumber(type: Type | undefined): boolean {
  return /^(int|float|Integer|Long)$/.test(type?.name ?? '');
}

export function isCollection(type: Type | undefined): boolean {
  return /^(list|array|set|map)$/.test(type?.name ?? '');
}

function splitOutsideBrackets(text: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of text) {
    if ('<[{('.includes(letter)) depth++;
    if ('>]})'.includes(letter)) depth--;
    if (letter === separator && depth === 0) parts.push('');
    else parts.push(`${parts.pop()}${letter}`);
  }
  return parts.map((part) => part.trim());
}

/** Reads a type as it is written in any of the languages. `T[]` is an `array` in Java, and elsewhere a `list`. */
export function parseType(written: string | undefined, isJava: boolean): Type | undefined {
  if (written === undefined || written.length > MAX_LENGTH) return undefined;
  const options = splitOutsideBrackets(written, '|').filter((option) => !/^(None|null|undefined)$/.test(option));
  const text = options.length === 1 ? (options[0] ?? '').replace(/^readonly\s+/, '') : '';
  const all = (list: string): (Type | undefined)[] =>
    splitOutsideBrackets(list, ',').map((one) => parseType(one, isJava));
  if (text.endsWith('[]')) return typeNamed(isJava ? 'array' : 'list', parseType(text.slice(0, -2), isJava));
  if (text.startsWith('[')) return typeNamed('list', all(text.slice(1, -1))[0]);
  if (text.startsWith('{')) return typeNamed('object');
  const [, name, args] = /^(?:\w+\.)*(\w+)\s*(?:[<[](.*)[>\]])?$/s.exec(text) ?? [];
  if (name === undefined || /^(var|any|Any|unknown|Object|object)$/.test(name)) return undefined;
  if (name === 'Optional' && !isJava) return parseType(args, isJava);
  return typeNamed(familyOf(name) ?? name, ...(args?.trim() ? all(args) : []));
}
