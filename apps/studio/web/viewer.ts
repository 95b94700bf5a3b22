// The viewer's components, which are bundled into this app from their sources.
import '../../viewer/web/base.css';
import '../../viewer/web/match-view.css';

export { Board, BoardBox, gameView } from '../../viewer/web/game-view.js';
