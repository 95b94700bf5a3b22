// The pictures that a handout asks for, and the blanks of a lab sheet. The game draws the one, and answers the other.
import { InputError, playMove, quote, readAnswer, startGame, suggest, unwrap } from '@ludus/core';
import type { Game, QuestionCase, QuestionProps } from '@ludus/core';
import { FENCED, fenced, lineAt, literal } from '../markdown-text.js';
import type { HandoutText, ProjectCourse } from '../project-course.js';

/** `text` is the game's drawing for a terminal. The rest is what its view needs. */
export type Picture = { readonly text: string; readonly caption: string } & (
  | { readonly kind: 'position'; readonly view: unknown; readonly players: number }
  | { readonly kind: 'question'; readonly question: QuestionProps }
);

type Fields = Readonly<Record<string, string>>;

/** Around a picture's index and caption, while the rest of the text is worked on. It is for private use. */
const MARK = '\uE002';
const BLANK = /\\?\{\{answer +(\w+)((?:;[^{}\n]*)?)\}\}/.source;
const LINE_TO_WRITE_ON = '\\_'.repeat(24);

export interface Illustrated {
  /** With a mark in place of each picture. */
  readonly text: string;
  readonly pictures: readonly Picture[];
}

export function takePictures({ text, place }: HandoutText, course: ProjectCourse, withAnswers: boolean): Illustrated {
  const pictures: Picture[] = [];
  let shown: Fields = {};
  const either = new RegExp(`${FENCED.source}|${BLANK}`, 'gm');
  const marked = text.replace(either, (whole: string, ...groups: unknown[]) => {
    const [indent, , info = '', body = '', asked, given = ''] = groups as (string | undefined)[];
    const here = `${place}, line ${lineAt(text, Number(groups.at(-2)))}`;
    if (asked !== undefined) {
      if (whole.startsWith('\\')) return whole.slice(1);
      const made = ask(course.game, asked, readFields(given.split(';'), here), here, shown);
      return withAnswers ? `**${literal(answerText(made))}**` : LINE_TO_WRITE_ON;
    }
    const [word, question] = info.trim().split(/\s+/);
    if (word !== 'picture') return whole;
    if (indent) throw new InputError(`${here}: a picture has to start at the left margin.`);
    const { caption = '', ...fields } = readFields(body.split('\n'), here);
    if (question !== undefined) shown = fields;
    pictures.push(
      question === undefined
        ? position(course, fields, here)
        : asking(course.game, question, fields, here, withAnswers),
    );
    return `${MARK}${pictures.length - 1} ${caption}${MARK}`;
  });
  return { text: marked, pictures };
}

/** The text between the marks, and the picture for each. */
export function partsOf({ text, pictures }: Illustrated): (string | Picture)[] {
  return text.split(MARK).map((part, index) => {
    const picture = index % 2 === 1 ? pictures[parseInt(part)] : undefined;
    return picture ? { ...picture, caption: part.replace(/^\d+ /, '') } : part;
  });
}

export function asMarkdown(part: string | Picture): string {
  if (typeof part === 'string') return part;
  return [fenced(part.text.replace(/^\n+/, '').trimEnd()), part.caption].filter(Boolean).join('\n\n');
}

function readFields(lines: readonly string[], here: string): Fields {
  return Object.fromEntries(
    lines
      .filter((line) => line.trim() !== '')
      .map((line) => {
        const [, key, value = ''] = /^\s*(\w+):(.*)$/.exec(line) ?? [];
        if (key === undefined) throw new InputError(`${here}: ${quote(line.trim())} should be NAME: VALUE.`);
        return [key, value.trim()];
      }),
  );
}

/** With the game's usual options, so that no setting of a course can make its moves illegal. */
function position({ game, resources }: ProjectCourse, fields: Fields, here: string): Picture {
  const { players: count, seed = '1', moves = '', ...options } = fields;
  const players = Number(count ?? (game.playerCounts.includes(2) ? 2 : game.playerCounts[0]));
  let state = unwrap(startGame(game, { players, seed, options, resources }), here);
  for (const move of moves.match(/\S+/g) ?? []) state = unwrap(playMove(game, state, move), `${here}, ${move}`).state;
  return { kind: 'position', players, view: game.observe(state, 'spectator'), text: game.draw(state), caption: '' };
}

function asking(game: Game, name: string, fields: Fields, here: string, withAnswers: boolean): Picture {
  const { answer: when = 'shown', ...args } = fields;
  if (!['shown', 'hidden'].includes(when)) throw new InputError(`${here}: the answer is either shown or hidden.`);
  const made = ask(game, name, args, here);
  const answer = when === 'shown' || withAnswers ? made.expected : undefined;
  // A case's drawing is worded for the student whose answer it shows.
  const text = made.draw(answer).replace(/\byour (?=answer|path)/g, 'the ');
  return { kind: 'question', question: { name, args: made.args, answer }, text, caption: '' };
}

/** An argument is in the game's notation, or JSON, or plain text. One that is not given is taken from `earlier`. */
function ask(game: Game, name: string, given: Fields, here: string, earlier: Fields = {}): QuestionCase {
  const fail = (cause: string): never => {
    throw new InputError(`${here}: ${cause}`);
  };
  const makers = new Map(Object.entries(game.questionMakers ?? {}));
  const maker =
    makers.get(name) ?? fail(`no question ${quote(name)} can be made. ${suggest(name, [...makers.keys()])}`);
  const params = game.schemas.questions[name]?.params ?? {};
  for (const key of Object.keys(given))
    if (!Object.hasOwn(params, key)) fail(`${name} takes no ${quote(key)}. ${suggest(key, Object.keys(params))}`);
  const args = Object.entries(params).map(([param, schema]) => {
    const text = given[param] ?? earlier[param] ?? fail(`${name} needs its ${param}.`);
    const json = readAnswer(param, schema, parseJson(text));
    if (json.ok) return json.value;
    const parse = maker.notation?.[param];
    const read = parse ? parse(text) : readAnswer(param, schema, text);
    return read.ok ? read.value : fail(parse ? read.message : `${quote(text)} does not fit ${param}.`);
  });
  return unwrap(maker.make(...(args as never[])), here);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function answerText(made: QuestionCase): string {
  if (typeof made.expected === 'boolean') return made.expected ? 'yes' : 'no';
  return made.formatAnswer?.(made.expected) ?? JSON.stringify(made.expected);
}
