import { accept, integerOption, parsedOption, quote, refuse, type Checked, type OptionSchemas } from '@ludus/core';
import { PIECE_COUNT, PIECE_SIZES } from './pieces.js';

export interface Options {
  mix: readonly number[];
  pieces: readonly number[] | undefined;
  maxRows: number;
  maxTicks: number | undefined;
}

function parseMix(text: string): Checked<number[]> {
  const shares = text.split('/').map((part) => (/^\d+(\.\d+)?$/.test(part.trim()) ? Number(part) : NaN));
  if (shares.length !== PIECE_SIZES.length || shares.some(Number.isNaN))
    return refuse('bad-option', `${quote(text)} is not four percentages joined by "/", such as 90/6/3/1.`);
  const total = Number(shares.reduce((sum, share) => sum + share).toFixed(6));
  return total === 100 ? accept(shares) : refuse('bad-option', `${quote(text)} adds up to ${total}, not to 100.`);
}

function parsePieces(text: string): Checked<number[]> {
  const parts = text.split('/').map((part) => part.trim());
  const bad = parts.findIndex((part) => !/^\d+$/.test(part) || Number(part) >= PIECE_COUNT);
  if (bad < 0) return accept(parts.map(Number));
  const expected = `a piece id from 0 to ${PIECE_COUNT - 1}. Join the ids with "/", as in 0/2/2/5`;
  return refuse('bad-option', `item ${bad + 1}, ${quote(parts[bad])}, is not ${expected}.`);
}

export const options: OptionSchemas<Options> = {
  mix: parsedOption('The percentages of pieces with 4, 5, 6 and 7 squares.', parseMix, '90/6/3/1'),
  pieces: parsedOption('The ids of the pieces that start the sequence, such as 0/2/2/5.', parsePieces),
  maxRows: integerOption('A game for one player ends when it has cleared so many rows.', 1, 100_000, 5000),
  maxTicks: integerOption(
    'The game ends after so many ticks. Default: 30000 for two players, no limit for one.',
    1,
    1_000_000,
  ),
};
