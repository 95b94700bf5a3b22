// A file of cases that people have written: a course's public or hidden ones, or a student's own.
import { listOf, quote, readOptions, suggest, unwrap } from '@ludus/core';
import type { Game, OptionText, QuestionCase } from '@ludus/core';
import { typeModel, type TypeModel } from '@ludus/core/codegen';
import { readOptionText } from '../course/course.js';
import { parseYaml, type Setting } from '../course/yaml-settings.js';
import { plainName, readArguments } from './arguments.js';

const QUESTION_KEYS = ['question', 'args'] as const;
const MATCH_KEYS = ['players', 'seat', 'options', 'seed'] as const;
const MOST_CASES = 1000;

export interface WrittenQuestion {
  readonly question: string;
  readonly args: readonly unknown[];
}

export interface WrittenMatch {
  readonly players: number;
  readonly seat: number;
  readonly options: OptionText;
  /** Without one, the match is dealt as the stage's other cases are. */
  readonly seed?: string;
}

export type WrittenCase = {
  readonly title?: string;
  /** "cases/stage-1.yaml, line 3". */
  readonly place: string;
  readonly isHidden: boolean;
} & ((WrittenQuestion & { readonly made: QuestionCase }) | WrittenMatch);

/** The stage whose cases are in a file of this name. */
export function stageOfFile(name: string): number | undefined {
  const digits = /^stage[ _-]?0?([1-9]\d?)\.ya?ml$/i.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function parseCases(text: string, name: string, game: Game, isHidden = false): WrittenCase[] {
  const root = parseYaml(text, name);
  if (root.isEmpty) return [];
  if (!root.isList) root.fail('this should be a list of cases. Begin each one with "- ".');
  if (root.items().length > MOST_CASES) root.fail(`a file may have at most ${MOST_CASES} cases.`);
  const model = typeModel(game.schemas);
  return root.items().map((item) => {
    if (!item.isMap) item.fail('a case is a question with its args, or a match with its players.');
    const fields = item.fields(['title', ...QUESTION_KEYS, ...MATCH_KEYS], (key, setting) => {
      if (/^(expected|answer|returns)/i.test(key))
        setting.fail(`leave out ${key}: the game's checker judges the answer.`);
      setting.fail(`a case has no ${quote(key)}. ${suggest(key, ['title', ...QUESTION_KEYS, ...MATCH_KEYS])}`);
    });
    const common = { title: fields.title?.text(), place: item.place, isHidden };
    if (!fields.question && !fields.args) return { ...common, ...readMatch(item, fields, game) };
    for (const key of MATCH_KEYS) fields[key]?.fail(`${key} is for a match, and this case is a question.`);
    return { ...common, ...readQuestion(item, fields, game, model) };
  });
}

function readQuestion(
  item: Setting,
  { question, args }: Partial<Record<(typeof QUESTION_KEYS)[number], Setting>>,
  game: Game,
  model: TypeModel,
): WrittenQuestion & { made: QuestionCase } {
  if (!question || !args) return item.fail('a question needs both question and args.');
  const all = Object.entries(game.schemas.questions);
  const [name, signature] =
    all.find(([one]) => plainName(one) === plainName(question.text())) ??
    question.fail(
      `there is no question ${quote(question.text())}. ${suggest(
        question.text(),
        all.map(([one]) => one),
      )}`,
    );
  const maker = game.questionMakers?.[name];
  if (!maker) return question.fail(`cases of ${name} cannot be written by hand, since that question has no "make".`);
  const values = readArguments(args, { name, signature, notation: maker.notation }, model);
  return { question: name, args: values, made: unwrap(maker.make(...(values as never[])), item.place) };
}

function readMatch(
  item: Setting,
  fields: Partial<Record<(typeof MATCH_KEYS)[number], Setting>>,
  game: Game,
): WrittenMatch {
  if (!fields.players) return item.fail('a case needs a question, or the number of players in a match.');
  const players = fields.players.integer(1, Infinity);
  if (!game.playerCounts.includes(players))
    fields.players.fail(`${game.title} is for ${listOf(game.playerCounts, 'or')} players, not ${players}.`);
  const options = fields.options ? readOptionText(fields.options) : {};
  unwrap(readOptions(game.options, options), fields.options?.place);
  return { players, seat: fields.seat?.integer(0, players - 1) ?? 0, options, seed: fields.seed?.text() };
}
