// Ways to play a tile that is not in the hand.
import type { Mistake } from '@ludus/core';
import { moverOf, type State } from '../state.js';
import { nameOf, SIDES, tileNamed, waysToLay, type Tile } from '../tiles.js';
import { believing, refused, type Play, type Played, type Test } from './rule-plays.js';

/** It has to explain every tile that was played, and shows only where the tile was refused. */
const misnaming = (mistake: Mistake, allows: Test): Play =>
  believing(
    mistake,
    (state, move, game) => (game.fault?.move !== move || game.fault.code === 'wrong-tile') && allows(state, move, game),
  );

/** What a tile becomes when its letters move on by `moved` places, and each changes by `changed` sides. */
function misturned(name: string, moved: number, changed: number): string {
  const letters = [0, 1, 2, 3].map((i) => name.charAt((i - moved + 16) % 4));
  return letters.map((letter) => SIDES.charAt((SIDES.indexOf(letter) + changed + 16) % 4)).join('');
}

const TURN =
  'A clockwise turn does both: the last letter moves to the front, and N becomes E, E becomes S, S becomes W and W becomes N.';

const turning = (mistake: Mistake, moved: number, changed: number): Play =>
  misnaming({ ...mistake, needs: 3 }, (state, { tile }) =>
    [0, 1, 2, 3].some(
      (turns) => tile === misturned(nameOf(state.hands[moverOf(state)]), turns * moved, turns * changed),
    ),
  );

/** It turns rightly, but takes another tile for its own. A right `position` does not rule that out. */
const holding = (mistake: Mistake, held: (state: State, game: Played) => Tile | undefined): Play =>
  misnaming(mistake, (state, { tile }, game) => {
    const [believed, played] = [held(state, game), tileNamed(tile)];
    return believed !== undefined && played !== undefined && waysToLay(believed, state.rotation).includes(played);
  });

const OWN_HAND = 'Your tile is setup.hands[setup.seat] at first, and then the update.drawn of each of your own moves.';

export const wrongTiles: readonly Play[] = [
  refused(
    {
      cause: 'rotation-ignored',
      title: 'Tiles are turned where that is not allowed',
      message:
        'You turn your tile in a game without turning. When setup.rotation is false, it is placed just as you hold it.',
    },
    ['no-rotation'],
  ),
  turning(
    {
      cause: 'turn-only-moves-letters',
      title: 'Turning moves the letters, but does not change them',
      message: `You turn a tile by moving its letters round, without changing them. ${TURN}`,
    },
    1,
    0,
  ),
  turning(
    {
      cause: 'turn-both-ways',
      title: 'Turning moves the letters one way, and changes them the other',
      message: `You move a tile's letters round one way, but change them as for a turn the other way. ${TURN}`,
    },
    -1,
    1,
  ),
  turning(
    {
      cause: 'turn-only-changes-letters',
      title: 'Turning changes the letters, but does not move them',
      message: `You turn a tile by changing its letters, without moving them round. ${TURN}`,
    },
    0,
    1,
  ),
  holding(
    {
      cause: 'hand-not-replaced',
      title: 'A hand is never replaced',
      message: `You go on playing the tile that you were first dealt. ${OWN_HAND}`,
      traps: ['missing-global'],
    },
    (_, { playback, seat }) => playback.start.hands[seat],
  ),
  holding(
    { cause: 'seat-0-hand', title: 'It plays the tile of seat 0', message: `You play the tile of seat 0. ${OWN_HAND}` },
    ({ hands }) => hands[0],
  ),
  holding(
    {
      cause: 'drawn-to-wrong-hand',
      title: 'A drawn tile goes to the wrong hand',
      message: `You play the tile that the player before you drew. ${OWN_HAND}`,
    },
    (state) => state.hands.at(state.played.length === 0 ? 0 : moverOf(state) - 1),
  ),
];
