// What a course has decided about one stage, in sentences for its handout.
import { botOfStage, casesNeeded, isEngineQuestion, listOf, plural, type Case } from '@ludus/core';
import { code, fenced, literal } from '../markdown-text.js';
import type { ProjectCourse, ProjectStage } from '../project-course.js';
import { providedNote } from '../readme.js';
import { callsFunction, typicalCases } from '../sample-cases.js';
import type { StarterLanguage } from '../starter-language.js';
import { STUBS } from '../stubs/index.js';
import { changedOptions, listOptions } from './option-values.js';

const BOTS: Readonly<Record<string, string>> = {
  random: 'a bot that plays by chance',
  basic: 'a bot with a simple plan',
  strong: 'the best of the three bots',
};

export interface Counts {
  readonly cases: number;
  readonly needed: number;
  readonly hasQuestions: boolean;
  /** The sizes of table, from the smallest. */
  readonly tables: readonly number[];
  /** What one case is called. */
  readonly noun: string;
}

export function countsOf(course: ProjectCourse, stage: ProjectStage): Counts {
  const typical = typicalCases(course, stage);
  const cases = stage.cases?.length ?? stage.settings.cases + (stage.setPositions ?? 0);
  const tables = [...new Set(typical.flatMap((one) => (one.kind === 'match' ? one.players : [])))];
  const nounOf = (one: Case): string => {
    if (one.kind === 'match' || isEngineQuestion(one.question)) return 'game';
    return callsFunction(course, one) ? 'question' : 'test';
  };
  const nouns = new Set(typical.map(nounOf));
  return {
    cases,
    needed: casesNeeded({ ...stage.settings, cases }),
    hasQuestions: typical.some((one) => callsFunction(course, one)),
    tables: tables.sort((a, b) => a - b),
    noun: nouns.size === 1 ? [...nouns].join() : 'case',
  };
}

export function facts({ settings, due, teams, markedPoints }: ProjectStage): string {
  const marked = markedPoints ? ` from the checks, and ${markedPoints} from a person who reads your code` : '';
  const company =
    teams === false ? 'Work by yourself.' : `Work with your team${teams ? '' : ', if your course has teams'}.`;
  return `> **${plural(settings.points, 'point')}${marked}.** ${due === undefined ? '' : `Due on **${literal(due)}**. `}${company}`;
}

export function checking(course: ProjectCourse, stage: ProjectStage, language: StarterLanguage): string {
  const counts = countsOf(course, stage);
  const verb = { game: 'plays', question: 'asks' }[counts.noun] ?? 'runs';
  const [score, ...table] = scoring(stage, counts, language);
  const paragraphs = [
    fenced(`ludus check --stage ${stage.number}`, 'sh'),
    [`The checker ${verb} ${plural(counts.cases, counts.noun)}.`, setPositions(stage), opponent(stage, counts), score]
      .filter(Boolean)
      .join(' '),
    ...table,
    grading(stage, counts),
    ...ownOptions(course, stage),
  ];
  return paragraphs.join('\n\n');
}

/** With its heading. */
export function codeRules(course: ProjectCourse, stage: ProjectStage, language: StarterLanguage): string {
  const provided = course.provided?.get(language) ?? [];
  const rules = [
    ...ownRules(stage, language),
    ...(provided.length > 0 ? [providedNote(provided)] : []),
    ...limits(stage, countsOf(course, stage)),
  ];
  return `## Rules for your code\n\n${rules.map((rule) => `- ${rule}`).join('\n')}`;
}

export function duration(ms: number): string {
  return ms < 1000 ? plural(ms, 'millisecond') : plural(ms / 1000, 'second');
}

export function percent(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}

function opponent({ opponent: own, settings }: ProjectStage, { tables }: Counts): string {
  if (tables.every((players) => players === 1)) return '';
  const bot = (name: string): string => `${code(name)}, ${BOTS[name] ?? scaledBot(name)}`;
  if (!own) return `Your opponent is ${bot(botOfStage(settings))}.`;
  if (own.standIn === undefined) return `Your opponent is ${code(own.name)}, a player of your course's own.`;
  return (
    `You are graded against ${code(own.name)}, a player of your course's own, which you are not given. In its place ` +
    `\`ludus check\` plays ${bot(own.standIn)}. So the score that you see is only a guide.`
  );
}

function scaledBot(name: string): string {
  return `${BOTS.strong}, with ${name.slice(name.indexOf(':') + 1)} times its usual search`;
}

