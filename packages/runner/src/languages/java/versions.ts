// Tells code that is too new for a compiler from code that is wrong.
/** By what javac says, or else by the line at which it gave up. */
const FEATURES: readonly { name: string; version: number; said?: RegExp; line?: RegExp }[] = [
  {
    name: 'a record pattern',
    version: 21,
    said: /^(record|deconstruction) patterns/,
    line: /\b(instanceof|case)\s+[A-Z][\w.]*(<[^()]*>)?\s*\(/,
  },
  { name: 'a pattern or null as a case of a switch', version: 21, said: /^(patterns|null) in switch/ },
  { name: '_ as a name', version: 22, said: /^unnamed variables|'_' is a keyword|underscore keyword/ },
  { name: 'import module', version: 25, said: /^module imports/, line: /^import\s+module\s+\w/ },
  { name: 'a statement before super() or this()', version: 25, said: /^flexible constructors/ },
];
const NEW_METHODS =
  /^cannot find the method ((get|remove|add)(First|Last)|reversed|clamp)\(.*location: (variable \w+ of type |interface |class )(List<|ArrayList<|Math\b)/s;

export interface Feature {
  readonly name: string;
  readonly version: number;
}

/** What the line uses that came after `release`, if that is why it does not compile. */
export function newerFeature(said: string, line: string, release: number): Feature | undefined {
  const isSyntax = /expected|illegal start|not a statement/.test(said);
  const stated = /use -source (\d+) or higher to enable ([^)]+)/.exec(said);
  const method = NEW_METHODS.exec(said)?.[1];
  const feature =
    FEATURES.find((known) => known.said?.test(said) || (isSyntax && known.line?.test(line))) ??
    (stated ? { name: stated[2] ?? '', version: Number(stated[1]) } : undefined) ??
    (method ? { name: `the method ${method}()`, version: 21 } : undefined);
  return feature && feature.version > release ? feature : undefined;
}
