// What a weak player does, in figures.
import { at, listOf, mean, plural, type Coach } from '@ludus/core';
import { WEIGHTS } from '../bots/basic.js';
import { outcomeOf, type Placement } from '../bots/judge.js';
import { drops } from '../bots/placements.js';
import { formOf } from '../falling.js';
import type { Tetris } from '../game-types.js';
import { HEIGHT, WIDTH } from '../notation.js';
import { allPieces } from '../pieces.js';
import { FULL_ROW, landingRow, withForm, type Rows } from '../well.js';
import { choicesOf, isRotation, spread, type Choice, type Played } from './choices.js';
import { gapsAfter, surfaceOf } from './ratings.js';

/** Fewer moves than this show no habit. */
const ENOUGH = 20;
const MOST_CHOICES = 60;
const SAFE_HEIGHT = 14;
const FAR_HIGHER = 3;

export const coach: Coach<Tetris> = {
  scale: `Room to spare (${SAFE_HEIGHT} minus height and covered gaps)`,
  // With an opponent, a piece need not have landed by the end of its own move.
  lead({ sides }, seat) {
    const { rows } = at(sides, seat);
    return sides.length === 1 ? SAFE_HEIGHT - rows.length - surfaceOf(rows).gaps : undefined;
  },
};

type Measure = (rows: Rows, placement: Placement) => number;

const topOf: Measure = (_rows, { form, y }) => y + form.rows.length;
const costOf: Measure = (rows, placement) => -outcomeOf(rows, placement, WEIGHTS).value;
const fullRows: Measure = (rows, { form, x, y }) => withForm(rows, form, x, y).filter((row) => row === FULL_ROW).length;

/** The share of moves with a habit. `has` is given the measure of the move and of all moves, and may say "no chance". */
function habit(
  choices: readonly Choice[],
  measure: Measure,
  has: (own: number, all: number[], rows: Rows) => boolean | undefined,
): number {
  const marks = choices.flatMap((choice) => {
    const { rows, piece, column: x } = choice;
    const form = formOf(choice);
    const all = drops(rows, piece).map((placement) => measure(rows, placement));
    return has(measure(rows, { form, x, y: landingRow(rows, form, x) }), all, rows) ?? [];
  });
  return marks.length < ENOUGH ? 0 : Math.round((100 * marks.filter(Boolean).length) / marks.length);
}

function coveringShare(choices: readonly Choice[]): number {
  return habit(choices, gapsAfter, (own, all, rows) => {
    const { gaps } = surfaceOf(rows);
    return all.includes(gaps) ? own > gaps : undefined;
  });
}

const isLarge = ({ piece }: Choice): boolean => at(allPieces(), piece).size > 4;

function refusalFacts(refused: readonly Choice[]): (string | false)[] {
  const outside = refused.filter(({ rotation }) => isRotation(rotation));
  if (outside.length < 3 || outside.length < refused.length) return [];
  const all = `In all ${outside.length} games that were looked at, the refused move`;
  const excess = outside.map((choice) => choice.column + formOf(choice).width - WIDTH);
  return [
    excess.every((columns) => columns === 1) && `${all} stuck out on the right by just one column.`,
    outside.every(({ column }) => column < 0) && `${all} had a column below 0.`,
    outside.every(isLarge) && `${all} was for a piece of more than four squares.`,
    outside.every(({ side }) => side.entered === 1) && `${all} was your very first.`,
  ];
}

function unusedFacts(choices: readonly Choice[]): (string | false)[] {
  if (choices.length < 2 * ENOUGH) return [];
  const columns = [...Array(WIDTH).keys()].filter((x) =>
    choices.every((choice) => x < choice.column || x >= choice.column + formOf(choice).width),
  );
  const rotations = [0, 1, 2, 3].filter((turns) => choices.every(({ rotation }) => rotation !== turns));
  const moves = `In ${plural(choices.length, 'move')}`;
  return [
    columns.length > 0 && `${moves}, you never put a square in column ${listOf(columns, 'or')}.`,
    rotations.length > 0 && `${moves}, you never played rotation ${listOf(rotations, 'or')}.`,
  ];
}

/** What the wells looked like when they overflowed. */
function endingFact(lost: readonly Played[]): string | false {
  const wells = lost
    .map(({ playback, seat }) => at(playback.end.sides, seat).rows)
    .filter((rows) => rows.length > HEIGHT);
  const gaps = Math.round(mean(wells.map((rows) => surfaceOf(rows).gaps)));
  return (
    gaps > 0 &&
    `When your well overflowed, it held ${plural(gaps, 'covered gap')}${wells.length > 1 ? ', on average' : ''}.`
  );
}

export function facts(games: readonly Played[]): string[] {
  const failed = games.filter(({ passed }) => !passed);
  const legal = (game: Played): Choice[] => choicesOf(game).filter(({ isRefused }) => !isRefused);
  const sample = failed.flatMap((game) => spread(legal(game), MOST_CHOICES));
  const covering = coveringShare(sample);
  const coveringLarge = coveringShare(failed.flatMap((game) => spread(legal(game).filter(isLarge), MOST_CHOICES)));
  const high = habit(sample, topOf, (own, all) => own >= Math.min(...all) + FAR_HIGHER);
  const awful = habit(sample, costOf, (own, all) => 4 * all.filter((cost) => cost > own).length < all.length);
  const unfilled = habit(sample, fullRows, (own, all) => (Math.max(...all) > 0 ? own === 0 : undefined));
  return [
    ...refusalFacts(failed.flatMap((game) => choicesOf(game).filter(({ isRefused }) => isRefused))),
    ...unusedFacts(games.flatMap(legal)),
    awful >= 50 &&
      `By the basic bot's rating, ${awful}% of your moves were among the worst quarter of those that you had.`,
    covering >= 10 && `Where a piece could land without covering a gap, you covered one in ${covering}% of your moves.`,
    coveringLarge >= covering + 25 &&
      `With pieces of more than four squares, you covered a gap in ${coveringLarge}% of the moves where you need not have.`,
    high >= 20 && `${high}% of your pieces ended at least ${FAR_HIGHER} rows higher than they could have.`,
    unfilled >= 40 && `Where a piece could have filled a row, ${unfilled}% of your moves did not.`,
    endingFact(failed.filter(({ fault }) => !fault)),
  ].filter((fact) => fact !== false);
}
