// The linear algebra of ratings. Its inner loops index without checks, for speed.
import { at } from '@ludus/core';

/** A positive definite matrix: this diagonal, and minus each link's weight at (a, b) and (b, a), where a < b. */
export interface Network {
  readonly diagonal: Float64Array;
  readonly links: readonly { readonly a: number; readonly b: number; readonly weight: number }[];
}

export function dot(x: Float64Array, y: Float64Array, length = x.length): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += (x[i] as number) * (y[i] as number);
  return sum;
}

/** The vector that the matrix takes to `target`, by preconditioned conjugate gradients. */
export function solve({ diagonal, links }: Network, target: Float64Array): Float64Array {
  const scale = (vector: Float64Array): Float64Array => vector.map((value, i) => value / at(diagonal, i));
  const add = (x: Float64Array, times: number, y: Float64Array): Float64Array =>
    x.map((value, i) => value + times * at(y, i));
  let solution: Float64Array = new Float64Array(target.length);
  let rest = target;
  let direction = scale(rest);
  let error = dot(rest, direction);
  const enough = Math.max(error * 1e-12, 1e-24);
  for (let round = 0; round < 1000 && error > enough; round++) {
    const image = direction.map((value, i) => value * at(diagonal, i));
    for (const { a, b, weight } of links) {
      (image[a] as number) -= weight * (direction[b] as number);
      (image[b] as number) -= weight * (direction[a] as number);
    }
    const length = error / dot(direction, image);
    solution = add(solution, length, direction);
    rest = add(rest, -length, image);
    const scaled = scale(rest);
    const left = dot(rest, scaled);
    direction = add(scaled, left / error, direction);
    error = left;
  }
  return solution;
}

/** Gives the entries of the inverse, by way of the Cholesky factor. */
export function invert({ diagonal, links }: Network): (i: number, j: number) => number {
  const size = diagonal.length;
  const factor = Array.from(diagonal, (_, i) => new Float64Array(i + 1));
  for (const { a, b, weight } of links) at(factor, b)[a] = -weight;
  for (const [i, row] of factor.entries()) {
    for (let j = 0; j < i; j++) {
      const above = at(factor, j);
      row[j] = (at(row, j) - dot(row, above, j)) / at(above, j);
    }
    row[i] = Math.sqrt(at(diagonal, i) - dot(row, row, i));
  }
  const columns = factor.map((_, j) => {
    const column = new Float64Array(size);
    for (let i = j; i < size; i++) {
      const row = at(factor, i);
      column[i] = ((i === j ? 1 : 0) - dot(row, column, i)) / at(row, i);
    }
    return column;
  });
  return (i, j) => dot(at(columns, i), at(columns, j));
}
