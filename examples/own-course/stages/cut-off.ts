// A stage of the course's own: which squares have the walls cut off?
import { accept, createRandom, PASS, stageDefaults, unwrap } from '@ludus/core';
import type { Checked, QuestionCase, Stage, Verdict } from '@ludus/core';
import { BOARD_SIZE, formatSquare, type Square, type Wall } from '@ludus/quoridor';
import { game } from '@ludus/quoridor/game';
import * as z from 'zod';

// The game's own question lends its types, its notation, its answers and its picture.
const { params } = game.schemas.questions.neighbors;
const neighbors = game.questionMakers?.neighbors;
const ask = neighbors?.make as (walls: Wall[], square: Square) => Checked<QuestionCase>;

const LINES = Array.from({ length: BOARD_SIZE }, (_, line) => line);
const SQUARES = LINES.flatMap((column) => LINES.map((row) => ({ column, row })));

function cutOff(walls: Wall[], start: Square): Square[] {
  const reached = new Map([[formatSquare(start), start]]);
  for (const square of reached.values())
    for (const next of unwrap(ask(walls, square)).expected as Square[]) reached.set(formatSquare(next), next);
  return SQUARES.filter((square) => !reached.has(formatSquare(square)));
}

function judge(expected: Square[], answer: Square[]): Verdict {
  const [wanted, given] = [expected.map(formatSquare), answer.map(formatSquare)];
  const missing = wanted.find((name) => !given.includes(name));
  if (missing)
    return { passed: false, code: 'missing-square', message: `No path leads to ${missing}, but your list lacks it.` };
  const extra = given.find((name, index) => !wanted.includes(name) || given.indexOf(name) < index);
  if (!extra) return PASS;
  const why = wanted.includes(extra) ? 'twice' : 'though it is not cut off';
  return { passed: false, code: 'extra-square', message: `Your list has ${extra} ${why}.` };
}

function question(walls: Wall[], square: Square): QuestionCase {
  const expected = cutOff(walls, square);
  return {
    kind: 'question',
    question: 'cutOff',
    args: [walls, square],
    title: `the squares that are cut off from ${formatSquare(square)}`,
    size: walls.length,
    expected,
    formatAnswer: (answer: Square[]) => answer.map(formatSquare).join(' ') || 'an empty list',
    draw: unwrap(ask(walls, square)).draw,
    judge: (answer: Square[]) => judge(expected, answer),
  };
}

const stage: Stage = {
  title: 'Cut off',
  goal: 'Find the squares that no path leads to.',
  unit: 'answers right',
  defaults: stageDefaults({ cases: 12 }),
  questions: {
    cutOff: {
      description: 'The squares that no path leads to from this square, in any order.',
      params: { walls: params.walls, square: params.square },
      returns: z.array(params.square),
      notation: neighbors?.notation,
      make: (walls: Wall[], square: Square) => {
        const checked = ask(walls, square);
        return checked.ok ? accept(question(walls, square)) : checked;
      },
    },
  },
  makeCase({ index, seed }) {
    const random = createRandom(seed);
    const square = random.pick(SQUARES);
    const walls: Wall[] = [];
    // Walls go up at random, more in each case. One that does not fit is left out.
    for (let tries = Math.min(80, 8 * index); tries > 0; tries--) {
      const wall: Wall = { column: random.int(8), row: random.int(8), orientation: random.pick(['h', 'v'] as const) };
      if (ask([...walls, wall], square).ok) walls.push(wall);
    }
    return question(walls, square);
  },
};

export default stage;
