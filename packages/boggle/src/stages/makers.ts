import { accept, quote, refuse, type QuestionMaker } from '@ludus/core';
import { parseBoard, type Board } from '../board.js';
import { formatBoard } from '../notation.js';
import { wordQuestion } from './word-question.js';

export const questionMakers: Readonly<Record<string, QuestionMaker>> = {
  findWord: {
    notation: { board: parseBoard },
    make(board: Board, word: string) {
      const odd = board.flat().find((face) => !/^([a-pr-z]|qu)$/.test(face));
      if (odd !== undefined) return refuse('bad-board', `${quote(odd)} is not a cube: one small letter, or "qu".`);
      const read = parseBoard(formatBoard(board));
      if (!read.ok) return read;
      if (!/^[a-z]{1,20}$/.test(word)) return refuse('bad-word', `${quote(word)} should be 1 to 20 small letters.`);
      return accept(wordQuestion(read.value, word));
    },
  },
};
