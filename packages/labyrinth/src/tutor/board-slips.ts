// Ways to shift the tiles wrongly.
import { at, listOf, type Mistake } from '@ludus/core';
import { cellOf, placeOf, PLACES, SPARE, type Maze } from '../maze.js';
import { entryOf, reverseOf, shifted, type Entry } from '../shifts.js';
import { SIDES, turnedTo, type Piece } from '../tiles.js';
import type { Shift } from '../types.js';
import { RIGHT, slip, tableOf, type Parts, type Slip } from './table.js';

type Side = Shift['side'];

const ALL: readonly Side[] = ['top', 'right', 'bottom', 'left'];
/** Each side often has code of its own. The smaller sets come first, so that no more is said than was seen. */
export const SIDE_SETS: readonly (readonly Side[])[] = [
  ...ALL.map((side) => [side]),
  ['top', 'bottom'],
  ['left', 'right'],
  ['top', 'left'],
  ['bottom', 'right'],
  ALL,
];

export const fromSides = (sides: readonly Side[]): string =>
  sides.length === ALL.length ? 'In a shift,' : `In a shift from the ${listOf([...sides], 'or')},`;

/** A line as it is before a shift, starting where the spare goes in. */
interface Line {
  readonly tiles: readonly Piece[];
  readonly spare: Piece;
  /** The spare as the move has turned it. */
  readonly turned: Piece;
}

type Outcome = { readonly tiles?: readonly Piece[]; readonly spare?: Piece };

/** A shift that is right but for what `change` gives. */
function shifting(change: (line: Line) => Outcome, only = ALL): Pick<Parts, 'shift'> {
  return {
    shift(maze, entry, sides) {
      const next = Uint16Array.from(shifted(maze, entry, sides));
      if (!only.includes(entry.shift.side)) return next;
      const held = at(maze, SPARE);
      const tiles = entry.line.map((place) => at(maze, place));
      const outcome = change({ tiles, spare: held, turned: turnedTo(held, sides) });
      outcome.tiles?.forEach((piece, i) => (next[at(entry.line, i)] = piece));
      if (outcome.spare !== undefined) next[SPARE] = outcome.spare;
      return next;
    },
  };
}

/** It makes another shift than the move's, and takes the pawns along with that one or with the right one. */
function mistaking(other: (entry: Entry) => Entry): Partial<Parts>[] {
  const shift = (maze: Maze, entry: Entry, sides: number): Maze => shifted(maze, other(entry), sides);
  return [{ shift }, { shift, carry: (pawn, entry) => RIGHT.carry(pawn, other(entry)) }];
}

export const ACROSS = { top: 'left', left: 'top', bottom: 'right', right: 'bottom' } as const;
export const lineOf = ({ side }: Shift): 'row' | 'column' => (side === 'top' || side === 'bottom' ? 'column' : 'row');
const putting = ({ tiles }: Line, first: Piece): Outcome => ({ tiles: [first, ...tiles.slice(0, -1)] });
const NEW_SPARE = 'The new spare is the tile that falls out at the far end, with its treasure.';
const ALONG = 'Every tile of the line moves one cell along, and the last one falls out.';

function bySide(sides: readonly Side[]): Slip[] {
  const mistake = (cause: string, title: string, words: string): Mistake => ({
    cause,
    title,
    message: `${fromSides(sides)} ${words}`,
  });
  const wrong = (...changes: ((line: Line) => Outcome)[]): Partial<Parts>[] =>
    changes.map((change) => shifting(change, sides));
  const copies = ({ tiles, turned }: Line, piece: Piece): Piece[] => [turned, ...tiles.slice(1).fill(piece)];
  return [
    slip(
      mistake(
        'shifted-wrong-way',
        'A line is shifted the wrong way',
        'you move the line the wrong way. The side is where the spare goes in: top3 puts it on 0,3 and moves column 3 down, and right3 puts it on 3,6 and moves row 3 left.',
      ),
      ...mistaking((entry) => (sides.includes(entry.shift.side) ? reverseOf(entry) : entry)),
    ),
    slip(
      mistake(
        'tile-copied-along',
        'One tile is copied along the whole line',
        'you copy one tile all along the line. Each tile is overwritten before it has been moved on, so it has to be read first.',
      ),
      ...wrong(
        ...[(line: Line) => line.turned, (line: Line) => at(line.tiles, 0)].flatMap((copied) => [
          (line: Line) => ({ tiles: copies(line, copied(line)) }),
          (line: Line) => ({ tiles: copies(line, copied(line)), spare: copied(line) }),
        ]),
      ),
    ),
    slip(
      mistake(
        'line-one-short',
        'A shift misses one cell of its line',
        `you leave one cell of the line as it was, so your loop is one short. ${ALONG}`,
      ),
      ...wrong(
        ({ tiles, turned }) => ({ tiles: [turned, ...tiles.slice(0, -2), ...tiles.slice(-1)] }),
        ({ tiles, turned }) => ({ tiles: [turned, ...tiles.slice(0, -2), ...tiles.slice(-1)], spare: tiles.at(-2) }),
        ({ tiles, turned }) => ({ tiles: [turned, at(tiles, 1), ...tiles.slice(1, -1)] }),
      ),
    ),
    slip(
      mistake(
        'spare-from-wrong-end',
        'The new spare is taken from the wrong end',
        `you take the new spare from the end where the old one goes in. ${NEW_SPARE}`,
      ),
      ...wrong(({ tiles }) => ({ spare: tiles[0] })),
    ),
    slip(
      mistake(
        'spare-read-too-late',
        'The new spare is read after the shift',
        'you take the new spare from the last cell after the line has moved. It is the tile that was there before.',
      ),
      ...wrong(({ tiles }) => ({ spare: tiles.at(-2) })),
    ),
  ].flat();
}

