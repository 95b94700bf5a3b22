import { accept, quote, refuse, type Checked } from '@ludus/core';

export const LONGEST_WORD = 64;

export async function classroomWords(): Promise<string> {
  const { default: packed } = await import('../words/classroom.js');
  let word = '';
  return (packed.match(/[A-Z][a-z]*/g) ?? [])
    .map((entry) => (word = word.slice(0, entry.charCodeAt(0) - 65) + entry.slice(1)))
    .join('\n');
}

const HEADING = /^(words?|terms?|word[ _]?list)$/;

function fieldsOf(line: string): string[] {
  return line.split(/[,;\t|]/).map((field) => field.replace(/^[\s"'“”‘’]+|["'“”‘’]$/g, '').trim());
}

/**
 * Reads a list as an editor or a spreadsheet saves it, and gives its words in order, one to a line. Entries that no
 * board can spell, such as "don't" or a count, are passed over.
 */
export function cleanWords(file: string): Checked<string> {
  // UTF-16 that was read as UTF-8 has a NUL beside each letter.
  const text = file.replaceAll('\0', '').replace(/^[\uFEFF\uFFFD]+/, '');
  if (/^(PK\p{Cc}|%PDF|\{\\rtf)/u.test(text) || /[^\P{Cc}\s]/u.test(text.slice(0, 2000).replace(/\p{Cc}$/u, '')))
    return refuse('not-text', 'This is not plain text. Save it as .txt or .csv, with one word to a line.');
  const lines = text
    .toLowerCase()
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, fields: fieldsOf(line.replace(/#.*|^sep=.$/, '')) }))
    .filter(({ fields }) => fields.some(Boolean));
  const first = lines[0]?.fields ?? [];
  const column = lines.length > 1 ? first.findIndex((field) => HEADING.test(field)) : -1;
  const words = new Set<string>();
  for (const { number, fields } of lines.slice(column < 0 ? 0 : 1)) {
    for (const field of column < 0 ? fields : fields.slice(column, column + 1)) {
      const entries = field.split(/\s+/).filter((entry) => /\p{L}/u.test(entry));
      if (entries.length > 1 && lines.length > 1) {
        return refuse(
          'several-words',
          `Line ${number} has ${quote(field, 40)}, which is more than one word. Give each word a line, or start a remark with #.`,
        );
      }
      for (const entry of entries) if (/^[a-z]+$/.test(entry) && entry.length <= LONGEST_WORD) words.add(entry);
    }
  }
  return accept([...words].sort().join('\n'));
}
