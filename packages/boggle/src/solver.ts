import { at } from '@ludus/core';
import { neighborsOf, type Board } from './board.js';

// A node of the trie is a run of numbers: a mask of the letters that may follow, the number of the word that ends here
// (from 1, or 0 for none), and where each child starts. "qu" is one step, under q.
const WORD = 1;
const CHILDREN = 2;
const A = 97;
const MOST_CELLS = 400;

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

function buildTrie(words: readonly string[]): Int32Array {
  const nodes: number[] = [];
  const add = (from: number, to: number, depth: number): number => {
    const node = nodes.length;
    const ends = from < to && at(words, from).length === depth;
    const starts: number[] = [];
    let mask = 0;
    for (let i = ends ? from + 1 : from; i < to; i++) {
      const bit = 1 << (at(words, i).charCodeAt(depth) - A);
      if (!(mask & bit)) starts.push(i);
      mask |= bit;
    }
    nodes.push(mask, ends ? from + 1 : 0, ...starts);
    starts.forEach((start, i) => {
      const step = at(words, start)[depth] === 'q' ? 2 : 1;
      nodes[node + CHILDREN + i] = add(start, starts[i + 1] ?? to, depth + step);
    });
    return node;
  };
  add(0, words.length, 0);
  return Int32Array.from(nodes);
}

// Scratch space for one board at a time. The neighbors of a cell that show the same letter form a chain of links.
const used = new Uint8Array(MOST_CELLS);
const letters = new Uint8Array(MOST_CELLS);
const lettersAround = new Int32Array(MOST_CELLS);
const firstLink = new Int16Array(MOST_CELLS * 32);
const nextLink = new Int16Array(MOST_CELLS * 8);
const linkCell = new Int16Array(MOST_CELLS * 8);

function layOut(board: Board): number {
  let cells = 0;
  for (const row of board) for (const face of row) letters[cells++] = face.charCodeAt(0) - A;
  const neighbors = neighborsOf(board);
  let link = 0;
  for (let cell = 0; cell < cells; cell++) {
    let around = 0;
    for (const next of neighbors[cell] as number[]) {
      const letter = letters[next] as number;
      nextLink[link] = around & (1 << letter) ? (firstLink[cell * 32 + letter] as number) : -1;
      linkCell[link] = next;
      firstLink[cell * 32 + letter] = link++;
      around |= 1 << letter;
    }
    lettersAround[cell] = around;
  }
  return cells;
}

/** Finds every word of a board, stepping only to letters that both the trie and the neighboring cubes offer. */
export class Solver {
  private readonly playable: readonly string[];
  private readonly trie: Int32Array;
  private readonly isFound: Uint8Array;
  private readonly found: Int32Array;
  private count = 0;

  constructor(sortedWords: readonly string[]) {
    this.playable = sortedWords.filter((word) => !/q(?!u)/.test(word));
    this.trie = buildTrie(this.playable);
    this.isFound = new Uint8Array(this.playable.length + 1);
    this.found = new Int32Array(this.playable.length);
  }

  /** In alphabetical order. */
  solve(board: Board, minLength: number): string[] {
    const { trie } = this;
    const cells = layOut(board);
    const mask = trie[0] as number;
    this.count = 0;
    for (let cell = 0; cell < cells; cell++) {
      const bit = 1 << (letters[cell] as number);
      if (mask & bit) this.visit(cell, trie[CHILDREN + countBits(mask & (bit - 1))] as number);
    }
    const words: string[] = [];
    const found = this.found.subarray(0, this.count).sort();
    for (let i = 0; i < found.length; i++) {
      const number = found[i] as number;
      this.isFound[number] = 0;
      const word = this.playable[number - 1] as string;
      if (word.length >= minLength) words.push(word);
    }
    return words;
  }

  private visit(cell: number, node: number): void {
    const { trie } = this;
    const word = trie[node + WORD] as number;
    if (word !== 0 && this.isFound[word] === 0) {
      this.isFound[word] = 1;
      this.found[this.count++] = word;
    }
    const mask = trie[node] as number;
    used[cell] = 1;
    for (let open = mask & (lettersAround[cell] as number); open !== 0; open &= open - 1) {
      const bit = open & -open;
      const child = trie[node + CHILDREN + countBits(mask & (bit - 1))] as number;
      let link = firstLink[cell * 32 + 31 - Math.clz32(bit)] as number;
      for (; link >= 0; link = nextLink[link] as number) {
        const next = linkCell[link] as number;
        if (used[next] === 0) this.visit(next, child);
      }
    }
    used[cell] = 0;
  }
}
