// Rules that a player lacks or has wrong, and aims that it has wrong, as they show in its moves.
import { at, type Mistake, type MistakenPlay, type PlayedGame, type Turn } from '@ludus/core';
import { mistakenRule } from '@ludus/core/tutor';
import { boardOf, cellOf, EMPTY_BOARD, neighborsOf, squareOf, stepsApart, type Cell } from '../board.js';
import type { Quoridor } from '../game-types.js';
import { legalMoves, pawnDestinations } from '../moves.js';
import { distance, type Target } from '../paths.js';
import { refusalOf } from '../rules.js';
import { goalOf, moverOf, type Pawn, type PlacedWall, type State } from '../state.js';
import type { Move } from '../types.js';

type Play = MistakenPlay<Quoridor>;

const pawnOf = (state: State): Pawn => at(state.pawns, moverOf(state));

/** It takes these refusals for legal moves, where `when` holds. */
function overlooking(mistake: Mistake, codes: readonly string[], when = (_state: State, _move: Move) => true): Play {
  return mistakenRule<Quoridor>({
    ...mistake,
    allows(state, move) {
      const code = refusalOf(state, move)?.code;
      return code === undefined || (codes.includes(code) && when(state, move));
    },
  });
}

/** It plays by the rules, on a board that lacks some walls. A right `position` rules that out. */
function forgetting(mistake: Mistake, isForgotten: (wall: PlacedWall, seat: number) => boolean): Play {
  return mistakenRule<Quoridor>({
    ...mistake,
    allows(state, move, { seat, claim }) {
      const walls = state.walls.filter((wall) => !isForgotten(wall, seat));
      return !claim && !refusalOf({ ...state, walls, board: boardOf(walls.map(({ wall }) => wall)) }, move);
    },
  });
}

/** It never makes one kind of move, and goes wrong when it has no other. */
function lacking(mistake: Mistake, isOfKind: (state: State, move: Move) => boolean): Play {
  return {
    ...mistake,
    sightings({ turns, fault }) {
      if (turns.some(({ before, move }) => isOfKind(before, move))) return 'ruled-out';
      if (!fault) return 0;
      const isForced = legalMoves(fault.state).every((move) => isOfKind(fault.state, move));
      // A player that tries such a move, and gets it wrong, does not lack it.
      const hasTried = fault.move !== undefined && fault.move.kind !== 'pass';
      return isForced && !hasTried ? 1 : 0;
    },
  };
}

function isLeap(state: State, move: Move): { isStraight: boolean } | undefined {
  const from = squareOf(pawnOf(state).cell);
  if (move.kind !== 'pawn' || stepsApart(from, move.to) !== 2) return undefined;
  return { isStraight: from.column === move.to.column || from.row === move.to.row };
}

const SIDE_STEP =
  'When a wall or the edge is behind a pawn that is next to yours, you may step diagonally, to either side of it that no wall closes.';

