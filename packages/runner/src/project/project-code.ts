// All of a student's project but its handouts.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { typeModel, type FunctionModel } from '@ludus/core/codegen';
import { loadGame } from '../games.js';
import { engineProject } from './engine/index.js';
import { ideaFiles } from './idea-files.js';
import type { ProjectCourse } from './project-course.js';
import { readme } from './readme.js';
import { questionsAsked, sampleCases } from './sample-cases.js';
import { renumber } from './stage-numbers.js';
import type { StarterLanguage } from './starter-language.js';
import { STUBS } from './stubs/index.js';
import type { StubGroup } from './stubs/stubs.js';
import { TEMPLATES } from './templates.js';

/** A student's project, not yet written. Paths are relative, with forward slashes. */
export interface Project {
  readonly playerFile: string;
  /** The files that the student edits. */
  readonly starter: Readonly<Record<string, string>>;
  /** Types, settings and handouts, which can be replaced at any time. */
  readonly support: Readonly<Record<string, string>>;
}

/** A function that a stage asks for, as the student's language has it. */
export interface AskedFunction {
  readonly stage: number;
  readonly name: string;
  readonly signature: string;
}

export async function projectCode(course: ProjectCourse, language: StarterLanguage, command: string): Promise<Project> {
  const { gamePackage, game, stages } = course;
  const { packageName, directory, track } = gamePackage;
  const { playerFile, title, ...template } = TEMPLATES[language];
  const original = await loadGame(gamePackage);
  const engine = track === 'engine' ? engineProject(original, packageName, language) : undefined;
  const given = engine ? { [playerFile]: engine.code } : readFolder(path.join(directory, 'starters', language));
  if (!(playerFile in given)) throw new InputError(`${packageName} has no starter in ${title}.`);

  const [model, usual] = [typeModel(game.schemas), typeModel(original.schemas)];
  const isNew = (among: readonly { name: string }[], name: string): boolean => !among.some((one) => one.name === name);
  const groups = stubGroups(
    course,
    model.questions.filter(({ name }) => isNew(usual.questions, name)),
  );
  const starter = Object.entries(given).map(([name, text]) => {
    const own = renumber(text, stages);
    const isExtended = name === playerFile && groups.length > 0;
    return [name, isExtended ? STUBS[language].add(own, groups, { name: game.name, packageName }) : own];
  });
  const addedTypes = model.types.filter(({ name }) => isNew(usual.types, name));
  const contents = { course, model, addedTypes, first: stages[0]?.number ?? 1, samples: sampleCases(course) };
  const support = {
    ...template.files(contents),
    ...engine?.support,
    ...ideaFiles(language, command),
    'README.md': readme(contents, language, command),
    '.gitignore':
      'ludus-replays/\nludus-tuning/\nnode_modules/\n__pycache__/\n*.class\nstudio.html\n.idea/out/\n.idea/workspace.xml\n',
  };
  return { playerFile, starter: Object.fromEntries(starter), support };
}

/** Each under the first stage that asks for it. */
export function askedFunctions(course: ProjectCourse, language: StarterLanguage): AskedFunction[] {
  const stubs = STUBS[language];
  return typeModel(course.game.schemas).questions.flatMap((question) => {
    const stage = course.stages.find((one) => questionsAsked(course, one).includes(question.name));
    return stage ? { stage: stage.number, name: stubs.name(question.name), signature: stubs.signature(question) } : [];
  });
}

function stubGroups({ stages }: ProjectCourse, added: readonly FunctionModel[]): StubGroup[] {
  const stageOf = (name: string): unknown => stages.find(({ stage }) => Object.hasOwn(stage.questions ?? {}, name));
  return stages
    .map((stage) => ({
      heading: `Stage ${stage.number}`,
      questions: added.filter(({ name }) => stageOf(name) === stage),
    }))
    .filter(({ questions }) => questions.length > 0);
}

function readFolder(folder: string): Record<string, string> {
  if (!existsSync(folder)) return {};
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (item) => item.isFile() && !item.name.endsWith('.class'),
  );
  return Object.fromEntries(files.map(({ name }) => [name, readFileSync(path.join(folder, name), 'utf8')]));
}
