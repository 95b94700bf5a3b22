// The part of the viewer's server that needs no Node, for a page that referees its own matches.
export { frameMaker, matchFramesOf, type ViewableGame } from './match-frames.js';
export { openTurnMatch } from './turn-match.js';
export type { Frame, MatchFrames, ToBrowser } from './wire.js';
