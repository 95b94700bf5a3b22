// Handouts are written with the names that a game's schemas have. Each student reads them as their language has them.
import type { TypeModel } from '@ludus/core/codegen';
import { speller } from '../../portable/spelling.js';
import { changeProse } from '../markdown-text.js';
import type { StarterLanguage } from '../starter-language.js';

const PYTHON_WORDS = new Map(Object.entries({ null: 'None', true: 'True', false: 'False' }));
/** A span of code, an address or a word. */
const PIECE = /(`+)([^`\n].*?)\1|\]\([^)]*\)|\w+:\/\/\S+|--set \S+|\w+/g;

/** Blocks of code stay as they are, and so do commands. */
export function spell(markdown: string, language: StarterLanguage, model: TypeModel): string {
  if (language !== 'python' && language !== 'java') return markdown;
  const respell = speller(language, model);
  return changeProse(markdown, (prose) =>
    prose.replace(PIECE, (piece, ticks?: string, span?: string) => {
      if (span === undefined) return language === 'python' && /^\w+$/.test(piece) ? respell(piece) : piece;
      if (/^ludus |--set /.test(span)) return piece;
      const spelled = (language === 'python' && PYTHON_WORDS.get(span)) || respell(span);
      return `${ticks}${spelled}${ticks}`;
    }),
  );
}
