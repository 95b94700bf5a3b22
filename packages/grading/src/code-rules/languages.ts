// What the rules need to know of each language, beyond its syntax.
import { pythonDialect } from '@ludus/runner/portable';
import type { Outline } from './outline.js';
import { JAVA_CONSTRUCTOR, JavaReader } from './readers/java.js';
import { JavaScriptReader } from './readers/javascript.js';
import { PythonReader } from './readers/python.js';
import type { LanguageName, ParsedFile } from './syntax/parse.js';

export interface Language {
  readonly name: LanguageName;
  outline(parsed: ParsedFile): Outline;
  /** A function's name as this language would have it. */
  spell(name: string): string;
  readonly constructors: readonly string[];
  /** Names for the global scope, which add nothing to a path. */
  readonly globals: ReadonlySet<string>;
  /** The library's collections and text, whose methods are never a student's, each with the types that it also is. */
  readonly types: ReadonlyMap<string, readonly string[]>;
  /** Functions that import the module that their first argument names. */
  readonly loaders: ReadonlySet<string>;
  /** Names through which code can reach what it does not name. */
  readonly reflection: readonly string[];
}

function words(text: string): string[] {
  return text.split(' ');
}

function typesThatAre(names: string, supertypes = ''): [string, string[]][] {
  return words(names).map((name) => [name, supertypes === '' ? [] : words(supertypes)]);
}

function camelCase(name: string): string {
  return name.replace(/(?<=[a-z\d])_([a-z\d])/g, (_, letter: string) => letter.toUpperCase());
}

export const LANGUAGES: Readonly<Record<LanguageName, Language>> = {
  python: {
    name: 'python',
    outline: (parsed) => new PythonReader(parsed).outline(),
    spell: (name) => pythonDialect.spell(name),
    constructors: ['__init__', '__post_init__', '__new__'],
    globals: new Set(['builtins', '__builtins__']),
    types: new Map([
      ...typesThatAre('list dict set frozenset tuple str bytes deque Queue LifoQueue PriorityQueue'),
      ...typesThatAre('defaultdict Counter OrderedDict', 'dict'),
    ]),
    loaders: new Set(['__import__', 'importlib.import_module', 'importlib.__import__']),
    reflection: words('eval exec globals sys.modules importlib.util importlib.machinery runpy'),
  },
  java: {
    name: 'java',
    outline: (parsed) => new JavaReader(parsed).outline(),
    spell: camelCase,
    constructors: [JAVA_CONSTRUCTOR],
    globals: new Set(),
    types: new Map([
      ...typesThatAre('Collection Map String StringBuilder Optional Stream IntStream BitSet Random Scanner'),
      ...typesThatAre('List Set Queue', 'Collection'),
      ...typesThatAre('ArrayList Vector Stack', 'List Collection'),
      ...typesThatAre('LinkedList', 'List Deque Queue Collection'),
      ...typesThatAre('Deque PriorityQueue', 'Queue Collection'),
      ...typesThatAre('ArrayDeque', 'Deque Queue Collection'),
      ...typesThatAre('HashSet LinkedHashSet TreeSet EnumSet SortedSet NavigableSet', 'Set Collection'),
      ...typesThatAre('HashMap LinkedHashMap TreeMap EnumMap SortedMap NavigableMap', 'Map'),
    ]),
    loaders: new Set(),
    reflection: words(
      'java.lang.reflect java.lang.invoke Class.forName loadClass getMethod getMethods getDeclaredMethod getDeclaredMethods',
    ),
  },
  javascript: {
    name: 'javascript',
    outline: (parsed) => new JavaScriptReader(parsed).outline(),
    spell: camelCase,
    constructors: ['constructor'],
    globals: new Set(['globalThis', 'global']),
    types: new Map([
      ...typesThatAre('Array Map Set WeakMap WeakSet String RegExp Int8Array Uint8Array Int32Array Float64Array'),
      ...typesThatAre('ReadonlyArray', 'Array'),
      ...typesThatAre('ReadonlyMap', 'Map'),
      ...typesThatAre('ReadonlySet', 'Set'),
    ]),
    loaders: new Set(['require', 'import', 'module.require', 'process.getBuiltinModule']),
    reflection: words('eval Function vm'),
  },
};

/** Methods that the libraries have too. On an object of unknown type, these need not be the student's. */
export const COMMON_METHODS: ReadonlySet<string> = new Set(
  words(
    'accept add addAll append apply at call clear clone close compare compareTo concat contains containsKey copy count ' +
      'delete discard entries equals every extend fill filter find first flat forEach format get has hashCode includes ' +
      'index indexOf insert isEmpty items iterator join keys last length map match matches max min next offer peek poll ' +
      'pop push put read reduce remove replace reverse run search set shift size slice some sort sorted split stream ' +
      'sum test toString trim union update values write',
  ),
);

/** The libraries' functions that call a function that they are given, and do not keep it. */
export const CALLBACK_TAKERS: ReadonlySet<string> = new Set(
  words(
    'allMatch anyMatch computeIfAbsent every filter find findIndex findLast findLastIndex flatMap forEach from map ' +
      'mapToInt mapToObj max merge min nlargest noneMatch nsmallest reduce removeIf replace some sort sorted toSorted',
  ),
);
