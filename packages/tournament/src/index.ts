export * from './tournament.js';
export { countMatches, runBracket } from './formats/index.js';
