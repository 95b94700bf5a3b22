// Ways to lose track of the pawns and the walls.
import { at, type Mistake, type MistakenTracker } from '@ludus/core';
import type { Quoridor } from '../game-types.js';
import { standardPawns } from '../opening.js';
import { positionOf } from '../position.js';
import type { Position, Square, Wall } from '../types.js';

interface Change {
  readonly before: Position;
  readonly right: Position;
  readonly mover: number;
  /** The student's. */
  readonly seat: number;
}

function atStart(mistake: Mistake, wrong: (right: Position) => Partial<Position>): MistakenTracker<Quoridor> {
  return { ...mistake, start: (state) => ({ ...positionOf(state), ...wrong(positionOf(state)) }) };
}

function onWall(mistake: Mistake, wrong: (change: Change, wall: Wall) => Partial<Position>): MistakenTracker<Quoridor> {
  return {
    ...mistake,
    after(before, { state, seat: mover }, seat) {
      const [move, right] = [state.lastMove?.move, positionOf(state)];
      return move?.kind === 'wall'
        ? { ...right, ...wrong({ before: positionOf(before), right, mover, seat }, move.wall) }
        : undefined;
    },
  };
}

function onPawn(mistake: Mistake, pawns: (change: Change, to: Square) => Square[]): MistakenTracker<Quoridor> {
  return {
    ...mistake,
    after(before, { state, seat: mover }, seat) {
      const [move, right] = [state.lastMove?.move, positionOf(state)];
      return move?.kind === 'pawn'
        ? { ...right, pawns: pawns({ before: positionOf(before), right, mover, seat }, move.to) }
        : undefined;
    },
  };
}

const lessOne = (counts: readonly number[], seat: number): number[] => counts.with(seat, at(counts, seat) - 1);
const FROM_UPDATE = 'update.seat says who moved, and it need not be you.';

