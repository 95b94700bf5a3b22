// Wrong pictures of the piece, the move or the well, under which moves that look senseless are good ones.
import { at, type Mistake } from '@ludus/core';
import { formatShape, parseShape, WIDTH } from '../notation.js';
import type { Cell } from '../types.js';
import { fits, parseRow, type Form, type Rows } from '../well.js';
import type { Belief } from './belief.js';
import { EMPTY_WELL, updated, type Steps } from './bookkeeping.js';
import type { Choice } from './choices.js';
import { surfaceOf } from './ratings.js';
import { emptied, ROWS_EMPTIED, ROWS_KEPT } from './clearing-trackers.js';

export interface Misreading extends Mistake {
  readonly belief: Belief;
  /** It would show in `position`, so a right one rules it out. */
  readonly isTracked?: boolean;
}

const QUEUE =
  'When your own piece locks, the old next piece becomes the current one, and update.next is the one after that.';
const DROP = 'A piece comes from above, and stops as soon as any one of its squares would run into something.';
const COLUMN = "A move's column is that of the piece's leftmost square after turning, counted from 0.";
const ONE_TURN = 'One clockwise turn of "###/#.." gives "##/.#/.#".';

const ways = (mistake: Mistake, ...beliefs: Belief[]): Misreading[] =>
  beliefs.map((belief) => ({ ...mistake, belief }));

/** `place` is the piece's place in the sequence, from 0. */
const taking = (instead: (place: number) => number): Belief => ({
  piece: ({ state, side }) => state.sequence(instead(side.entered - 1)),
});

/** It goes on to the next piece on the updates of the seats that `counts` picks. */
const following = (counts: (seat: number, me: number) => boolean): Belief => ({
  piece({ state, seat: me, heard }) {
    const told = heard().flatMap(({ seat, next }) => (counts(seat, me) ? next : []));
    return at([state.sequence(0), state.sequence(1), ...told], told.length);
  },
});

function moved(move: (cell: Cell) => Cell): (form: Form) => Form {
  const known = new WeakMap<Form, Form>();
  return (form) => {
    let changed = known.get(form);
    if (!changed) {
      const shape = formatShape(parseShape(form.shape).map(move));
      const lines = shape.split('/').reverse();
      known.set(form, (changed = { ...form, shape, width: at(lines, 0).length, rows: lines.map(parseRow) }));
    }
    return changed;
  };
}

const upsideDown = moved(({ x, y }) => ({ x, y: -y }));
const mirrored = moved(({ x, y }) => ({ x: -x, y }));
const swapped = moved(({ x, y }) => ({ x: y, y: x }));
const swappedBack = moved(({ x, y }) => ({ x: -y, y: -x }));
const turned = (forms: readonly Form[], turns: number): Form => at(forms, (turns + 4) % 4);

/** A shape that is flipped before it is turned seems to turn the other way. */
const flipping = (flip: (form: Form) => Form): Belief[] =>
  [1, -1].map((way) => ({ form: (forms, rotation) => flip(turned(forms, way * rotation)) }));

/** A well that is kept so cannot last, so there is no need to follow a long game to its end. */
const LONGEST_FOLLOWED = 150;

function keeping(mistake: Mistake, wrong: Partial<Steps>): Misreading {
  const rows = ({ seat, heard, side }: Choice): Rows => {
    if (side.rowsCleared === 0) return side.rows;
    const own = heard().filter((update) => update.seat === seat);
    return own
      .slice(0, LONGEST_FOLLOWED)
      .reduce((well, update) => updated(well, update, wrong), EMPTY_WELL)
      .rows.map(parseRow);
  };
  return { ...mistake, belief: { rows }, isTracked: true };
}

function lowestRoom(rows: Rows, form: Form, x: number): number {
  let y = 0;
  while (!fits(rows, form, x, y)) y++;
  return y;
}

const PIECES: readonly Misreading[] = [
  ...ways(
    {
      cause: 'one-piece-ahead',
      title: 'It plays one piece ahead',
      message: `You choose each move for the next piece, and not for the current one that is falling. ${QUEUE}`,
    },
    taking((place) => place + 1),
    taking((place) => place && place + 1),
  ),
  ...ways(
    {
      cause: 'one-piece-behind',
      title: 'It plays one piece behind',
      message: `You choose each move for the piece before, which has already locked. ${QUEUE}`,
    },
    taking((place) => Math.max(0, place - 1)),
  ),
  ...ways(
    {
      cause: 'piece-never-changes',
      title: 'It always plays the first piece',
      message: `You choose every move for the first piece of the game, whichever piece is falling. ${QUEUE}`,
      traps: ['missing-global'],
    },
    taking(() => 0),
  ),
  ...ways(
    {
      cause: 'next-never-changes',
      title: 'The next piece is never renewed',
      message: `From your second move on, you choose every move for the second piece of the game. ${QUEUE}`,
      traps: ['missing-global'],
    },
    taking((place) => Math.min(1, place)),
  ),
  ...ways(
    {
      cause: 'pieces-alternate',
      title: 'The first two pieces are played in turn',
      message: `You choose your moves for the first two pieces of the game, in turn. ${QUEUE}`,
    },
    taking((place) => place % 2),
  ),
  ...ways(
    {
      cause: 'others-piece',
      title: "It goes on to the next piece on the opponent's update",
      message:
        "You go on to the next piece when your opponent's piece locks, so you choose moves for the wrong piece. Your own pieces change only when update.seat is your seat.",
    },
    following(() => true),
    following((seat) => seat === 0),
  ),
];

