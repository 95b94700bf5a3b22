export { enrol } from './enrol.js';
export { gradebook } from './gradebook.js';
export { readMarks } from './marks.js';
export { readRoster, type Roster } from './roster.js';
export { writeSheet } from './sheet.js';
export { readTeams, type Teams } from './teams.js';
export { readTimes } from './times.js';
