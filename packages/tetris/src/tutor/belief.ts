// How well a game's moves are explained, if the player pictured each of them in a certain wrong way.
import { at } from '@ludus/core';
import type { Placement } from '../bots/judge.js';
import { formsOf } from '../falling.js';
import { WIDTH } from '../notation.js';
import { FULL_ROW, landingRow, type Form, type Rows } from '../well.js';
import { choicesOf, perGame, spread, type Choice, type Played } from './choices.js';
import { costsOf } from './ratings.js';

/** What a player thinks that a move does. Whatever is left out, it has right. */
export interface Belief {
  rows?(choice: Choice): Rows;
  piece?(choice: Choice): number;
  /** From the piece's real forms, by rotation. */
  form?(forms: readonly Form[], rotation: number): Form;
  /** Where it thinks that the leftmost square goes. */
  left?(column: number, form: Form, rotation: number): number;
  landing?(rows: Rows, form: Form, x: number): number;
  /** Whether it considers the move at all. */
  tries?(rotation: number, column: number, forms: readonly Form[]): boolean;
  /** How many columns it lets a piece stick out on the right. */
  readonly overhang?: number;
  /** Whether it may give 4 as a rotation. */
  readonly countsFromOne?: boolean;
  readonly prefersWorst?: boolean;
}

export const TRUTH: Belief = {};

const MOST_CHOICES = 30;
/** A belief has to foretell a move better than this. It is about the chance of guessing the column alone. */
const LEAST_CHANCE = 1 / 6;
/** A belief that is so far behind guessing is not looked at further. */
const HOPELESS = -15;
/** Ways of rating whose fits are as close as this cannot be told apart. */
const AS_GOOD = 2;

interface Option {
  readonly placement: Placement;
  readonly isChosen: boolean;
}

/** Its shape is marked, so that it is not rated as the whole piece is. */
function clipped(form: Form, x: number): Form {
  if (x + form.width <= WIDTH) return form;
  return { ...form, shape: `${form.shape}|`, width: WIDTH - x, rows: form.rows.map((row) => row & (FULL_ROW >> x)) };
}

/** The moves that the player thinks it has, without those that it would see as the same. */
function optionsOf(belief: Belief, choice: Choice, rows: Rows): Option[] {
  const { form: formAt = at, left = (column) => column, landing = landingRow, tries, overhang = 0 } = belief;
  const forms = formsOf(belief.piece?.(choice) ?? choice.piece);
  const { rotation: turns, column } = choice;
  if (turns < 0 || turns > (belief.countsFromOne ? 4 : 3) || tries?.(turns, column, forms) === false) return [];
  const chosen = formAt(forms, turns);
  const chosenX = left(column, chosen, turns);
  const seen = new Set<string>();
  const options: Option[] = [];
  for (let rotation = 0; rotation < 4; rotation++) {
    const form = formAt(forms, rotation);
    for (let x = 0; x < WIDTH && x + form.width <= WIDTH + overhang; x++) {
      if (tries?.(rotation, x, forms) === false || seen.has(form.shape + x)) continue;
      seen.add(form.shape + x);
      const inside = clipped(form, x);
      const placement = { form: inside, x, y: landing(rows, inside, x) };
      options.push({ placement, isChosen: form.shape === chosen.shape && x === chosenX });
    }
  }
  return options;
}

/** The chance that a player takes one of the `count` moves that we rate best, though its own rating is not quite ours. */
const amongBest = (count: number): number => 1 - (1 + count) ** -1.5;

/** For each way of rating, the chance of the move that was made. None if the player could not have made it. */
function chancesOf(belief: Belief, choice: Choice): number[] {
  const rows = belief.rows?.(choice) ?? choice.rows;
  const options = optionsOf(belief, choice, rows);
  const chosen = options.findIndex(({ isChosen }) => isChosen);
  if (chosen < 0) return [];
  const costs = options.map(({ placement }) => costsOf(rows, placement));
  const sign = belief.prefersWorst ? -1 : 1;
  return at(costs, chosen).map((own, way) => {
    let [better, earlier, later] = [0, 0, 0];
    for (let index = 0; index < costs.length; index++) {
      const more = sign * ((costs[index]?.[way] ?? 0) - own);
      if (more < 0) better++;
      else if (more === 0 && index < chosen) earlier++;
      else if (more === 0 && index > chosen) later++;
    }
    const tied = earlier + 1 + later;
    // Of equal moves, most players keep the first, and some the last.
    const share = 0.3 / tied + (earlier === 0 ? 0.5 : 0) + (later === 0 ? 0.2 : 0);
    return (amongBest(better + tied) - amongBest(better)) * share;
  });
}

export const sampleOf = perGame((game) => spread(choicesOf(game), MOST_CHOICES));
const fitsOf = perGame(() => new Map<Belief, readonly number[]>());

/** By way of rating. */
function fitsByWay(belief: Belief, game: Played): readonly number[] {
  let fits = fitsOf(game).get(belief);
  if (fits) return fits;
  fits = [0];
  for (const choice of sampleOf(game)) {
    // Otherwise a refused move would be boundless evidence for any belief at all that makes it legal.
    if (belief === TRUTH && choice.isRefused) continue;
    const before: readonly number[] = fits;
    fits = chancesOf(belief, choice).map((chance, way) => (before[way] ?? 0) + Math.log(chance / LEAST_CHANCE));
    if (Math.max(...fits) < HOPELESS) break;
  }
  fitsOf(game).set(belief, fits);
  return fits;
}

/**
 * The logarithm of how much likelier the moves are under a belief than by guessing, with the way of rating that suits
 * them best. It is -Infinity if such a player could not have made one of them.
 */
export function fitOf(belief: Belief, game: Played): number {
  return Math.max(...fitsByWay(belief, game));
}

/** How often a move that the player does not try was better, by every way of rating that could be its own. */
export function missesOf(belief: Belief, game: Played): number {
  const ways = fitsByWay(belief, game).flatMap((fit, way) => (fit > fitOf(belief, game) - AS_GOOD ? way : []));
  return sampleOf(game).filter((choice) => {
    const costsIn = (one: Belief): (readonly number[])[] =>
      optionsOf(one, choice, choice.rows).map(({ placement }) => costsOf(choice.rows, placement));
    const [all, tried] = [costsIn(TRUTH), costsIn(belief)];
    const least = (costs: typeof all, way: number): number => Math.min(...costs.map((one) => at(one, way)));
    return ways.every((way) => least(all, way) < least(tried, way));
  }).length;
}
