export * from './tournament.js';
export { countMatches, runBracket } from './formats/index.js';
export { SequentialTest } from './statistics/sequential-test.js';
export { searchWeights } from './statistics/cross-entropy.js';
export { rate, type RatedResult, type Rating } from './statistics/ratings.js';
export * from './event/index.js';
export { pointsIn } from './formats/league.js';
export * from './deprecated.js';
