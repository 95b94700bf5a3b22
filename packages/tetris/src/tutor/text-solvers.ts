// The right pieces, wrongly written.
import type { Mistake, MistakenSolver } from '@ludus/core';
import { arePieces, namesOf, sizeOf } from './shape-lists.js';
import { textSolver } from './solver.js';

type Rewrite = (text: string) => string;

const FORM = 'Write "#" for a square, "." for a gap, and "/" between rows, with nothing else: a T is "###/.#.".';
/** More than any shape of seven squares needs, so that a huge answer is not worked on. */
const LONGEST = 100;

/** One of `mends` makes the answer right. */
function written(mistake: Mistake, write: Rewrite, ...mends: Rewrite[]): MistakenSolver {
  return textSolver(
    mistake,
    (size) => namesOf(size).map(write),
    (answer, size) =>
      answer.every(({ length }) => length <= LONGEST) &&
      mends.some((mend) => arePieces(answer.map(mend), namesOf(size))),
  );
}

function padded(text: string): string {
  const rows = text.split('/');
  return rows.map((row) => row && row.padEnd(Math.max(...rows.map(({ length }) => length)), '.')).join('/');
}

const exchanged: Rewrite = (text) => text.replace(/[#.]/g, (mark) => (mark === '#' ? '.' : '#'));

export const textSolvers: readonly MistakenSolver[] = [
  written(
    {
      cause: 'stray-slash',
      title: 'A "/" before the first row or after the last',
      message: 'Your pieces are right, but have a "/" at one end. It goes only between rows, as in "###/.#.".',
    },
    (shape) => `${shape}/`,
    (text) => text.replace(/^\/|\/$/g, ''),
  ),
  written(
    {
      cause: 'wrong-separator',
      title: 'Rows are not joined by "/"',
      message: `Your pieces are right, but have something other than "/" between their rows. ${FORM}`,
    },
    (shape) => shape.replaceAll('/', '\n'),
    (text) => text.replace(/[\n,;|\\ ]+$/, '').replace(/[\n,;|\\ ]+/g, '/'),
  ),
  written(
    {
      cause: 'wrong-marks',
      title: 'Other marks than "#" and "."',
      message: `Your pieces are right, but are written with other marks. ${FORM}`,
    },
    (shape) => shape.replaceAll('#', 'X'),
    (text) => text.replace(/[Xx1*@O]/g, '#').replace(/[ 0_-]/g, '.'),
    exchanged,
  ),
  written(
    {
      cause: 'marks-separated',
      title: 'Commas or spaces between the marks',
      message: `Your pieces are right, but have commas, spaces or brackets among the marks of a row. ${FORM}`,
    },
    (shape) => shape.replace(/[#.](?=[#.])/g, '$&,'),
    (text) => text.replace(/[, '"[\]]/g, ''),
  ),
  written(
    {
      cause: 'short-rows',
      title: 'Gaps at the end of a row are left out',
      message:
        'Your pieces are right, but a row stops at its last square. All rows of a shape are equally long, so fill each up with ".", as in "###/#..".',
    },
    (shape) => shape.replace(/\.+(?=\/|$)/g, ''),
    padded,
  ),
  textSolver(
    {
      cause: 'rows-run-together',
      title: 'Nothing between the rows',
      message: `You write the rows of a shape with nothing between them. ${FORM}`,
    },
    (size) => namesOf(size).map((shape) => shape.replaceAll('/', '')),
    (answer, size) =>
      answer.every((text) => /^[#.]+$/.test(text) && sizeOf(text) === size) &&
      (size < 3 || answer.some((text) => text.includes('.'))),
  ),
];
