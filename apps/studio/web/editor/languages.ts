import { java } from '@codemirror/lang-java';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { yaml } from '@codemirror/lang-yaml';
import { indentService, indentUnit, syntaxHighlighting, type LanguageSupport } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tagHighlighter, tags } from '@lezer/highlight';
import type { TypeModel } from '@ludus/core/codegen';
import type { Language } from '../../src/project.js';
import { gameCompletion } from './completion.js';
import { hoverHelp } from './help.js';
import { Vocabulary } from './vocabulary.js';

const LANGUAGES: readonly (readonly [RegExp, Language, () => LanguageSupport, indent: number])[] = [
  [/\.py$/i, 'python', python, 4],
  [/\.java$/i, 'java', java, 4],
  [/\.[cm]?ts$/i, 'ts', () => javascript({ typescript: true }), 2],
  [/\.[cm]?js$/i, 'js', javascript, 2],
];

const colours = syntaxHighlighting(
  tagHighlighter([
    { tag: [tags.keyword, tags.self], class: 'editor-keyword' },
    { tag: [tags.string, tags.regexp, tags.character], class: 'editor-string' },
    { tag: [tags.number, tags.bool, tags.null, tags.escape], class: 'editor-number' },
    { tag: tags.comment, class: 'editor-comment' },
    { tag: [tags.typeName, tags.className, tags.meta], class: 'editor-type' },
    {
      tag: [
        ...[tags.function(tags.variableName), tags.function(tags.propertyName)],
        ...[tags.function(tags.definition(tags.variableName)), tags.definition(tags.propertyName)],
      ],
      class: 'editor-function',
    },
  ]),
);

/** Nothing can follow such a line in its own block, so a new line starts one level further out. */
const afterLastStatement = indentService.of((context, position) => {
  if (context.simulatedBreak !== position) return undefined;
  const { text, from } = context.lineAt(position, -1);
  const isWhole = !/[([{,\\]\s*$/.test(text) && text.split(/[([{]/).length === text.split(/[)\]}]/).length;
  return /^\s+(return|raise|break|continue|pass)\b/.test(text) && isWhole && context.textAfterPos(position) === ''
    ? Math.max(0, context.lineIndent(from, -1) - context.unit)
    : undefined;
});

/** Highlighting, indentation, completion and help for a file of this name. */
export function languageFor(name: string, types: TypeModel): Extension {
  const found = LANGUAGES.find(([ending]) => ending.test(name));
  if (!found) return /\.(ya?ml|json)$/i.test(name) ? [yaml(), colours] : [];
  const [, language, load, indent] = found;
  const support = load();
  const vocabulary = new Vocabulary(types, language);
  return [
    support,
    colours,
    language === 'python' ? afterLastStatement : [],
    indentUnit.of(' '.repeat(indent)),
    support.language.data.of({ autocomplete: gameCompletion(vocabulary) }),
    hoverHelp(vocabulary),
  ];
}
