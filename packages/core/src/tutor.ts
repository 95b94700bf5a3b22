// The parts of the tutor that serve every game. The contract's types come with the main entry.
export { answerFacts, fitAnswers, type Answered } from './tutor/answers.js';
export { fitChoice } from './tutor/choice.js';
export { soleFit, type Fit } from './tutor/fit.js';
export { playedGame, wrongClaim, type GameResult } from './tutor/played-game.js';
export { countHabit, fitPlays, mistakenRule, refusedAs } from './tutor/plays.js';
export { reviewGame, type Review } from './tutor/review.js';
export { fitTrackers } from './tutor/trackers.js';
export { sharedTrait, type Trait } from './tutor/traits.js';