const RULES: readonly Play[] = [
  mistakenRule<Quoridor>({
    cause: 'pawns-ignored',
    title: 'It steps onto other pawns',
    message:
      'You step onto a square that holds another pawn. A pawn that is next to yours has to be jumped, or stepped round if it cannot be jumped.',
    allows: (state, move) =>
      move.kind === 'pawn'
        ? neighborsOf(state.board, pawnOf(state).cell).includes(cellOf(move.to))
        : !refusalOf(state, move),
  }),
  lacking(
    {
      cause: 'no-jumps',
      title: 'It never jumps',
      message: `You never jump over a pawn or step round one, even when that is your only move. You may jump straight over a pawn that is next to yours. ${SIDE_STEP}`,
    },
    (state, move) => isLeap(state, move) !== undefined,
  ),
  lacking(
    {
      cause: 'no-diagonal-jump',
      title: 'The diagonal jump is left out',
      message: `You never step diagonally round another pawn, even when that is your only move. ${SIDE_STEP}`,
      isLoose: true,
    },
    (state, move) => isLeap(state, move)?.isStraight === false,
  ),
  lacking(
    {
      cause: 'no-straight-jump',
      title: 'The straight jump is left out',
      message:
        'You never jump straight over a pawn, even when that is your only move. You may, if no wall is in the way and the square behind it is free.',
      needs: 1,
      isLoose: true,
    },
    (state, move) => isLeap(state, move)?.isStraight === true,
  ),
  overlooking(
    {
      cause: 'jump-through-wall',
      title: 'It jumps through walls',
      message:
        'You jump over a pawn without looking for walls. A jump is two steps, and no wall may close either of them.',
    },
    ['jump-blocked', 'off-board'],
    (state, move) => isLeap(state, move)?.isStraight === true,
  ),
  overlooking(
    {
      cause: 'side-step-through-wall',
      title: 'It steps round a pawn through a wall',
      message:
        'You step round a pawn without looking for a wall at its side. That move is two steps, onto the square of the other pawn and off it, and no wall may close either of them.',
    },
    ['side-step-blocked'],
  ),
  overlooking(
    {
      cause: 'side-step-any-time',
      title: 'It steps round a pawn that it could jump',
      message:
        'You step diagonally round a pawn that you could jump. That is allowed only when the straight jump is not.',
      needs: 1,
    },
    ['must-jump-straight', 'two-pawns'],
  ),
  overlooking(
    {
      cause: 'jump-onto-pawn',
      title: 'It jumps onto a second pawn',
      message:
        'You jump over one pawn and land on another. With four players, check that the square where you land is free.',
    },
    ['square-taken'],
    (state, move) => isLeap(state, move) !== undefined,
  ),
  overlooking(
    {
      cause: 'pass-with-walls',
      title: 'It passes while it has a wall to place',
      message:
        'You pass when your pawn is stuck, though you still have a wall. Then you have to place it: a pass is only for when there is no move of either kind.',
      needs: 1,
    },
    ['needless-pass'],
    (state) => pawnDestinations(state).length === 0,
  ),
  overlooking(
    {
      cause: 'walls-may-cross',
      title: 'Crossing walls are not noticed',
      message:
        'You place walls across other walls. e3h and e3v close different steps, but they cross in the middle, so they cannot both be on the board.',
    },
    ['wall-crosses'],
  ),
  overlooking(
    {
      cause: 'walls-may-overlap',
      title: 'Overlapping walls are not noticed',
      message:
        'You place walls that overlap half of another. A wall is two squares long, so e3h leaves no room for d3h or f3h, and e3v none for e2v or e4v.',
    },
    ['wall-overlaps'],
  ),
  overlooking(
    {
      cause: 'paths-not-kept',
      title: 'Walls may cut a pawn off',
      message:
        "You place walls that leave a pawn with no way to its goal. Before you choose a wall, search for every pawn's path with that wall on the board, and remember that an empty list means no path, not a short one.",
    },
    ['wall-blocks-path'],
  ),
  overlooking(
    {
      cause: 'walls-run-out',
      title: 'It places walls that it does not have',
      message:
        'You go on placing walls when you have none left. Start from setup.wallsLeft, count down as you place them, and look at that count in move().',
    },
    ['no-walls-left'],
  ),
  overlooking(
    {
      cause: 'wall-off-board',
      title: 'Walls stick out of the board',
      message:
        'You place walls that stick out of the board. Squares go from 0 to 8, but a wall is two squares long, so its column and row go only from 0 to 7.',
    },
    ['wall-off-board'],
  ),
  forgetting(
    {
      cause: 'preset-walls-ignored',
      title: "The setup's walls are ignored",
      message:
        'You play as if the board had started empty. Some games start with walls on it already: they are in setup.walls.',
    },
    ({ placed }) => placed === null,
  ),
  forgetting(
    {
      cause: 'others-walls-not-recorded',
      title: "Other players' walls are not recorded",
      message:
        "You play as if the other players' walls were not there. update() has to add every wall to your board, whoever placed it.",
    },
    ({ placed }, seat) => placed !== null && placed.seat !== seat,
  ),
  forgetting(
    {
      cause: 'own-walls-not-recorded',
      title: 'Its own walls are not recorded',
      message:
        'You play as if your own walls were not there. Your moves come back to you through update(), which has to add them to your board.',
    },
    ({ placed }, seat) => placed?.seat === seat,
  ),
  forgetting(
    {
      cause: 'walls-not-recorded',
      title: 'New walls are not recorded',
      message:
        'You play as if no wall had been placed since the start. update() has to add each one to the board that move() uses.',
      isLoose: true,
    },
    ({ placed }) => placed !== null,
  ),
];

/** Each of its pawn moves is a best one by `worth`. It shows where that is not also a best one by the rules. */
function aiming(mistake: Mistake, worth: (state: State, cell: Cell) => number): Play {
  const isBest = ({ before, move }: Turn<Quoridor>, by: typeof worth): boolean =>
    move.kind !== 'pawn' || pawnDestinations(before).every((cell) => by(before, cell) <= by(before, cellOf(move.to)));
  return {
    ...mistake,
    needs: 10,
    sightings: ({ turns }: PlayedGame<Quoridor>) =>
      turns.every((turn) => isBest(turn, worth)) ? turns.filter((turn) => !isBest(turn, nearness)).length : 'ruled-out',
  };
}

const nearnessTo = (state: State, cell: Cell, target: Target): number => -distance(state.board, cell, target);
const nearness = (state: State, cell: Cell): number => nearnessTo(state, cell, pawnOf(state).goal.target);

const AIMS: readonly Play[] = [
  aiming(
    {
      cause: 'goal-assumed',
      title: 'It always heads for row 9',
      message: 'You head for row 9 from every seat. Each seat has a goal of its own: yours is setup.goals[setup.seat].',
    },
    (state, cell) => nearnessTo(state, cell, goalOf(0, 2).target),
  ),
  aiming(
    {
      cause: 'rivals-goal',
      title: "It heads for the opponent's goal",
      message: "You head for your opponent's goal. Yours is setup.goals[setup.seat].",
    },
    (state, cell) => nearnessTo(state, cell, at(state.pawns, (moverOf(state) + 1) % state.pawns.length).goal.target),
  ),
  aiming(
    {
      cause: 'worst-move-chosen',
      title: 'It chooses the worst move',
      message:
        'You always take the step that leaves you furthest from your goal. Your comparison is the wrong way round: for a distance, less is better.',
    },
    (state, cell) => -nearness(state, cell),
  ),
  aiming(
    {
      cause: 'walls-not-in-distance',
      title: 'It measures the way as if there were no walls',
      message:
        'You take the step that would be best on a board with no walls, and so get stuck behind them. Measure each step by the length of a real path from there.',
    },
    (state, cell) => -distance(EMPTY_BOARD, cell, pawnOf(state).goal.target),
  ),
];

export const plays: readonly Play[] = [...RULES, ...AIMS];
