import { choiceOption, integerOption, parsedOption, type OptionSchemas } from '@ludus/core';
import { parseBoard, parseSize, type Board, type CubeSet, type Size } from './board.js';

export interface Options {
  readonly board: Board | undefined;
  readonly cubes: CubeSet;
  readonly size: Size | undefined;
  readonly round: 'official' | 'stanford';
  readonly scoring: 'official' | 'stanford';
  readonly minLength: number | undefined;
  readonly minWords: number;
  readonly maxWords: number | undefined;
  readonly lookups: number | undefined;
  readonly wordFile: 'auto' | 'given' | 'withheld';
  readonly seconds: number;
}

export const options: OptionSchemas<Options> = {
  board: parsedOption('A board in place of a deal, row by row: keuh/iecc/usxs/grtj. q is the Qu cube.', parseBoard),
  cubes: choiceOption('The cubes to deal: new or classic (4x4), or big (5x5).', ['new', 'classic', 'big']),
  size: parsedOption('The rows and columns to deal, such as 3x6. Default: what the cubes fill.', parseSize),
  round: choiceOption(
    'official: secret lists, and shared words cancel. stanford: seats go in turn, and the first to claim a word has it.',
    ['official', 'stanford'],
  ),
  scoring: choiceOption('official: 1, 1, 2, 3, 5, 11 points from three letters up. stanford: letters minus 3.', [
    'official',
    'stanford',
  ]),
  minLength: integerOption('The fewest letters in a word. Default: 3, or 4 with big cubes or stanford scoring.', 3, 20),
  minWords: integerOption('Deals again until the board has this many words.', 0, 10_000, 0),
  maxWords: integerOption('How many words of a list count. Default: no cap.', 1, 100_000),
  lookups: integerOption('How often a player may call contains and isPrefix. Default: no cap.', 0, 1_000_000_000),
  wordFile: choiceOption(
    'Whether players get lexicon.words(): given, withheld, or auto, which withholds it when lookups is 1 or more.',
    ['auto', 'given', 'withheld'],
  ),
  seconds: integerOption('How long people have to find words. It does not apply to programs.', 1, 3600, 180),
};

export function minLengthOf({ minLength, cubes, scoring }: Options): number {
  return minLength ?? (cubes === 'big' || scoring === 'stanford' ? 4 : 3);
}
