// Mistakes about which shapes are the same piece.
import { at, type Mistake, type MistakenSolver } from '@ludus/core';
import { flipped, lyingsOf, nameOf, namesOf, sameItems, tight, turnsOf, unique, withoutHoles } from './shape-lists.js';
import { shapeSolver } from './solver.js';

const TURNED = 'A piece that has been turned is the same piece, so list it once, in any one rotation.';
const turned = (shape: string, turns: number): string => at(turnsOf(shape), turns);

/** It lists one shape from each group of those that it takes for the same. */
function merging(mistake: Mistake, alike: (shape: string) => readonly string[]): MistakenSolver {
  const keyOf = (shape: string): string => at(alike(shape).toSorted(), 0);
  const solve = (size: number): string[] => [...new Map(lyingsOf(size).map((one) => [keyOf(one), one])).values()];
  return shapeSolver(mistake, solve, (answer, size) => {
    const isTight = answer.every((shape) => shape === tight(shape));
    return isTight && sameItems(withoutHoles(answer).map(keyOf), solve(size).map(keyOf));
  });
}

/** Every piece is there, and nothing else, however often. */
function hasAll(answer: readonly string[], size: number): boolean {
  return sameItems(unique(withoutHoles(answer).map(nameOf)), namesOf(size));
}

const isOnce = (shapes: readonly string[]): boolean => unique(shapes).length === shapes.length;
const repeated = (shape: string, times: number): string[] => Array<string>(times).fill(shape);

const FLIPPED: Mistake = {
  cause: 'flipped-not-turned',
  title: 'Shapes are flipped where they should be turned',
  message:
    'You take a shape and its mirror image for the same piece, but list its rotations as different pieces. What you do to a shape flips it over. Try it on "###/#..": one clockwise turn has to give "##/.#/.#".',
};

const NOT_SHIFTED: Mistake = {
  cause: 'not-shifted',
  title: 'Shapes are compared without being moved to the origin',
  message:
    'You list a piece again when it only lies in another place. Shift a shape so that its smallest x and y are 0, after every change to it, and only then compare it.',
};

/** Pieces that grow from one fixed square are found once for each of their squares that can be that one. */
function rooted(solve: (size: number) => string[]): MistakenSolver {
  return shapeSolver(NOT_SHIFTED, solve, (answer, size) =>
    sameItems(withoutHoles(answer).map(nameOf), solve(size).map(nameOf)),
  );
}

export const samenessSolvers: readonly MistakenSolver[] = [
  merging(
    {
      cause: 'mirrors-merged',
      title: 'Mirror images count as one piece',
      message:
        'You count a piece and its mirror image as the same piece. A piece can be turned but not flipped over, so "##./.##" and ".##/##." are two pieces.',
    },
    (shape) => [nameOf(shape), nameOf(flipped(shape))],
  ),
  merging(
    {
      cause: 'rotations-not-merged',
      title: 'Each rotation counts as a piece',
      message: `You list every rotation of a piece as a piece of its own. ${TURNED}`,
      traps: ['discarded-result'],
    },
    (shape) => [shape],
  ),
  merging(
    {
      cause: 'only-half-turns-merged',
      title: 'Only half turns count as the same piece',
      message: `You know a piece again after a half turn, but not after a quarter turn. ${TURNED}`,
    },
    (shape) => [shape, turned(shape, 2)],
  ),
  ...[0, 1, 2, 3].map((turns) => merging(FLIPPED, (shape) => [shape, turned(flipped(shape), turns)])),
  merging(FLIPPED, (shape) => [shape, flipped(shape)].flatMap((one) => [one, turned(one, 2)])),
  merging(
    {
      cause: 'same-box-merged',
      title: 'Pieces of the same width and height count as one',
      message:
        'You keep only one piece of each width and height. Two pieces are the same only if every square matches: "###/#.." and "###/.#." are different.',
    },
    (shape) => turnsOf(shape).map((one) => one.replaceAll('#', '.')),
  ),
  rooted((size) => lyingsOf(size).flatMap((shape) => repeated(shape, size))),
  rooted((size) =>
    namesOf(size).flatMap((name) => repeated(name, Math.ceil((size * unique(turnsOf(name)).length) / 4))),
  ),
  shapeSolver(
    NOT_SHIFTED,
    (size) => namesOf(size).flatMap((name) => [name, `.${name.replaceAll('/', '/.')}`]),
    (answer, size) =>
      hasAll(answer, size) && isOnce(answer) && (isOnce(answer.map(nameOf)) || !isOnce(answer.map(tight))),
  ),
  shapeSolver(
    {
      cause: 'some-rotations-not-merged',
      title: 'Some rotations count as different pieces',
      message: `You find every piece, but list some of them in more than one rotation. ${TURNED} All four rotations have to count as the same.`,
      isLoose: true,
    },
    (size) => namesOf(size).flatMap((name) => unique(turnsOf(name).slice(0, 3))),
    (answer, size) => hasAll(answer, size) && isOnce(answer.map(tight)),
  ),
  shapeSolver(
    {
      cause: 'repeats-kept',
      title: 'The very same shape is listed again',
      message:
        'You find every piece, but list the very same shape more than once. A piece can be built in several ways, and two shapes have to count as equal whenever they have the same squares.',
      traps: ['object-identity', 'key-without-equals', 'string-identity'],
      isLoose: true,
    },
    (size) => namesOf(size).flatMap((name) => repeated(name, 2)),
    (answer, size) => hasAll(answer, size) && (isOnce(answer.map(nameOf)) || !isOnce(answer)),
  ),
];