const unmoved = ({ tiles }: Line): Outcome => ({ tiles });

export const BOARD_SLIPS: readonly Slip[] = [
  ...SIDE_SETS.map(bySide),
  slip(
    {
      cause: 'row-for-column',
      title: 'A row is shifted in place of a column',
      message:
        'You shift a row where it should be a column, and a column where it should be a row. From the top or bottom, the index is a column. From the left or right, it is a row.',
    },
    ...mistaking(({ shift }) => entryOf({ ...shift, side: ACROSS[shift.side] })),
  ),
  slip(
    {
      cause: 'side-not-recognised',
      title: 'Every shift is made from the same side',
      message:
        'You make every shift as if it came from the same side. Your tests of the side do not tell top, right, bottom and left apart.',
      traps: ['string-identity', 'always-true'],
    },
    ...ALL.flatMap((side) => mistaking(({ shift }) => entryOf({ ...shift, side }))),
  ),
  ...(['row', 'column'] as const).map((line) =>
    slip(
      {
        cause: 'one-kind-of-line',
        title: 'Only rows are shifted, or only columns',
        message: `You shift a ${line} whichever side the move names. Top and bottom shift a column, and left and right a row.`,
        traps: ['string-identity', 'always-true'],
      },
      ...mistaking(({ shift }) =>
        entryOf({ ...shift, side: lineOf(shift) === line ? shift.side : ACROSS[shift.side] }),
      ),
    ),
  ),
  slip(
    {
      cause: 'board-not-shifted',
      isKeptOnly: true,
      title: 'The board is never shifted',
      message:
        'Your board is the same after a shift as it was before. update() has to make the shift on the board that you keep, and not only on a copy.',
      traps: ['discarded-result', 'missing-global', 'string-identity'],
    },
    shifting(unmoved),
    { shift: (maze) => maze },
    { shift: (maze) => maze, carry: (pawn) => pawn },
  ),
  slip(
    {
      cause: 'line-not-moved',
      title: 'The spare replaces one tile, and the rest stay',
      message: `You put the spare in, but leave the rest of the line where it was. ${ALONG}`,
    },
    shifting(({ turned, tiles }) => ({ tiles: tiles.with(0, turned) })),
    shifting(({ turned, tiles }) => ({ tiles: tiles.with(0, turned), spare: tiles[0] })),
  ),
  slip(
    {
      cause: 'spare-not-swapped',
      title: 'The spare is never replaced',
      message: `You keep the old spare after it has gone in. ${NEW_SPARE}`,
      traps: ['missing-global', 'discarded-result'],
    },
    shifting(({ spare }) => ({ spare })),
  ),
  slip(
    {
      cause: 'spare-not-turned',
      title: 'The spare goes in unturned',
      message:
        "You put the spare in without turning it. The tile that goes in has the move's openings, and the spare's treasure.",
    },
    shifting((line) => putting(line, line.spare)),
  ),
  slip(
    {
      cause: 'fallen-tile-goes-in',
      title: 'The tile that falls out goes back in',
      message:
        'You put the tile that falls out back in at the other end. It is the old spare that goes in, and the fallen tile becomes the spare only after that.',
    },
    shifting((line) => putting(line, at(line.tiles, 6))),
    shifting((line) => ({ ...putting(line, at(line.tiles, 6)), spare: line.spare })),
    shifting((line) => putting(line, turnedTo(at(line.tiles, 6), line.turned & SIDES))),
  ),
  slip(
    {
      cause: 'spare-loses-treasure',
      title: "The spare's treasure is lost",
      message:
        "You lose the treasure of a tile that goes off the board or comes back in. A treasure stays on its tile, so the tile that goes in has the move's openings and the spare's treasure.",
    },
    shifting((line) => putting(line, line.turned & SIDES)),
    shifting(({ tiles }) => ({ spare: at(tiles, 6) & SIDES })),
  ),
  slip(
    {
      cause: 'treasures-stay-behind',
      title: 'Treasures do not move with their tiles',
      message:
        'You shift the tiles, but leave their treasures on the old cells. A treasure goes wherever its tile goes.',
    },
    {
      shift: (maze, entry, sides) =>
        shifted(maze, entry, sides).map((piece, i) => turnedTo(at(maze, i), piece & SIDES)),
    },
  ),
  slip(
    {
      cause: 'shifted-twice',
      title: 'Each shift is made twice',
      message: 'You make a shift twice. Make it once, when update() tells you of it, and try moves only on a copy.',
    },
    { shift: (maze, entry, sides) => shifted(shifted(maze, entry, sides), entry, sides) },
  ),
  slip(
    {
      cause: 'board-kept-column-first',
      title: 'The board is kept column first',
      message: 'Your board has its rows and columns swapped. It is a list of rows, so the row comes first.',
    },
    {
      start(state) {
        const flipped = PLACES.map(cellOf).map(({ row, column }) => placeOf({ row: column, column: row }));
        return { ...tableOf(state), maze: Uint16Array.from([...flipped, SPARE], (place) => at(state.maze, place)) };
      },
    },
  ),
].flat();
