// Handouts are written with the names that a game's schemas have. Each student reads them as their language has them.
import type { TypeModel } from '@ludus/core/codegen';
import { memberName } from '../../portable/dialects/java.js';
import { snakeCase } from '../../portable/dialects/python.js';
import { changeProse } from '../markdown-text.js';
import type { StarterLanguage } from '../starter-language.js';

const PYTHON_WORDS = new Map(Object.entries({ null: 'None', true: 'True', false: 'False' }));
/** The one method of a referee that is in no schema, and has two words. */
const REFEREE_METHOD = 'isLegal';
/** A span of code, an address or a word. */
const PIECE = /(`+)([^`\n].*?)\1|\]\([^)]*\)|\w+:\/\/\S+|--set \S+|\w+/g;
const FIELDS = /(?<![\w.])(?:setup|update|start|move)(?:\.\w+(?:\(\))?|\[[^[\]]*\])+\(?/g;

/** Blocks of code stay as they are, and so do commands. */
export function spell(markdown: string, language: StarterLanguage, model: TypeModel): string {
  if (language !== 'python' && language !== 'java') return markdown;
  const fields = [...model.types.flatMap((type) => (type.kind === 'record' ? type.fields : [])), ...model.services].map(
    ({ name }) => name,
  );
  const functions = [...model.questions, ...model.services.flatMap((service) => service.functions)];
  const others = functions.flatMap((one) => [one, ...one.params]).map(({ name }) => name);
  const names = new Set([...fields, ...others, REFEREE_METHOD]);

  const inPython = (word: string): string => (names.has(word) && /[A-Z]/.test(word) ? snakeCase(word) : word);
  const inJava = (text: string): string =>
    text.replace(FIELDS, (chain) =>
      chain
        .replace(/\.(\w+)(?![\w(])/g, (whole, name: string) =>
          fields.includes(name) ? `.${memberName(name)}()` : whole,
        )
        .replace(/\[([^\]]*)\]/g, '.get($1)'),
    );
  return changeProse(markdown, (prose) =>
    prose.replace(PIECE, (piece, ticks?: string, span?: string) => {
      if (span === undefined) return language === 'python' ? inPython(piece) : piece;
      if (/^ludus |--set /.test(span)) return piece;
      const spelled = language === 'java' ? inJava(span) : (PYTHON_WORDS.get(span) ?? span.replace(/\w+/g, inPython));
      return `${ticks}${spelled}${ticks}`;
    }),
  );
}
