// What of a course goes into a student's project and handouts. Nothing hidden or private is passed on.
import { botOfStage, loadResources, textsOf, type ResourceTexts } from '@ludus/core';
import { decodeText } from '@ludus/runner';
import { isMarkdown, type ProjectCourse, type ProjectStage } from '@ludus/runner/project';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { opponentName, stageConditions } from '../check/course-stage.js';
import { surveyStage } from '../check/survey.js';
import { FOLDERS, NO_FILES } from '../course/course-folder.js';
import type { Course } from '../course/course.js';
import { hasTime, momentText } from '../course/lateness.js';
import { ownHandouts } from '../course/public-copy.js';
import { rubricOf } from '../course/marking.js';
import { hasTeams } from '../course/stage-plan.js';

export async function projectCourse(syllabus: CourseGame): Promise<ProjectCourse> {
  const { course, game, gamePackage, options, folder = NO_FILES, provided = new Map() } = syllabus;
  const resources: ResourceTexts = textsOf(await loadResources(game, syllabus.resources));
  const handouts = [...ownHandouts(syllabus)]
    .filter(([name]) => isMarkdown(name))
    .map(
      ([name, content]) =>
        [name, { text: decodeText(content), place: folder.nameOf(`${FOLDERS.handouts}/${name}`) }] as const,
    );
  return {
    ...{ title: course.title, limits: course.limits, game, gamePackage, options, resources, hasSite: true },
    stages: await Promise.all(syllabus.stages.map((stage) => projectStage(syllabus, stage))),
    handouts: new Map(handouts),
    provided: new Map([...provided].map(([language, files]) => [language, [...files.keys()]])),
  };
}

async function projectStage(syllabus: CourseGame, courseStage: CourseStage): Promise<ProjectStage> {
  const { course } = syllabus;
  const { number, stage, settings, origin, only, written, weights, rules, hasHiddenCases, discountsConstants } =
    courseStage;
  const survey = (only ?? written ?? weights) && (await surveyStage(syllabus, courseStage));
  return {
    ...{ number, stage, settings, origin, weights, rules, hasHiddenCases, discountsConstants },
    limits: stageConditions({ limits: course.limits, sandbox: false }, courseStage).limits,
    cases: survey?.cases.filter((one) => !one.written?.isHidden).map(({ made }) => made),
    setPositions: survey ? survey.cases.filter(({ setPosition }) => setPosition).length : courseStage.ruleCases?.length,
    due: dueText(course, number),
    markedPoints: rubricOf(course, number).reduce((sum, { points }) => sum + points, 0),
    teams: hasTeams(course, number) && course.plans?.get(number)?.teams,
    opponent: opponentOf(courseStage),
  };
}

function opponentOf(stage: CourseStage): ProjectStage['opponent'] {
  const { opponent, standsInFor, settings } = stage;
  if (standsInFor !== undefined) return { name: standsInFor, standIn: botOfStage(settings) };
  return opponent && { name: opponentName(stage), standIn: opponent.isShared ? undefined : opponent.practice };
}

function dueText(course: Course, stage: number): string | undefined {
  const due = course.due.get(stage);
  if (due === undefined) return undefined;
  const zone = (course.timezone ?? 'UTC').replace(/.*\/(.*)/, '$1 time').replaceAll('_', ' ');
  const differs = [...(course.sections?.values() ?? [])].some((dates) => dates.has(stage));
  // A date without a time is the end of that day.
  const moment = momentText(hasTime(due) ? due : `${due}T23:59`, course);
  return `${moment}, ${zone}${differs ? ', unless your section has another date' : ''}`;
}
