// Sequences that call for a rule which random games seldom do. The opponent's well is checked too, so the rule comes up
// however the student plays. Each lets a row be cleared within a few pieces, after which a weak player may lose freely.
import { at, readOptions, unwrap, type OptionText, type RuleCase } from '@ludus/core';
import { options } from '../options.js';
import { allPieces, PIECE_SIZES } from '../pieces.js';

interface SetSequence {
  readonly title: string;
  readonly rule: string;
  readonly seat: number;
  readonly pieces: readonly number[];
  readonly maxTicks: number;
}

const SQUARE = 5;
const LEAVING_ROWS_APART = [4, 4, 1, 1, 5, 4, 4, 5, 5, 4, 5, 4, 5, 4];

const SEQUENCES: readonly SetSequence[] = [
  {
    title: 'two received rows cleared by one piece',
    rule: 'Each received row that is cleared comes off receivedRows, and counts in rowsCleared.',
    seat: 0,
    pieces: Array<number>(20).fill(SQUARE),
    maxTicks: 60,
  },
  {
    title: 'two full rows that are not next to each other',
    rule: 'All full rows vanish together, wherever they are. A row between them stays, and moves down.',
    seat: 1,
    pieces: [...LEAVING_ROWS_APART, ...LEAVING_ROWS_APART],
    maxTicks: 84,
  },
  {
    title: 'pieces of six and seven squares',
    rule: 'A piece has 4 to 7 squares, and can be up to 7 wide or high.',
    seat: 0,
    pieces: [25, 0, 85, 279, 150, 84, 85, 200, 0, 0],
    maxTicks: 40,
  },
];

/** None asks for a longer game, or for a size of piece, than the course's own games have. */
export function ruleCases(text: OptionText): RuleCase[] {
  const { mix, maxTicks: longest = Infinity } = unwrap(readOptions(options, text));
  const sizes: readonly number[] = PIECE_SIZES.filter((_, index) => at(mix, index) > 0);
  return SEQUENCES.filter(
    ({ pieces, maxTicks }) => maxTicks <= longest && pieces.every((id) => sizes.includes(at(allPieces(), id).size)),
  ).map(({ pieces, maxTicks, ...rest }) => ({
    ...rest,
    players: 2,
    options: { pieces: pieces.join('/'), maxTicks: String(maxTicks) },
  }));
}
