// A complete Boggle player, with one search for each stage.
import type { Cell, Move, Setup } from '@ludus/boggle';
import { Grid } from './grid.ts';

/** An unlikely start, three consonants, or three vowels. */
const AWKWARD = /^[^aeious][^aeiouyhlr]$|[^aeiouy]{2}[^aeiouyslh]$|[aeiou]{3}$/;
const VOWELS = 'aeiou';

let setup: Setup;
let grid: Grid;

export function findWord(board: string[][], word: string): Cell[] {
  return new Grid(board).trace(word);
}

export function init(given: Setup): void {
  setup = given;
  grid = new Grid(given.board);
}

export function move(): Move {
  const found = new Set<string>();
  if (setup.wordFile) searchWordFile(found);
  else if (setup.maxWords === null) searchBoard([], '', found);
  else searchBestFirst(found);
  const longestFirst = [...found].sort((a, b) => b.length - a.length);
  return { words: longestFirst.slice(0, setup.maxWords ?? found.size) };
}

export function update(): void {
  // The other lists come too late to change ours.
}

/** Stage 2: follows every path for as long as it could become a word. */
function searchBoard(path: number[], letters: string, found: Set<string>): void {
  for (const cube of grid.steps(path)) {
    const longer = letters + grid.faces[cube];
    if (!setup.lexicon.isPrefix(longer)) continue;
    if (longer.length >= setup.minLength && setup.lexicon.contains(longer)) found.add(longer);
    searchBoard([...path, cube], longer, found);
  }
}

/** Stage 3: traces each word whose letters are all on the board. */
function searchWordFile(found: Set<string>): void {
  const onBoard = new RegExp(`^[${grid.faces.join('')}]+$`);
  for (const word of setup.lexicon.words()) {
    if (word.length >= setup.minLength && onBoard.test(word) && grid.trace(word).length > 0) found.add(word);
  }
}

/** Stage 4: always extends the most promising path, and never asks the same thing twice. */
function searchBestFirst(found: Set<string>): void {
  const leads = grid.faces.map((letters, cube) => ({ promise: 0, letters, path: [cube] }));
  const isPrefix = new Map(grid.faces.map((face) => [face, true]));
  let left = setup.lookups ?? Infinity;
  for (let lead = leads.pop(); lead && left >= 2; lead = leads.pop()) {
    const { promise, letters, path } = lead;
    if (!isPrefix.has(letters)) {
      left--;
      isPrefix.set(letters, setup.lexicon.isPrefix(letters));
      // The shortest words score too little to be worth a look-up.
      if (isPrefix.get(letters) && letters.length > setup.minLength && !/[aiou]$/.test(letters)) {
        left--;
        if (setup.lexicon.contains(letters)) found.add(letters);
      }
    }
    if (!isPrefix.get(letters)) continue;
    for (const cube of grid.steps(path)) {
      const face = grid.faces[cube];
      leads.push({ promise: promise + gain(letters, face), letters: letters + face, path: [...path, cube] });
    }
    leads.sort((a, b) => a.promise - b.promise);
  }
}

/** How much more the letters look like English with this face after them. */
function gain(letters: string, face: string): number {
  let points = -1;
  if ('aeinorstl'.includes(face)) points = 1;
  else if ('cdghmpbu'.includes(face)) points = 0;
  if (VOWELS.includes(letters.slice(-1)) === VOWELS.includes(face)) points -= 1;
  if (AWKWARD.test(letters + face)) points -= 5;
  return points;
}
