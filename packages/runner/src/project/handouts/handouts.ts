// From a course's handouts as they are written, to those that a student of one language reads.
import { typeModel } from '@ludus/core/codegen';
import { changeProse, tidy } from '../markdown-text.js';
import type { ProjectCourse } from '../project-course.js';
import type { StarterLanguage } from '../starter-language.js';
import { asMarkdown, partsOf, takePictures, type Picture } from './pictures.js';
import { fillPlaceholders, hasPlaceholders, markPlaceholders } from './placeholders.js';
import { handoutSources, playersGame, type HandoutSource } from './sources.js';
import { spell } from './spelling.js';
import { linkTo, valuesFor, type Reader } from './values.js';

export interface Handout {
  /** Its path from `handouts`. */
  readonly name: string;
  /** With its pictures as text. */
  readonly markdown: string;
  /** The same, with the pictures apart. */
  readonly parts: readonly (string | Picture)[];
  /** The number of the stage that it sets. */
  readonly stage?: number;
}

export interface HandoutSettings {
  /** Fills in the blanks, for the instructor. */
  readonly withAnswers?: boolean;
}

export async function makeHandouts(
  course: ProjectCourse,
  language: StarterLanguage,
  { withAnswers = false }: HandoutSettings = {},
): Promise<Handout[]> {
  const reader = { course, language, withAnswers, players: await playersGame(course.gamePackage) };
  const sources = await handoutSources(course);

  const made = new Map<string, Handout>();
  const wanted = new Map([...sources].filter(([, { isBackground }]) => !isBackground));
  for (const [name, source] of wanted) {
    const parts = partsFrom(reader, source);
    const markdown = parts.map(asMarkdown).join('');
    made.set(name, { name, markdown, parts, stage: source.isBackground ? undefined : source.stage?.number });
    for (const [other, its] of sources) if (markdown.includes(`](${other}`)) wanted.set(other, its);
  }
  return [...sources.keys()].flatMap((name) => made.get(name) ?? []);
}

function partsFrom(reader: Reader, source: HandoutSource): (string | Picture)[] {
  const { course, language, withAnswers } = reader;
  const { place, from } = source;
  const written = source.text.replace(/\r\n?/g, '\n');
  const text = from === 'game' ? followStages(written, course) : written;
  const values = valuesFor(reader, source);
  // A game's handout with no placeholder may speak to every language at once, and have braces of its own.
  const isPlain = from === 'game' && !hasPlaceholders(text, values);
  const marked = isPlain ? withOwnNumber(text, source) : markPlaceholders({ text, place }, values);
  const { text: rest, pictures } = takePictures({ text: marked, place }, course, withAnswers);
  const filled = isPlain ? rest : tidy(spell(fillPlaceholders(rest, values), language, typeModel(course.game.schemas)));
  return partsOf({ text: filled, pictures });
}

/** A game's handout may link to another by the game's own numbers. */
function followStages(text: string, course: ProjectCourse): string {
  return changeProse(text, (prose) =>
    prose.replace(
      /\[([^\]\n]*)\]\(stage-(\d+)\.md(#[^)]*)?\)/g,
      (whole, words: string, number: string, anchor = '') => {
        const [, label = '', file] =
          /^\[(.*)\]\((.*)\)$/.exec(linkTo(course, (one) => one.origin === Number(number))) ?? [];
        if (file === undefined) return whole;
        const own = words.startsWith('S') ? label.charAt(0).toUpperCase() + label.slice(1) : label;
        return `[${/^stage \d+$/i.test(words) ? own : words}](${file}${anchor})`;
      },
    ),
  );
}

function withOwnNumber(text: string, { stage, isBackground }: HandoutSource): string {
  if (!stage) return text;
  if (isBackground) return text.replace(/^# Stage \d+/, '# Background');
  return text.replace(new RegExp(`(^# Stage |--stage )${stage.origin}\\b`, 'g'), `$1${stage.number}`);
}
