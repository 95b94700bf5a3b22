// What is handed out: students' projects and packs, and Gradescope's autograder.
export { runAutograder } from '../gradescope/run-autograder.js';
export { writeAutograder } from '../gradescope/write-autograder.js';
export type { HandoutDrawing } from '../handouts/drawing.js';
export { handoutArticles } from './articles.js';
export { brokenLinks } from './broken-links.js';
export { eject, LAB_ANSWERS } from './eject.js';
export { FIRST_PAGE } from './first-page.js';
export { describePack, findPack, type PackVersion } from './pack-version.js';
export { packWarnings } from './pack-warnings.js';
export { studentFiles, type StudentFiles } from './student-files.js';
export { studentProject, type StudentProject } from './student-project.js';
export { courseFiles, TOOLS } from './toolbox.js';
export { WORKFLOW_FILE } from './workflow.js';
export { writePack } from './write-pack.js';
export { writeProject } from './write-project.js';
export { checkZipName, saveZip, zipBytes } from './zip-file.js';
