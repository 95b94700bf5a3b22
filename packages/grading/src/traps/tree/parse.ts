import { mend, NESTED_TYPES_MEND } from '../../code-rules/syntax/mend.js';
import { loadParser, type LanguageName, type Parse } from '../../code-rules/syntax/parse.js';

const MAX_CHARACTERS = 80_000;

/** A parser for the files of one player, which gives up once they come to more than a student writes. */
export async function loadPlayerParser(language: LanguageName): Promise<Parse> {
  const parse = await loadParser(language);
  let characters = 0;
  return (file, text) => {
    characters += text.length;
    if (characters > MAX_CHARACTERS) return undefined;
    if (language !== 'java') return parse(file, text);
    // Unmended, `List<List<Cell>> rows = x` parses without error as a shift, and declares nothing.
    const parsed = parse(file, mend(text, [NESTED_TYPES_MEND]));
    return parsed && { ...parsed, lines: text.replace(/^\ufeff/, '').split(/\r\n?|\n/) };
  };
}
