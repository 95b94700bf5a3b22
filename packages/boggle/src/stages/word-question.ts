import { at, PASS, plural, quote, type QuestionCase, type Verdict } from '@ludus/core';
import { findPath, touches, type Board } from '../board.js';
import { drawBoard } from '../draw.js';
import { formatCell } from '../notation.js';
import type { Cell } from '../types.js';

export const FOLLOW_THE_PATH =
  'Follow the right path by hand, and print each cube that your search tries. At which step do they part?';

export function wordQuestion(board: Board, word: string): QuestionCase {
  const expected = findPath(board, word);
  return {
    kind: 'question',
    question: 'findWord',
    args: [board, word],
    title: `a path for ${quote(word)} on a ${board.length}x${at(board, 0).length} board`,
    size: 10 * board.flat().length + word.length,
    expected,
    formatAnswer: (path: Cell[]) => path.map(formatCell).join(' ') || 'an empty list',
    draw: (path: Cell[] = []) =>
      `${drawBoard(board, path)}\nCells are row,column.${path.length > 0 ? ' Brackets number the steps of your path.' : ''}`,
    judge(path: Cell[]) {
      if (path.length > 0) return judgePath(board, word, path, expected.length > 0);
      return expected.length === 0
        ? PASS
        : wrong('path-exists', `You returned an empty list, but ${quote(word)} is on the board.`, FOLLOW_THE_PATH);
    },
  };
}

function wrong(code: string, message: string, hint: string): Verdict {
  return { passed: false, code, message, hint };
}

function spelling(board: Board, path: readonly Cell[]): string {
  return path.map(({ row, column }) => board[row]?.[column] ?? '?').join('');
}

function judgePath(board: Board, word: string, path: readonly Cell[], exists: boolean): Verdict {
  const spelled = spelling(board, path);
  const swapped = path.map(({ row, column }) => ({ row: column, column: row }));
  if (spelled !== word && spelling(board, swapped) === word)
    return wrong(
      'swapped',
      'Your path would spell the word if its rows and columns were swapped.',
      'A cell is its row, counted from the top, and then its column.',
    );
  const none = exists ? '' : ' This word has no path, so the answer is an empty list.';
  for (const [step, cell] of path.entries()) {
    const name = formatCell(cell);
    const before = path[step - 1];
    if (board[cell.row]?.[cell.column] === undefined) {
      const hint = 'Rows and columns count from 0, and the edges do not wrap.';
      return wrong('off-board', `Your path has ${name}, which is off the board.${none}`, hint);
    }
    if (path.slice(0, step).some((other) => formatCell(other) === name)) {
      const hint = 'A path uses each cube at most once.';
      return wrong('reused', `Your path uses the cube at ${name} twice.${none}`, hint);
    }
    if (before && !touches(before, cell)) {
      const hint = 'A step changes the row and the column by at most 1. The edges do not wrap.';
      return wrong(
        'not-adjacent',
        `Your path goes from ${formatCell(before)} to ${name}, which do not touch.${none}`,
        hint,
      );
    }
  }
  if (spelled === word) return PASS;
  if (spelling(board, path.toReversed()) === word)
    return wrong('reversed', 'Your path is backwards.', 'The cube with the first letter comes first.');
  return wrong(
    'wrong-letters',
    `Your path of ${plural(path.length, 'cube')} spells ${quote(spelled)}, not ${quote(word)}.${none}`,
    `A path has every cube of the word, in order, and no others.${spelled.includes('qu') ? ' The Qu cube always spells both its letters.' : ''}`,
  );
}
