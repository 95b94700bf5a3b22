// The searches of the Nifty Boggle paper, written plainly so that they can be compared. Each counts the partial paths
// that it examines: one for every cube that it tries to add.
import { at } from '@ludus/core';
import { neighborsOf, type Board } from './board.js';

export interface Searched {
  readonly words: string[];
  readonly paths: number;
}

interface Lookups {
  contains(word: string): boolean;
  /** Without it, nothing is pruned. */
  isPrefix?(letters: string): boolean;
}

export function boardDriven(board: Board, minLength: number, lexicon: Lookups): Searched {
  const faces = board.flat();
  const neighbors = neighborsOf(board);
  const used = faces.map(() => false);
  const words = new Set<string>();
  let paths = 0;
  function visit(cell: number, before: string): void {
    paths++;
    const letters = before + at(faces, cell);
    if (lexicon.isPrefix && !lexicon.isPrefix(letters)) return;
    if (letters.length >= minLength && lexicon.contains(letters)) words.add(letters);
    used[cell] = true;
    for (const next of at(neighbors, cell)) if (!used[next]) visit(next, letters);
    used[cell] = false;
  }
  for (const cell of faces.keys()) visit(cell, '');
  return { words: [...words].sort(), paths };
}

/** Looks for each word in turn. With a letter map, it tries only cubes that show the letter it needs. */
export function stringDriven(board: Board, candidates: readonly string[], letterMap = false): Searched {
  const faces = board.flat();
  const neighbors = neighborsOf(board);
  const cells = [...faces.keys()];
  const byLetter = (among: readonly number[]): Map<string, number[]> =>
    new Map(faces.map((face) => [face.charAt(0), among.filter((cell) => faces[cell] === face)]));
  // The last entry is for the first step, which may be to any cube.
  const steps = [...neighbors, cells];
  const maps = letterMap ? steps.map(byLetter) : undefined;
  const used = faces.map(() => false);
  let paths = 0;
  function spells(word: string, spelled: number, from: number): boolean {
    if (spelled === word.length) return true;
    for (const cell of maps ? (at(maps, from).get(word.charAt(spelled)) ?? []) : at(steps, from)) {
      if (used[cell]) continue;
      paths++;
      const face = at(faces, cell);
      if (!word.startsWith(face, spelled)) continue;
      used[cell] = true;
      const done = spells(word, spelled + face.length, cell);
      used[cell] = false;
      if (done) return true;
    }
    return false;
  }
  const words = candidates.filter((word) => spells(word, 0, cells.length));
  return { words, paths };
}