export const trackers: readonly MistakenTracker<Quoridor>[] = [
  atStart(
    {
      cause: 'preset-walls-ignored',
      title: "The setup's walls are ignored",
      message: 'You start with an empty board. Some games start with walls on it already: they are in setup.walls.',
    },
    () => ({ walls: [] }),
  ),
  atStart(
    {
      cause: 'usual-start-assumed',
      title: 'The pawns are taken to start mid-side',
      message:
        'You start each pawn in the middle of its side. Games may start anywhere: take the squares from setup.pawns.',
    },
    ({ pawns }) => ({ pawns: standardPawns(pawns.length) }),
  ),
  ...[(): number => 10, (players: number): number => (players === 4 ? 5 : 10)].map((usual) =>
    atStart(
      {
        cause: 'usual-walls-assumed',
        title: 'The number of walls is assumed',
        message:
          'You start with a fixed number of walls for each player. It differs from game to game: take it from setup.wallsLeft.',
      },
      ({ pawns }) => ({ wallsLeft: pawns.map(() => usual(pawns.length)) }),
    ),
  ),
  onWall(
    {
      cause: 'wall-moves-ignored',
      title: 'update() skips wall moves',
      message:
        'Pawn moves reach your position, but wall moves change nothing in it. Look at how update() tells the two apart: the kind of a wall move is "wall".',
      traps: ['string-identity'],
      isLoose: true,
    },
    ({ before }) => before,
  ),
  onWall(
    {
      cause: 'walls-not-recorded',
      title: 'New walls are not recorded',
      message:
        'You count a wall that is placed, but it never reaches your board. update() has to add it to the walls that you keep.',
      traps: ['discarded-result', 'missing-global'],
    },
    ({ before }) => ({ walls: before.walls }),
  ),
  onWall(
    {
      cause: 'others-walls-not-recorded',
      title: "Other players' walls are not recorded",
      message: 'Only your own walls reach your board. update() has to add every wall, whoever placed it.',
      isLoose: true,
    },
    ({ before, mover, seat }) => (mover === seat ? {} : { walls: before.walls }),
  ),
  onWall(
    {
      cause: 'wall-replaces-walls',
      title: 'A new wall replaces the others',
      message:
        'Each new wall takes the place of all the earlier ones. Add it to the walls that you have, and make that list only once, in init().',
    },
    (_, wall) => ({ walls: [wall] }),
  ),
  onWall(
    {
      cause: 'wall-recorded-twice',
      title: 'A wall is recorded twice',
      message: 'update() adds each wall twice. Look for two lines that add it, or for two names for one list.',
      traps: ['not-a-copy'],
    },
    ({ right }, wall) => ({ walls: [...right.walls, wall] }),
  ),
  onWall(
    {
      cause: 'walls-not-counted',
      title: 'Walls left are not counted down',
      message:
        'Your count of walls left stays the same when a wall is placed. Take one from the player who placed it: that is update.seat.',
      traps: ['missing-global'],
    },
    ({ before }) => ({ wallsLeft: before.wallsLeft }),
  ),
  onWall(
    {
      cause: 'others-walls-not-counted',
      title: 'Only its own walls are counted',
      message: `You count down only your own walls. Every player has a count. ${FROM_UPDATE}`,
      isLoose: true,
    },
    ({ before, mover, seat }) => (mover === seat ? {} : { wallsLeft: before.wallsLeft }),
  ),
  onWall(
    {
      cause: 'wall-charged-to-self',
      title: 'Every wall is taken from its own count',
      message: `You take every wall from your own count, whoever placed it. ${FROM_UPDATE}`,
    },
    ({ before, seat }) => ({ wallsLeft: lessOne(before.wallsLeft, seat) }),
  ),
  ...(['h', 'v'] as const).map((orientation) =>
    onWall(
      {
        cause: 'one-orientation',
        title: 'Every wall has the same orientation',
        message: `You record every new wall as "${orientation}". Look at your test of its orientation.`,
        traps: ['string-identity', 'always-true'],
      },
      ({ before }, wall) => ({ walls: [...before.walls, { ...wall, orientation }] }),
    ),
  ),
  onWall(
    {
      cause: 'wall-row-column-swapped',
      title: "A wall's row and column are swapped",
      message: 'You record each new wall with its row and column swapped. A wall takes its column first.',
    },
    ({ before }, wall) => ({ walls: [...before.walls, { ...wall, column: wall.row, row: wall.column }] }),
  ),
  onPawn(
    {
      cause: 'pawn-moves-ignored',
      title: 'update() skips pawn moves',
      message:
        'Your pawns stay where they were after a pawn move. When the kind of the move is "pawn", update() has to put the pawn of update.seat on the new square.',
      traps: ['string-identity', 'missing-global'],
      isLoose: true,
    },
    ({ before }) => before.pawns,
  ),
  onPawn(
    {
      cause: 'others-pawns-ignored',
      title: "Other players' pawns are not moved",
      message: `You follow your own pawn, but leave the others where they started. ${FROM_UPDATE}`,
      isLoose: true,
    },
    ({ before, right, mover, seat }) => (mover === seat ? right : before).pawns,
  ),
  onPawn(
    {
      cause: 'wrong-pawn-moved',
      title: 'Every pawn move is made with one pawn',
      message: `You move your own pawn on every pawn move, whoever made it. ${FROM_UPDATE}`,
    },
    ({ before, seat }, to) => before.pawns.with(seat, to),
  ),
  onPawn(
    {
      cause: 'wrong-pawn-moved',
      title: 'Every pawn move is made with one pawn',
      message: `You move the pawn of seat 0 on every pawn move, whoever made it. ${FROM_UPDATE}`,
    },
    ({ before }, to) => before.pawns.with(0, to),
  ),
  onPawn(
    {
      cause: 'pawn-row-column-swapped',
      title: "A pawn's row and column are swapped",
      message: 'You record each pawn move with its row and column swapped. A square takes its column first.',
    },
    ({ before, mover }, to) => before.pawns.with(mover, { column: to.row, row: to.column }),
  ),
];
