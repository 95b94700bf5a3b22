import { accept, at, PASS, plural, quote, refuse, shorten, stageDefaults } from '@ludus/core';
import type { QuestionCase, QuestionMaker, Stage, Verdict } from '@ludus/core';
import type { Tetris } from '../game-types.js';
import { formatShape, parseShape } from '../notation.js';
import { canonical, hasHole, isWellWritten, regionSize, shapesOf } from '../pieces.js';

const LARGEST = 7;

export const getStartedStage: Stage<Tetris> = {
  id: 'get-started',
  title: 'Get started',
  goal: 'Generate every piece of a given size.',
  unit: 'answers right',
  defaults: stageDefaults({ cases: LARGEST }),
  makeCase: ({ index }) => piecesQuestion((index % LARGEST) + 1),
};

export const questionMakers: Readonly<Record<string, QuestionMaker>> = {
  pieces: {
    make: (size: number) =>
      size >= 1 && size <= LARGEST
        ? accept(piecesQuestion(size))
        : refuse('bad-size', `A piece has from 1 to ${LARGEST} squares, not ${size}.`),
  },
};

function piecesQuestion(size: number): QuestionCase {
  return {
    kind: 'question',
    question: 'pieces',
    args: [size],
    title: `the pieces of ${plural(size, 'square')}`,
    size,
    expected: shapesOf(size),
    formatAnswer: (answer) => shorten((answer as string[]).join(' '), 300) || 'an empty list',
    draw: (answer) =>
      drawShapes((answer ? findMistake(size, answer as string[])?.shapes : undefined) ?? shapesOf(size).slice(0, 7)),
    judge: (answer) => findMistake(size, answer as string[])?.verdict ?? PASS,
  };
}

/** Side by side. */
function drawShapes(shapes: readonly string[]): string {
  const grids = shapes.map((shape) => shape.split('/').map((row) => [...row].join(' ')));
  const height = Math.max(0, ...grids.map((grid) => grid.length));
  const line = (y: number): string => grids.map((grid) => (grid[y] ?? '').padEnd(at(grid, 0).length + 4)).join('');
  return Array.from({ length: height }, (_, y) => line(y).trimEnd()).join('\n');
}

interface Mistake {
  readonly verdict: Verdict;
  /** The shapes that the verdict speaks of. */
  readonly shapes: readonly string[];
}

function mistake(code: string, message: string, hint: string, ...shapes: string[]): Mistake {
  return { verdict: { passed: false, code, message, hint }, shapes };
}

function findMistake(size: number, answer: readonly string[]): Mistake | undefined {
  const seen = new Map<string, string>();
  for (const shape of answer) {
    const flaw = findFlaw(size, shape);
    if (flaw) return flaw;
    const twin = seen.get(canonical(shape));
    if (twin !== undefined) {
      const message =
        twin === shape ? `You list ${shape} twice.` : `${twin} and ${shape} are the same piece, turned or shifted.`;
      const hint = 'List each piece once, in any one of its rotations.';
      return mistake('same-piece-twice', message, hint, twin, shape);
    }
    seen.set(canonical(shape), shape);
  }

  const missing = shapesOf(size).filter((shape) => !seen.has(shape));
  const [first] = missing;
  if (first === undefined) return undefined;
  const message = `You have ${seen.size} of the ${plural(seen.size + missing.length, 'piece')}. One that you lack is ${first}.`;
  const mirror = (shape: string): string => canonical(shape.split('/').reverse().join('/'));
  if (missing.every((shape) => seen.has(mirror(shape)))) {
    const hint = 'A piece can be turned, but not flipped over. A shape and its mirror image are two pieces.';
    return mistake('mirror-missing', `${message} You do have its mirror image.`, hint, first, mirror(first));
  }
  const hint =
    'Take one square off that piece. Do you have the smaller piece? If so, follow what your code makes of it.';
  return mistake('piece-missing', message, hint, first);
}

function findFlaw(size: number, shape: string): Mistake | undefined {
  const rows = shape.split('/');
  if (!isWellWritten(shape)) {
    const hint =
      'Write "#" for a square and "." for a gap, make every row the same length, and put "/" between rows: "###/.#.".';
    return mistake('bad-shape', `${quote(shape)} is not a shape.`, hint);
  }
  const cells = parseShape(shape);
  if (cells.length !== size) {
    const hint = 'Every shape has to have exactly as many squares as size says.';
    return mistake('wrong-size', `${shape} has ${plural(cells.length, 'square')}, not ${size}.`, hint, shape);
  }
  if (regionSize(rows.toReversed(), at(cells, 0)) < size)
    return mistake(
      'not-joined',
      `${shape} falls apart.`,
      'Squares have to share a side. A corner is not enough.',
      shape,
    );
  if (hasHole(formatShape(cells))) {
    const hint = 'Leave out a piece that shuts in a gap on all four sides, even if a corner is open.';
    return mistake('has-hole', `${shape} has a hole.`, hint, shape);
  }
  return undefined;
}