const SHAPES: readonly Misreading[] = [
  ...ways(
    {
      cause: 'turned-anticlockwise',
      title: 'Pieces are turned anticlockwise',
      message: `You turn pieces anticlockwise, so your rotations 1 and 3 are swapped. A move's rotation counts clockwise turns. ${ONE_TURN}`,
    },
    { form: (forms, rotation) => turned(forms, -rotation) },
  ),
  ...ways(
    {
      cause: 'rotation-off-by-one',
      title: 'The rotation is off by one turn',
      message:
        'The rotation that you return is one quarter turn away from the shape that you tried out. Rotation 0 is the shape as it is given, before any turn.',
    },
    { form: (forms, rotation) => turned(forms, rotation + 1) },
    { form: (forms, rotation) => turned(forms, rotation - 1), countsFromOne: true },
  ),
  ...ways(
    {
      cause: 'shape-flipped',
      title: 'Shapes are read upside down or mirrored',
      message:
        'You choose your moves for the piece flipped over, as its mirror image. A shape is written with its top row first and from the left, while y in the well counts up from the bottom.',
    },
    ...flipping(upsideDown),
    ...flipping(mirrored),
  ),
  ...ways(
    {
      cause: 'flipped-not-turned',
      title: 'Shapes are flipped where they should be turned',
      message: `You flip a piece over where you mean to turn it, so it lands in another shape than you tried out. ${ONE_TURN}`,
    },
    ...[swapped, swappedBack].map((flip): Belief => ({
      form: (forms, rotation) => (rotation % 2 === 1 ? flip(at(forms, 0)) : at(forms, 0)),
    })),
  ),
];

const PLACES: readonly Misreading[] = [
  ...[1, -1].flatMap((off) =>
    ways(
      {
        cause: 'column-off-by-one',
        title: 'The column is off by one',
        message: `Your pieces land one column to the ${off > 0 ? 'right' : 'left'} of the places that would suit them. ${COLUMN}`,
      },
      { left: (column) => column - off },
    ),
  ),
  ...ways(
    {
      cause: 'column-not-leftmost',
      title: 'The column is not that of the leftmost square',
      message: `The column that you return is often that of the piece's rightmost square. ${COLUMN} After a turn, that square need not have x = 0.`,
    },
    { left: (column, { width }) => column - width + 1 },
    { left: (column, { width }, rotation) => (rotation >= 2 ? column - width + 1 : column) },
  ),
  ...ways(
    {
      cause: 'columns-from-right',
      title: 'Columns are counted from the right',
      message: `You count columns from the right of the well. ${COLUMN} Column 0 is on the left.`,
    },
    { left: (column) => WIDTH - 1 - column },
    { left: (column, { width }) => WIDTH - width - column },
    { left: (column, { width }) => WIDTH - width - column, form: (forms, rotation) => mirrored(at(forms, rotation)) },
  ),
  ...ways(
    {
      cause: 'right-wall-ignored',
      title: 'Pieces may stick out on the right',
      message:
        'You try columns in which the piece sticks out through the right wall. Its column plus its width, after turning, may be 10 at most.',
    },
    { overhang: 1 },
    { overhang: 6 },
  ),
  ...ways(
    {
      cause: 'dropped-through',
      title: 'Pieces are dropped through others',
      message: `You expect a piece to land in the lowest place where it has room, even if other squares are in the way above it. ${DROP}`,
    },
    { landing: lowestRoom },
  ),
  ...ways(
    {
      cause: 'lands-as-a-box',
      title: 'A piece lands as if it were a rectangle',
      message: `You expect a piece's lowest row to stop above the highest column under it, as if the piece were a rectangle. ${DROP} Part of it can reach lower.`,
    },
    { landing: (rows, { width }, x) => Math.max(...surfaceOf(rows).heights.slice(x, x + width)) },
  ),
  ...ways(
    {
      cause: 'lands-on-one-column',
      title: 'Only one column stops a piece',
      message: `You work out where a piece lands from its leftmost column alone. ${DROP}`,
    },
    { landing: (rows, _form, x) => at(surfaceOf(rows).heights, x) },
    {
      landing: (rows, form, x) => Math.max(0, at(surfaceOf(rows).heights, x) - form.rows.findIndex((row) => row & 1)),
    },
  ),
];

export const misreadings: readonly Misreading[] = [
  ...PIECES,
  ...SHAPES,
  ...PLACES,
  ...ways(
    {
      cause: 'others-well',
      title: "Moves are chosen for the opponent's well",
      message:
        "You choose your moves for your opponent's well. Your own is the well of setup.seat, which may be 0 or 1.",
    },
    { rows: ({ state }) => at(state.sides, 0).rows },
    { rows: ({ state, seat, rows }) => state.sides[1 - seat]?.rows ?? rows },
  ),
  keeping(ROWS_KEPT, { clear: (rows) => rows }),
  keeping(ROWS_EMPTIED, { clear: emptied }),
  ...ways(
    {
      cause: 'worst-move-chosen',
      title: 'It chooses the worst move',
      message:
        'You choose one of the worst moves nearly every time: one that builds high or covers gaps, where another would not. Print the value of each move. Do the good moves get the good values, and is that the end from which you choose?',
      traps: ['default-sort'],
    },
    { prefersWorst: true },
  ),
];
