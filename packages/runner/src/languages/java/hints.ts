const HINTS: readonly (readonly [RegExp, string])[] = [
  [
    /cannot find the class ((Array|Linked)?List|(Hash|Tree)?(Map|Set)|(Array)?Deque|(Priority)?Queue|Random|Scanner)\b/,
    'Java has to be told where that class is. At the top of the file, write: import java.util.*;',
  ],
  [
    /cannot find the class/,
    'Check the spelling, capitals included, and that the class has its file in your folder. One from a library needs an import at the top of this file.',
  ],
  [/cannot find the/, 'Check the spelling, capitals included. A variable exists only inside the { } that declare it.'],
  [/has private access in/, 'To read a part of a record, call it like a method, with () after its name.'],
  [
    /package ludus\.\w+ does not exist/,
    'Is this player written for another game? Compare its imports with the starter.',
  ],
  [
    /package .* does not exist/,
    "A player can use its own files, the game's types and Java's own library, and no others.",
  ],
  [
    /from a static context/,
    'A static method cannot use what belongs to an object. Try taking `static` off this method.',
  ],
  [/missing return statement/, 'Every way through the method has to end in a return, even one that cannot happen.'],
  [/might not have been initialized/, 'Give the variable a value where you declare it.'],
  [/reached end of file/, 'A closing } is missing somewhere above.'],
  [
    /expected|illegal start|unclosed|not a statement/,
    'The mistake is on that line or just before it. Look for a missing semicolon, bracket or quote.',
  ],
];

export function compileHint(message: string): string | undefined {
  return HINTS.find(([pattern]) => pattern.test(message))?.[1];
}
