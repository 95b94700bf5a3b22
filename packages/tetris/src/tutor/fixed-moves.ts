// Mistakes that every single move shows, whatever the player's rating of moves.
import { at, type Mistake } from '@ludus/core';
import { distinctForms, formOf, formsOf } from '../falling.js';
import { HEIGHT, WIDTH } from '../notation.js';
import { choicesOf, isRotation, type Choice, type Play, type Played } from './choices.js';

/** Near the top a player may see that a move loses, and make another. */
const ROOMY = HEIGHT - 7;
const LEAST_MOVES = 4;

const isFirst = ({ rotation, column }: Choice): boolean => rotation === 0 && column === 0;
const isAtRight = (choice: Choice): boolean => choice.column + formOf(choice).width === WIDTH;
const isLast = (choice: Choice): boolean =>
  isAtRight(choice) && (choice.rotation === 3 || choice.rotation === distinctForms(choice.piece).length - 1);

const roomyChoices = (game: Played): Choice[] => choicesOf(game).filter(({ rows }) => rows.length <= ROOMY);

/** It shows in each move, if `holds` for them all. */
function throughout(mistake: Mistake, holds: (choices: readonly Choice[]) => boolean): Play {
  return {
    needs: 2 * LEAST_MOVES,
    ...mistake,
    sightings(game) {
      const choices = roomyChoices(game);
      if (choices.some(({ isRefused }) => isRefused) || !holds(choices)) return 'ruled-out';
      return choices.length < LEAST_MOVES ? 0 : choices.length;
    },
  };
}

/** It shows in a rotation that was refused, and is ruled out by any move that `allows` does not take. */
function misnumbering(mistake: Mistake, allows: (choice: Choice) => boolean): Play {
  return {
    ...mistake,
    sightings(game) {
      const choices = choicesOf(game);
      return choices.every(allows) ? choices.filter(({ rotation }) => !isRotation(rotation)).length : 'ruled-out';
    },
  };
}

/** Whether it always takes the first move, or always the last. Then its moves say nothing of what it believes. */
export function isStuck(game: Played): boolean {
  const choices = roomyChoices(game).filter(({ isRefused }) => !isRefused);
  return choices.length >= LEAST_MOVES && (choices.every(isFirst) || choices.every(isLast));
}

/** Each time that a piece comes again and gets the move that it got before, though that lands it on the earlier one. */
function repeats(game: Played): number | 'ruled-out' {
  const choices = roomyChoices(game);
  const firsts = choices.map(({ piece }) => choices.find((other) => other.piece === piece));
  const isSame = ({ rotation, column }: Choice, index: number): boolean =>
    firsts[index]?.rotation === rotation && firsts[index].column === column;
  if (!choices.every(isSame)) return 'ruled-out';
  const moves = new Set(choices.map(({ rotation, column }) => `${rotation}@${column}`));
  return moves.size < 2 ? 0 : choices.filter((choice, index) => firsts[index] !== choice).length;
}

const ROTATION = 'The rotation is the number of clockwise quarter turns: 0, 1, 2 or 3.';

export const fixedMoves: readonly Play[] = [
  throughout(
    {
      cause: 'first-move-always',
      title: 'It always plays the first move',
      message:
        'You play rotation 0 in column 0 every time, whatever the piece and the well. That is the first move that a player tries, so no later move ever replaces it as your best. Print the value of each move, and of the best so far.',
      traps: ['early-return', 'best-not-updated', 'not-a-copy'],
    },
    (choices) => choices.every(isFirst),
  ),
  throughout(
    {
      cause: 'last-move-always',
      title: 'It always plays the last move',
      message:
        'You play the last rotation in the last column every time, whatever is in the well. That is the last move that a player tries, so you return the last one and not the best. Print the value of each move, and of the best so far.',
      traps: ['best-not-updated', 'always-true'],
    },
    (choices) => choices.every(isLast),
  ),
  {
    cause: 'well-not-looked-at',
    title: 'Moves do not depend on the well',
    message:
      'You give a piece the same move every time, whatever is in the well. move() has to try its moves on the well as it is now, with all the pieces that update() has told you of.',
    traps: ['missing-global', 'discarded-result'],
    needs: 12,
    isLoose: true,
    sightings: repeats,
  },
  misnumbering(
    {
      cause: 'rotation-in-degrees',
      title: 'The rotation is in degrees',
      message: `You give the rotation in degrees. ${ROTATION}`,
      needs: 1,
    },
    ({ rotation }) => [0, 90, 180, 270].includes(rotation),
  ),
  misnumbering(
    {
      cause: 'rotation-off-by-one',
      title: 'The rotation is off by one turn',
      message: `You count rotations from 1 to 4. ${ROTATION} 0 is the piece as it is given.`,
      needs: 4,
    },
    ({ rotation }) => rotation >= 1 && rotation <= 4,
  ),
  misnumbering(
    {
      cause: 'rotation-and-column-swapped',
      title: 'The rotation and the column are swapped',
      message:
        'You give the column where the rotation belongs, and the rotation as the column. The rotation comes first.',
      needs: 4,
    },
    ({ piece, rotation, column }) =>
      isRotation(column) && rotation >= 0 && rotation + at(formsOf(piece), column).width <= WIDTH,
  ),
  {
    cause: 'no-move-kept',
    title: 'It returns the placeholder that it started with',
    message:
      'You return rotation -1 and column -1, which is no move. If your best move starts out so, then no real move replaced it. Print the value of each move, and of the best so far.',
    traps: ['best-not-updated'],
    sightings(game) {
      const refused = choicesOf(game).find(({ isRefused }) => isRefused);
      if (!refused) return 0;
      return refused.rotation === -1 && refused.column === -1 ? 1 : 'ruled-out';
    },
  },
];
