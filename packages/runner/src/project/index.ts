// A student's project and handouts, for any course.
export { pythonKit } from '../languages/python/kit.js';
export { surveyPython } from '../languages/python/survey.js';
export { makeHandouts, type Handout, type HandoutSettings } from './handouts/handouts.js';
export type { Picture } from './handouts/pictures.js';
export { gameHandoutFiles, handoutSources, isMarkdown, LAB_SHEET, type HandoutSource } from './handouts/sources.js';
export { askedFunctions, projectCode, type AskedFunction, type Project } from './project-code.js';
export { usualCourse, type HandoutText, type ProjectCourse, type ProjectStage } from './project-course.js';
export { starterLanguage, type StarterLanguage } from './starter-language.js';
export { BUNDLED_TESTER, bundleTester } from '../languages/whole/tester-bundle.js';
