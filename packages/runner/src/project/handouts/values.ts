// What each placeholder stands for. docs/materials.md lists them.
import { botOfStage, BOT_NAMES, listOf, type Game, type OptionText } from '@ludus/core';
import { typeModel } from '@ludus/core/codegen';
import type { Limits } from '../../portable/limits.js';
import { literal } from '../markdown-text.js';
import { usualStages, type ProjectCourse, type ProjectStage } from '../project-course.js';
import { questionsAsked } from '../sample-cases.js';
import { STARTER_LANGUAGES, type StarterLanguage } from '../starter-language.js';
import { STUBS } from '../stubs/index.js';
import { TEMPLATES } from '../templates.js';
import { changedOptions, listOptions, optionValues } from './option-values.js';
import type { Value, Values } from './placeholders.js';
import { backgroundName, type HandoutSource } from './sources.js';
import { checking, codeRules, countsOf, duration, facts, percent } from './stage-facts.js';

const BACKGROUND = '> Your course does not grade this by itself, but other stages build on it.';
const NO_CHECK = 'This has no check of its own. It is tested by the stages that use it.';

export interface Reader {
  readonly course: ProjectCourse;
  readonly language: StarterLanguage;
  /** The game on the players' track. A handout that both tracks have may ask whether the course has a stage of it. */
  readonly players: Game;
  /** Whether it is the instructor, for whom the blanks are filled in. */
  readonly withAnswers: boolean;
}

export function valuesFor(reader: Reader, { stage, isBackground }: HandoutSource): Values {
  const { course, language, players } = reader;
  const { game, stages, options } = course;
  const { questions } = typeModel(game.schemas);
  const ids = [
    ...players.stages,
    ...game.stages,
    ...(game.extraStages ?? []),
    ...stages.map((one) => one.stage),
  ].flatMap(({ id }) => id ?? []);
  const changed = changedOptions(game, options, {});
  const isAfter = (other: ProjectStage): boolean =>
    isBackground ? (other.origin ?? 0) > (stage?.origin ?? 0) : other.number > (stage?.number ?? 0);
  return {
    course: literal(course.title ?? game.title),
    game: literal(game.title),
    language: TEMPLATES[language].title,
    playerFile: TEMPLATES[language].playerFile,
    ...byName(STARTER_LANGUAGES, (one) => one === language),
    script: language === 'ts' || language === 'js',
    engine: course.gamePackage.track === 'engine',
    answers: reader.withAnswers,
    signature: Object.fromEntries(questions.map((one) => [one.name, STUBS[language].signature(one)])),
    has: byName(ids, (id) => stages.some((one) => one.stage.id === id)),
    later: byName(ids, (id) => stages.some((one) => one.stage.id === id && isAfter(one))),
    link: {
      ...byName(ids, (id) => () => linkTo(course, (one) => one.stage.id === id)),
      ...byName(
        questions.map(({ name }) => name),
        (name) => () => linkTo(course, (one) => questionsAsked(course, one).includes(name)),
      ),
    },
    settings:
      changed.length === 0
        ? ''
        : `## In your course\n\nYour course changes these options. Where they differ from the rules above, they win.\n\n${listOptions(game, options, changed)}`,
    ...settingValues(game, options, {}, course.limits),
    stages: Object.fromEntries(stages.map((one) => [one.number, stageValues(reader, one)])),
    ...(stage && stageValues(reader, stage)),
    ...(stage && isBackground && backgroundValues(stage)),
  };
}

/** A link to the first stage that fits. If the course has left it out, to its handout as background reading. */
export function linkTo(course: ProjectCourse, fits: (stage: ProjectStage) => boolean): string {
  const own = course.stages.find(fits);
  if (own) return `[stage ${own.number}](stage-${own.number}.md)`;
  const usual = usualStages(course.game, course.options).find(fits);
  return usual ? `[the page "${literal(usual.stage.title)}"](${backgroundName(usual)})` : 'another stage';
}

function stageValues({ course, language }: Reader, projectStage: ProjectStage): Values {
  const { number, stage, settings, opponent, limits, due = '' } = projectStage;
  const { cases, needed, tables } = countsOf(course, projectStage);
  const asked = questionsAsked(course, projectStage);
  const own = changedOptions(course.game, settings.options, course.options);
  const opponentName = opponent?.name ?? botOfStage(settings);
  return {
    stage: number,
    title: literal(stage.title),
    goal: literal(stage.goal),
    heading: `Stage ${number}: ${literal(stage.title)}`,
    facts: facts(projectStage),
    checking: () => checking(course, projectStage, language),
    codeRules: () => codeRules(course, projectStage, language),
    graded: true,
    points: settings.points,
    cases,
    needed,
    fullCredit: percent(settings.fullCredit),
    noCredit: percent(settings.noCredit),
    due: literal(due),
    teams: projectStage.teams !== false,
    hiddenCases: projectStage.hasHiddenCases ?? false,
    opponent: opponentName.replaceAll('`', "'"),
    bot: opponent?.standIn ?? botOfStage(settings),
    against: byName(BOT_NAMES, (bot) => !opponent && bot === opponentName),
    players: listOf(tables, 'or'),
    asks: byName(Object.keys(course.game.schemas.questions), (name) => asked.includes(name)),
    set: own.map((key) => ` --set ${key}=${settings.options[key]}`).join(''),
    ...settingValues(course.game, settings.options, stage.defaults.options, limits),
  };
}

function backgroundValues({ stage }: ProjectStage): Values {
  return {
    heading: `Background: ${literal(stage.title)}`,
    facts: BACKGROUND,
    checking: NO_CHECK,
    codeRules: '',
    graded: false,
  };
}

function settingValues(game: Game, given: OptionText, usual: OptionText, limits: Limits): Values {
  const changed = changedOptions(game, given, usual);
  return {
    options: optionValues(game, given),
    changed: byName(Object.keys(game.options), (key) => changed.includes(key)),
    moveTime: duration(limits.moveMs),
    matchTime: duration(limits.matchMs),
    memory: `${limits.memoryMb} MB`,
  };
}

function byName<Name extends string>(names: readonly Name[], valueOf: (name: Name) => Value): Values {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)]));
}
