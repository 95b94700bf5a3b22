import type { Picture, SpotMeaning, Spots } from '@ludus/core';
import { formatCell } from '../notation.js';
import type { Cell } from '../types.js';
import type { View } from '../view-types.js';

type Board = View['board'];

/** On a board of few letters, a word has more paths than could be tried. */
const MOST_TRIES = 5000;
/** Names for what is not spelled from its first cube, or is no word at all. */
const NOT_WORDS =
  /rest|remain|suffix|tail|left|vowel|consonant|alphabet|face|cube|char|^letter$|name|kind|mode|round|scoring/;

export function cubesOf(board: Board): Cell[] {
  return board.flatMap((faces, row) => faces.map((_, column) => ({ row, column })));
}

export function spots(picture: Picture<View>): Spots {
  const board = picture.kind === 'match' ? picture.view.board : (picture.args[0] as Board);
  // The path of the word that is asked for is the answer, and not something that the player has found.
  const isAsked = (value: string, name: string): boolean =>
    picture.kind === 'question' && name === 'word' && value === picture.args[1];
  return {
    rows: board.length,
    columns: board[0]?.length ?? 0,
    hasDiagonals: true,
    read: (value, name) =>
      typeof value === 'string' && /^[a-z]{2,}$/i.test(value) && !NOT_WORDS.test(name) && !isAsked(value, name)
        ? meaningOf(board, value.toLowerCase())
        : undefined,
  };
}

/** Of several paths, nothing says which one the player is on. So their cubes are lit, with no line. */
function meaningOf(board: Board, word: string): SpotMeaning | undefined {
  const paths = pathsOf(board, word);
  if (paths.length === 0) return undefined;
  return { spots: [...new Set(paths.flat().map(formatCell))], isPath: paths.length === 1 };
}

function pathsOf(board: Board, word: string): Cell[][] {
  const cubes = cubesOf(board);
  let tries = 0;
  const carryOn = (path: Cell[], rest: string): Cell[][] => {
    if (rest === '') return [path];
    if (++tries > MOST_TRIES) return [];
    const last = path.at(-1);
    return cubes.flatMap((cube) => {
      const face = board[cube.row]?.[cube.column] ?? '';
      const isNear = !last || (Math.abs(last.row - cube.row) <= 1 && Math.abs(last.column - cube.column) <= 1);
      return isNear && rest.startsWith(face) && !path.includes(cube)
        ? carryOn([...path, cube], rest.slice(face.length))
        : [];
    });
  };
  const paths = carryOn([], word);
  return tries > MOST_TRIES ? [] : paths;
}
