import { at, plural, stageDefaults, type Playback, type Stage, type Verdict } from '@ludus/core';
import { squareOf } from '../board.js';
import type { Quoridor } from '../game-types.js';
import { formatSquare } from '../notation.js';
import { MAX_PRESET_WALLS } from '../options.js';
import { stepsToGoal } from '../state.js';

const MOST_WALLS_TO_PLACE = 5;

/** Stage 2. Its boards go from empty to crowded, and it asks for more walls as they do. */
export const aloneStage: Stage<Quoridor> = {
  id: 'alone',
  title: 'Alone',
  goal: 'Place the walls that you are asked for, and walk your pawn to its goal.',
  unit: 'games finished',
  defaults: stageDefaults({ cases: 20, options: { opening: 'varied' } }),
  makeCase({ index, settings }) {
    const growing = (most: number): string => String(Math.round((most * index) / Math.max(1, settings.cases - 1)));
    const { opening, presetWalls, wallsToPlace } = settings.options;
    return {
      kind: 'match',
      players: 1,
      seat: 0,
      options: {
        ...(opening === 'varied' && { presetWalls: presetWalls ?? growing(MAX_PRESET_WALLS) }),
        wallsToPlace: wallsToPlace ?? growing(MOST_WALLS_TO_PLACE),
      },
      position: 'optional',
      judge,
    };
  },
};

function judge({ end, steps }: Playback<Quoridor>): Verdict {
  const pawn = at(end.pawns, 0);
  const left = stepsToGoal(end.board, pawn);
  if (left > 0) {
    const last = steps.slice(-6).map(({ text }) => text);
    const isPacing = last.length === 6 && new Set(last).size === 2;
    return {
      passed: false,
      code: 'goal-not-reached',
      message: `After ${plural(steps.length, 'turn')} your pawn is on ${formatSquare(squareOf(pawn.cell))}, still ${plural(left, 'step')} from ${pawn.goal.name}.`,
      rule: `You have ${plural(end.opening.maxTurns, 'turn')} to reach your goal.`,
      hint: isPacing
        ? `It ended up going back and forth: ${last.join(' ')}. Print the path that you find from each of those two squares.`
        : 'Watch the game, and find the first move that took you no nearer your goal.',
    };
  }
  const placed = end.walls.filter((wall) => wall.placed).length;
  if (placed >= end.opening.wallsToPlace) return { passed: true, note: plural(steps.length, 'turn') };
  return {
    passed: false,
    code: 'too-few-walls',
    message: `You reached ${pawn.goal.name} after placing ${plural(placed, 'wall')}, but this game asked for ${end.opening.wallsToPlace}.`,
    rule: 'The setup says how many walls you must place before you reach your goal.',
    hint: 'The number is setup.wallsToPlace, and the game ends as soon as your pawn arrives.',
    credit: 0.5,
  };
}
