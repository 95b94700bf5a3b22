import type { Mistake, MistakenSolver } from '@ludus/core';
import { arePieces, isShape } from './shape-lists.js';

type Solve = (size: number) => readonly string[];
type Allows = (answer: readonly string[], size: number) => boolean;

/** Answers may come in any order and rotation, so `solve` gives only one of those that `allows` takes. */
export function textSolver(mistake: Mistake, solve: Solve, allows: Allows): MistakenSolver {
  return { ...mistake, question: 'pieces', solve, allows };
}

/** `allows` is given only answers in which every shape is well written. */
export function shapeSolver(mistake: Mistake, solve: Solve, allows: Allows): MistakenSolver {
  return textSolver(mistake, solve, (answer, size) => answer.every(isShape) && allows(answer, size));
}

/** A player that finds just these pieces, by their names. */
export function finding(mistake: Mistake, solve: Solve): MistakenSolver {
  return textSolver(mistake, solve, (answer, size) => arePieces(answer, solve(size)));
}
