export { clockMinutes, latenessOf, unmatchedExtensions } from './lateness.js';
export { parseMoment } from './moments.js';
export { courseTemplate } from './template.js';
