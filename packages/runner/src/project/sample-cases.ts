import { isEngineQuestion, type Case, type QuestionCase } from '@ludus/core';
import type { ProjectCourse, ProjectStage } from './project-course.js';

const SAMPLES_PER_QUESTION = 3;
/** Enough to meet every question of a stage, and every size of table. */
const MOST_MADE = 64;

const made = new WeakMap<ProjectStage, readonly Case[]>();

/** Enough of a stage's cases to show all that it asks for. */
export function typicalCases({ resources }: ProjectCourse, projectStage: ProjectStage): readonly Case[] {
  const known = projectStage.cases ?? made.get(projectStage);
  if (known) return known;
  const { stage, settings } = projectStage;
  const cases: Case[] = [];
  for (let index = 0; index < Math.min(settings.cases, MOST_MADE); index++) {
    const one = stage.makeCase({ index, seed: `sample-${index}`, settings, resources });
    cases.push(one);
    // Each of these takes a whole game to make, and a stage of them asks nothing else.
    if (one.kind === 'question' && isEngineQuestion(one.question)) break;
  }
  made.set(projectStage, cases);
  return cases;
}

/** False for a match, and for a test of a whole program, which calls none of the game's functions. */
export function callsFunction({ game }: ProjectCourse, made: Case): made is QuestionCase {
  return made.kind === 'question' && Object.hasOwn(game.schemas.questions, made.question);
}

export function questionsAsked(course: ProjectCourse, stage: ProjectStage): string[] {
  return [...new Set(typicalCases(course, stage).flatMap((one) => (callsFunction(course, one) ? one.question : [])))];
}

/** The first cases of each of the first stage's questions, which are the simplest. A project has them to try with no Ludus. */
export function sampleCases(course: ProjectCourse): QuestionCase[] {
  const chosen: QuestionCase[] = [];
  for (const one of course.stages.slice(0, 1).flatMap((stage) => typicalCases(course, stage))) {
    if (!callsFunction(course, one)) continue;
    if (chosen.filter(({ question }) => question === one.question).length < SAMPLES_PER_QUESTION) chosen.push(one);
  }
  return chosen;
}