function scoring(
  { stage, settings, weights, discountsConstants }: ProjectStage,
  counts: Counts,
  language: StarterLanguage,
): string[] {
  const { fullCredit, noCredit } = settings;
  const unless =
    discountsConstants && counts.noun === 'question' ? ', but giving the same answer every time earns none' : '';
  const rising = (from: string | number): string =>
    noCredit > 0
      ? `Points start above ${from}, and rise evenly from there.`
      : `Falling short still earns part of them${unless}.`;
  if (!weights) {
    const from = Math.floor(noCredit * counts.cases + 1e-9);
    return [`For full points you need **${counts.needed} of ${counts.cases} ${literal(stage.unit)}**. ${rising(from)}`];
  }
  const total = Object.values(weights).reduce((sum, weight) => sum + weight, 0);
  const rows = Object.entries(weights).map(
    ([part, weight]) => `| ${partName(part, language)} | ${percent(weight / total)} |`,
  );
  return [
    `Each part has its own share of your score. For full points you need **${percent(fullCredit)}** in all. ${rising(percent(noCredit))}`,
    ['| Part | Share |', '| --- | --- |', ...rows].join('\n'),
  ];
}

function partName(part: string, language: StarterLanguage): string {
  const players = /^(\d+)[ _-]?players$/i.exec(part)?.[1];
  if (players !== undefined) return `Games of ${players} players`;
  const names = new Map(
    Object.entries({ alone: 'Games alone', hidden: 'Hidden cases', public: "Your course's own cases" }),
  );
  return names.get(part.toLowerCase()) ?? functionName(part, language);
}

/** A course may write a name as any language does. */
function functionName(name: string, language: StarterLanguage): string {
  return code(
    STUBS[language].name(name.replace(/(?<=[a-z\d])[_-]([a-z])/g, (_, letter: string) => letter.toUpperCase())),
  );
}

function setPositions({ setPositions: count = 0 }: ProjectStage): string {
  if (count === 0) return '';
  return count === 1
    ? 'One is a set position, which needs one of the rarer rules.'
    : `${count} are set positions, which each need one of the rarer rules.`;
}

function grading({ settings, hasHiddenCases }: ProjectStage, { noun }: Counts): string {
  const same =
    settings.cases === 0 || noun === 'test'
      ? 'Grading uses the same checker.'
      : `Grading uses the same checker, but makes its own ${noun}s of the same kind.`;
  const margin = settings.cases > 0 && settings.fullCredit < 1 ? ' Luck plays a part, so leave yourself a margin.' : '';
  const hidden =
    ' It also has **hidden cases**, which `ludus check` does not run, so think about what else could go wrong.';
  const mark =
    settings.fullCredit < 1
      ? ` With them, full points take **${percent(settings.fullCredit)} of all the cases**, which can be more than the number on this page.`
      : '';
  return same + margin + (hasHiddenCases ? hidden + mark : '');
}

function ownOptions({ game, options }: ProjectCourse, { stage, settings }: ProjectStage): string[] {
  const keys = changedOptions(game, settings.options, { ...options, ...stage.defaults.options });
  if (keys.length === 0) return [];
  return ['Your course changes these options for this stage:', listOptions(game, settings.options, keys)];
}

function limits({ limits: { moveMs, matchMs, memoryMb }, stage }: ProjectStage, counts: Counts): string[] {
  const unit = [...(counts.hasQuestions ? ['answer'] : []), ...(counts.tables.length > 0 ? ['move'] : [])].join(' or ');
  const whole = counts.tables.length > 0 ? `, and ${duration(matchMs)} for all your moves in a game` : '';
  return [
    ...(unit === '' ? [] : [`You have ${duration(moveMs)} for each ${unit}${whole}.`]),
    `You may use ${memoryMb} MB of memory.`,
    ...(stage.maxBytes === undefined ? [] : [`Your files may add up to at most ${stage.maxBytes / 1000} KB.`]),
  ];
}

function ownRules({ rules }: ProjectStage, language: StarterLanguage): string[] {
  if (!rules) return [];
  const { forbid, recursive, costs } = rules;
  const cost = `Breaking this rule costs ${costs === 1 ? 'all' : percent(costs)} of the points that you earn in this stage.`;
  const names = listOf(recursive.map((name) => functionName(name, language)));
  const must = recursive.length === 1 ? 'has to be recursive: it' : 'have to be recursive: each';
  return [
    ...(forbid.length > 0 ? [`Do not use ${listOf(forbid.map(code), 'or')}. ${cost}`] : []),
    ...(recursive.length > 0 ? [`${names} ${must} calls itself, or uses a helper that does. ${cost}`] : []),
  ];
}
