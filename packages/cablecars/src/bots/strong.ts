import { at, type Random } from '@ludus/core';
import { cellAt } from '../board.js';
import { withoutTile } from '../deal.js';
import { legalMoves, moverOf, type Table } from '../state.js';
import { FULL_DECK, tileOf, type Tile } from '../tiles.js';
import type { Move } from '../types.js';
import { createBot, type Bot } from './bot.js';
import { Network } from './strong-network.js';

/** The moves that are tried, the replies that follow each, and the replies in all for one move. */
const WIDTH = 16;
const DEPTH = 7;
const BUDGET = 3000;

/**
 * Tries its likeliest moves against guesses at the order of the pile, playing on greedily for every seat. All moves
 * meet the same guesses, and after each round the worse half is dropped.
 */
export function createStrong(times = 1): Bot {
  return createBot((table, random) => choose(table, random, times));
}

function choose(table: Table, random: Random, times: number): Move {
  const width = Math.round(WIDTH * Math.cbrt(times));
  const seat = moverOf(table);
  const players = table.hands.length;
  const root = new Network(table);
  const network = new Network(table);
  const held = Array.from({ length: players - 1 }, (_, i) => table.hands[(seat + 1 + i) % players]).filter(
    (tile) => tile !== undefined,
  );
  const unseen = unseenTiles(table);
  const depth = Math.min(DEPTH, held.length + unseen.length);

  let candidates = random
    .shuffle(legalMoves(table))
    .map((move) => {
      const [tile, cell] = [tileOf(move.tile), cellAt(move.row, move.column)];
      return { move, tile, cell, gain: root.gain(tile, cell, seat), total: 0 };
    })
    .sort((a, b) => b.gain - a.gain)
    .slice(0, width);

  while (candidates.length > 1) {
    const guesses =
      unseen.length < 2 ? 1 : Math.ceil((BUDGET * times) / Math.log2(width) / (candidates.length * depth));
    for (let guess = 0; guess < guesses; guess++) {
      const coming = [...held, ...random.shuffle(unseen)];
      for (const candidate of candidates) {
        network.copyFrom(root);
        candidate.total += network.place(candidate.tile, candidate.cell, seat);
        for (let ply = 0; ply < depth; ply++) {
          const reply = network.greedy(at(coming, ply), (seat + 1 + ply) % players);
          candidate.total += network.place(reply >> 6, reply & 63, seat);
        }
        candidate.total += network.outlook(seat);
      }
    }
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return at(candidates, 0).move;
}

/** What the pile holds, worked out from the board and the hands. */
function unseenTiles({ board, hands, rotation }: Table): readonly Tile[] {
  let unseen = FULL_DECK;
  for (const tile of [...board, ...hands])
    if (tile !== undefined && tile >= 0) unseen = withoutTile(unseen, tile, rotation) ?? unseen;
  return unseen;
}
