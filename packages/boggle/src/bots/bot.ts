import { at, type Player } from '@ludus/core';
import { neighborsOf } from '../board.js';
import { Solver } from '../solver.js';
import type { Boggle } from '../game-types.js';
import type { Move, Setup, Update } from '../types.js';

export type Bot = Player<Boggle['setup'], Move, Update>;

/** A bot that hands in the first words of `choose` that nobody has claimed. */
export function listingBot(choose: (setup: Setup) => string[], most = Infinity): Bot {
  let setup: Setup;
  const claimed = new Set<string>();
  return {
    // The host has added the lexicon.
    init: (given) => void (setup = given as Setup),
    move: () => ({
      words: choose(setup)
        .filter((word) => !claimed.has(word))
        .slice(0, Math.min(most, setup.maxWords ?? Infinity)),
    }),
    update: ({ move }) => move.words.forEach((word) => claimed.add(word)),
  };
}

/** Where to spend look-ups that will not cover the board. */
export interface Hunches {
  /** How much more promising the letters become with this face after them. */
  gain(letters: string, face: string): number;
  mayBeWord(letters: string): boolean;
}

interface Lead {
  readonly letters: string;
  readonly promise: number;
  /** Every path that spells the letters, so that they are looked up only once. */
  readonly paths: number[][];
}

/** Always follows the most promising lead, until the look-ups run out. Gives the longest words first. */
export function searchBestFirst({ board, lexicon, lookups, minLength, wordFile }: Setup, hunches: Hunches): string[] {
  const longestFirst = (words: string[]): string[] => words.sort((a, b) => b.length - a.length);
  if (lookups === 0 && wordFile) return longestFirst(new Solver(lexicon.words()).solve(board, minLength));
  const faces = board.flat();
  const neighbors = neighborsOf(board);
  const leads: Lead[] = [];
  const found: string[] = [];
  let left = lookups ?? Infinity;

  function extend({ letters, promise, paths }: Lead): void {
    const longer = new Map<string, number[][]>();
    for (const path of paths) {
      for (const cell of path.length === 0 ? faces.keys() : at(neighbors, at(path, path.length - 1))) {
        if (path.includes(cell)) continue;
        const face = at(faces, cell);
        if (!longer.has(face)) longer.set(face, []);
        longer.get(face)?.push([...path, cell]);
      }
    }
    for (const [face, ways] of longer) {
      const lead = { letters: letters + face, promise: promise + hunches.gain(letters, face), paths: ways };
      const place = lookups === null ? leads.length : leads.findLastIndex((other) => other.promise <= lead.promise) + 1;
      leads.splice(place, 0, lead);
    }
  }

  extend({ letters: '', promise: 0, paths: [[]] });
  for (let lead = leads.pop(); lead && left >= 2; lead = leads.pop()) {
    const { letters } = lead;
    if (letters.length > 1) {
      left--;
      if (!lexicon.isPrefix(letters)) continue;
    }
    if (letters.length >= minLength && (left > PLENTY || hunches.mayBeWord(letters))) {
      left--;
      if (lexicon.contains(letters)) found.push(letters);
    }
    extend(lead);
  }
  return longestFirst(found);
}

/** With this many look-ups in hand, there is no need to save any. */
const PLENTY = 2000;
