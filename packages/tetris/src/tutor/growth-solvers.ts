// Mistakes about which shapes are built, and which are thrown away.
import { at, type Mistake, type MistakenSolver } from '@ludus/core';
import { parseShape } from '../notation.js';
import { neighbors } from '../pieces.js';
import type { Cell } from '../types.js';
import { arePieces, everywhere, growing, grownFrom, has, HOLED, nameOf, namesOf } from './shape-lists.js';
import { remembering, sameItems, sizeOf, unique, withoutHoles, type Growth } from './shape-lists.js';
import { finding, shapeSolver, textSolver } from './solver.js';

const EVERY_WAY = 'A square can be added beside any square of a piece, on any of its four sides.';
const HOLE = `A hole is a gap that is shut in on all four sides, as in "${HOLED}", even if a corner is open.`;
const EXACTLY = 'Every shape has to have exactly as many squares as size says.';
const line = (size: number): string => '#'.repeat(size);

const FEW_DIRECTIONS: Mistake = {
  cause: 'too-few-directions',
  title: 'Pieces grow in only some directions',
  message: `You add squares in only some directions, so some pieces are never built. ${EVERY_WAY} That includes sides where x or y would be less than 0.`,
};

const ONE_SQUARE: Mistake = {
  cause: 'grown-from-one-square',
  title: 'Pieces grow from only one of their squares',
  message: `You add squares beside only one square of each piece, so some pieces are never built. ${EVERY_WAY}`,
  traps: ['early-return'],
};

/** By their places in `neighbors`: right, left, up and down. */
const SIDES = ['02', '03', '12', '13', '012', '013', '023', '123'];
const towards =
  (sides: string): Growth =>
  (cells) =>
    cells.flatMap((cell) => neighbors(cell).filter((_, side) => sides.includes(String(side))));

/** The orders in which a player may keep a piece's squares. */
const ORDERS: readonly ((cell: Cell) => number)[] = [1, -1].flatMap((across) =>
  [1, -1].flatMap((up) => [({ x, y }: Cell) => across * x + 10 * up * y, ({ x, y }: Cell) => 10 * across * x + up * y]),
);

/** Whether one can walk over all its squares, stepping on each once. */
const isChain = remembering((shape: string) => {
  const walk = (from: Cell, left: readonly Cell[]): boolean => {
    const rest = left.filter((cell) => cell !== from);
    return rest.length === 0 || rest.some((cell) => has(neighbors(from), cell) && walk(cell, rest));
  };
  const cells = parseShape(shape);
  return cells.some((cell) => walk(cell, cells));
});

const chains = (size: number): string[] => namesOf(size).filter(isChain);
const childrenOf = remembering((name: string) => withoutHoles(unique(grownFrom(name, everywhere).map(nameOf))));

function hasNotch(shape: string): boolean {
  const cells = parseShape(shape);
  return everywhere(cells).some((gap) => !has(cells, gap) && neighbors(gap).filter((n) => has(cells, n)).length >= 3);
}

/** Whether every square can be reached from the first, by steps of which `isStep` takes the distances. */
function isJoined(shape: string, isStep: (across: number, up: number) => boolean): boolean {
  const cells = parseShape(shape);
  const found = new Set(cells.slice(0, 1));
  for (const { x, y } of found)
    for (const cell of cells) if (isStep(Math.abs(cell.x - x), Math.abs(cell.y - y))) found.add(cell);
  return found.size === cells.length;
}

const isSide = (across: number, up: number): boolean => across + up === 1;

const OPEN_GAP: Mistake = {
  cause: 'open-gap-taken-for-hole',
  title: 'A gap that is open counts as a hole',
  message: `You leave out pieces whose gap is open on one side or more, such as "###/#.#". ${HOLE}`,
};

/** A base case may be right, though every other size is off. */
function offBy(squares: number, mistake: Mistake): MistakenSolver {
  return shapeSolver(
    mistake,
    (size) => (size === 1 ? ['#'] : [line(size + squares)]),
    (answer, size) =>
      (size === 1 && answer.every((shape) => shape === '#')) ||
      (answer.length > 0 && answer.every((shape) => sizeOf(shape) === size + squares)),
  );
}

