import type { SetUpTool } from '@ludus/core';
import { formatCell } from '../notation.js';
import { cubesOf } from './spots.js';

const LONGEST_WORD = 20;

const spots = ([board]: readonly unknown[]): string[] => cubesOf(board as string[][]).map(formatCell);
const faceAt = (args: readonly unknown[], spot: string): string =>
  (args[0] as string[][]).flat()[spots(args).indexOf(spot)] ?? '';

const findWord: readonly SetUpTool[] = [
  {
    label: 'New word',
    hint: 'Pick the cube that a new word starts with.',
    spots,
    apply: (args, spot) => args.with(1, faceAt(args, spot)),
  },
  {
    label: 'Add',
    hint: 'Pick any cube to add its letter to the word.',
    spots,
    apply(args, spot) {
      const word = `${args[1] as string}${faceAt(args, spot)}`;
      return word.length > LONGEST_WORD ? `A word has at most ${LONGEST_WORD} letters.` : args.with(1, word);
    },
  },
  {
    label: 'Cubes',
    hint: 'Choose a letter, and pick a cube to put it on.',
    choices: [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => (letter === 'q' ? 'qu' : letter)),
    spots,
    apply: (args, spot, letter) =>
      args.with(
        0,
        (args[0] as string[][]).map((faces, row) =>
          faces.map((face, column) => (formatCell({ row, column }) === spot ? letter : face)),
        ),
      ),
  },
];

export const setUp = { findWord };
