import type { Student } from '../grade/class.js';

/** Hides these people's names and ids in a text. A name's word is hidden only with a capital, since `max` may be code. */
export function maskOf(people: readonly Student[]): (text: string) => string {
  const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const wordsOf = ({ name }: Student): string[] => name.match(/[\p{L}\p{M}'’]{2,}/gu) ?? [];
  const wholes = people.flatMap((person) => {
    const words = wordsOf(person).map(escaped);
    const orders =
      words.length > 1
        ? words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join('[ ,._-]{0,2}'))
        : [];
    return [...orders, ...[person.id, ...person.aliases].filter((id) => id.length > 3).map(escaped)];
  });
  const parts = people
    .flatMap(wordsOf)
    .filter((word) => /^\p{Lu}/u.test(word))
    .flatMap((word) => [word, word.toUpperCase()])
    .map(escaped);
  const patterns = [
    [wholes, 'giu'],
    [parts, 'gu'],
  ] as const;
  const searches = patterns.flatMap(([some, flags]) =>
    some.length > 0
      ? new RegExp(
          `(?<![\\p{L}\\p{N}])(?:${some.toSorted((a, b) => b.length - a.length).join('|')})(?![\\p{L}\\p{N}])`,
          flags,
        )
      : [],
  );
  return (text) => searches.reduce((masked, search) => masked.replace(search, '███'), text);
}