export const growthSolvers: readonly MistakenSolver[] = [
  ...SIDES.map((sides) => finding(FEW_DIRECTIONS, growing(towards(sides)))),
  finding(
    FEW_DIRECTIONS,
    growing(towards('02'), (shape) => shape),
  ),
  ...[1, -1].map((up) =>
    finding(
      FEW_DIRECTIONS,
      growing((cells) => {
        const edge = Math.min(...cells.map(({ y }) => up * y));
        return everywhere(cells).filter(({ x, y }) => x >= 0 && up * y >= edge);
      }),
    ),
  ),
  ...ORDERS.map((order) =>
    finding(
      ONE_SQUARE,
      growing((cells) => everywhere(cells.toSorted((a, b) => order(a) - order(b)).slice(0, 1))),
    ),
  ),
  shapeSolver(
    {
      cause: 'only-chains',
      title: 'Only pieces that are one chain of squares are built',
      message: `You build only pieces that can be drawn in one stroke, and never one that branches, such as "###/.#.". ${EVERY_WAY}`,
      isLoose: true,
    },
    chains,
    (answer, size) => {
      const names = withoutHoles(answer).map(nameOf);
      const isSeveral = names.length >= Math.min(size - 1, 2) && unique(names).length === names.length;
      return isSeveral && names.every((name) => chains(size).includes(name));
    },
  ),
  shapeSolver(
    {
      cause: 'one-piece-grown',
      title: 'Only one of the smaller pieces is grown',
      message:
        'All your pieces come from a single piece that is one square smaller. Every smaller piece has to be grown, and what comes of each has to be kept.',
      traps: ['early-return'],
    },
    (size) => (size === 1 ? ['#'] : childrenOf(line(size - 1))),
    (answer, size) => (size === 1 ? [['#']] : namesOf(size - 1).map(childrenOf)).some((all) => arePieces(answer, all)),
  ),
  shapeSolver(
    {
      cause: 'one-piece-only',
      title: 'Only one piece of each size',
      message: 'You return a single piece, whatever the size. The list has to have every piece of that size.',
      traps: ['early-return'],
      needs: 3,
      isLoose: true,
    },
    (size) => [line(size)],
    (answer, size) => answer.length === 1 && namesOf(size).includes(nameOf(at(answer, 0))),
  ),
  shapeSolver(
    {
      cause: 'corners-join',
      title: 'Squares that touch at a corner count as joined',
      message:
        'You join squares that touch only at a corner. Squares have to share a side, so a square has four neighbors, and none is diagonal.',
    },
    (size) => [...namesOf(size), ...(size > 1 ? [`${line(size - 1)}./${'.'.repeat(size - 1)}#`] : [])],
    (answer, size) =>
      answer.every((shape) => sizeOf(shape) === size && isJoined(shape, (across, up) => across <= 1 && up <= 1)) &&
      (size === 1 || answer.some((shape) => !isJoined(shape, isSide))),
  ),
  shapeSolver(
    {
      cause: 'holes-kept',
      title: 'The piece with a hole is kept',
      message: `You find all the right pieces, but keep the one with a hole too. ${HOLE} Leave that piece out.`,
      needs: 1,
    },
    (size) => [...namesOf(size), ...(size === sizeOf(HOLED) ? [HOLED] : [])],
    (answer, size) => arePieces(answer, namesOf(size)) && answer.length <= namesOf(size).length + 1,
  ),
  finding(OPEN_GAP, (size) => namesOf(size).filter((name) => !hasNotch(name))),
  finding(
    OPEN_GAP,
    growing(everywhere, (shape) => (hasNotch(shape) ? [] : nameOf(shape))),
  ),
  finding(OPEN_GAP, (size) => namesOf(size).filter((name) => !name.includes('.'))),
  offBy(1, {
    cause: 'one-square-too-many',
    title: 'Pieces have one square too many',
    message: `Your pieces have one square too many. ${EXACTLY} The square that you start from counts as one of them.`,
  }),
  offBy(-1, {
    cause: 'one-square-too-few',
    title: 'Pieces have one square too few',
    message: `Your pieces have one square too few. ${EXACTLY} Count how many times you add a square.`,
  }),
  shapeSolver(
    {
      cause: 'smaller-pieces-listed',
      title: 'Smaller pieces are listed too',
      message: `You list the right pieces, and smaller pieces too. ${EXACTLY} Leave out the pieces that you grew them from, and never add a square that a piece already has.`,
      traps: ['kept-collection', 'mutable-default', 'object-identity', 'key-without-equals'],
    },
    (size) => [...namesOf(size), ...(size > 1 ? namesOf(size - 1) : [])],
    (answer, size) => {
      const names = unique(withoutHoles(answer).map(nameOf));
      const smaller = size > 2 ? namesOf(size - 1) : [];
      const large = names.filter((name) => sizeOf(name) >= size);
      return sameItems(large, namesOf(size)) && smaller.every((name) => names.includes(name));
    },
  ),
  // A piece that was given a square twice is too small too, but it is never blank, and never falls apart.
  textSolver(
    {
      cause: 'squares-lost',
      title: 'Squares go missing when a shape is written',
      message:
        'Squares go missing from your shapes, so that some are blank or fall apart. The text has to show every square, even one whose x or y is below 0, as happens after a turn.',
      needs: 5,
      isLoose: true,
    },
    (size) => [size === 1 ? '#' : '.'],
    (answer, size) =>
      answer.every((text) => /^[#./]*$/.test(text) && sizeOf(text) <= size) &&
      (size < 5 || answer.some((text) => sizeOf(text) < size && (sizeOf(text) === 0 || !isJoined(text, isSide)))),
  ),
  ...[2, 4].map((least) =>
    finding(
      {
        cause: 'small-sizes-empty',
        title: 'No pieces for the smallest sizes',
        message:
          'You return no pieces when the size is very small, though the larger sizes are right. Every size from 1 has pieces: a single square is one.',
        needs: 1,
      },
      (size) => (size < least ? [] : namesOf(size)),
    ),
  ),
];
