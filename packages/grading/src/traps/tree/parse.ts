import { loadParser, type LanguageName, type Parse } from '../../code-rules/syntax/parse.js';

const MAX_CHARACTERS = 80_000;

/** A parser for the files of one player, which gives up once they come to more than a student writes. */
export async function loadPlayerParser(language: LanguageName): Promise<Parse> {
  const parse = await loadParser(language);
  let characters = 0;
  return (file, text) => {
    characters += text.length;
    return characters > MAX_CHARACTERS ? undefined : parse(file, text);
  };
}
