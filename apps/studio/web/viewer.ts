// The viewer's components, which are bundled into this app from their sources. The page has their style sheet already.
export { Boards, FailureNotice, Findings, Trace } from '../../viewer/src/components/findings.js';
export { Place, ShowLine } from '../../viewer/src/components/place.js';
export { patchAll } from '../../viewer/src/delta.js';
export { IconButton } from '../../viewer/web/controls.js';
export { Board, BoardBox, gameView } from '../../viewer/web/game-view.js';
export { learn, NOTHING_KNOWN, TypedMove } from '../../viewer/web/live.js';
export { MatchView } from '../../viewer/web/match-view.js';
export { Answers } from '../../viewer/web/puzzle.js';
export { ThemeButton } from '../../viewer/web/theme-button.js';
export { restoreTheme } from '../../viewer/web/theme.js';
