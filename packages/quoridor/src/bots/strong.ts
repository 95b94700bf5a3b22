import { at, createRandom, type Player, type Random } from '@ludus/core';
import type { Move, Setup, Update } from '../types.js';
import { Board, decodeMove, encodeMove, isWall } from './strong-board.js';
import { STEP } from './strong-score.js';
import { Search } from './strong-search.js';

/** Positions looked at for one move. */
const NODES = 50_000;

/** The strongest reference bot. */
export function createStrong(times = 1): Player<Setup, Move, Update> {
  let thinker: Thinker;
  return {
    init: (setup) => void (thinker = new Thinker(setup, times)),
    move: () => decodeMove(thinker.choose()),
    update: ({ move }) => thinker.hear(encodeMove(move)),
  };
}

class Thinker {
  private readonly board: Board;
  private readonly search: Search;
  private readonly random: Random;
  /** How often the game has been in each position, by its key. */
  private readonly visits = new Map<number, number>();

  constructor(
    private readonly setup: Setup,
    private readonly times: number,
  ) {
    this.board = new Board(setup);
    this.search = new Search(this.board, setup.seat, times);
    this.random = createRandom(setup.seed, 'strong');
  }

  hear(move: number): void {
    const { board, visits } = this;
    board.play(move);
    visits.set(board.key, (visits.get(board.key) ?? 0) + 1);
  }

  choose(): number {
    const { board, setup } = this;
    // The search keeps the earliest of equal moves: so it gets on with the race, and varies its play with the seed.
    const candidates = this.random
      .shuffle(board.moves())
      .map((move) => this.preview(move))
      .sort((a, b) => a.distance - b.distance);
    if (board.players > 1) return this.search.choose(candidates, NODES * this.times);

    const owesWalls = at(setup.wallsLeft, setup.seat) - board.wallsLeft(setup.seat) < setup.wallsToPlace;
    return (candidates.find(({ move }) => isWall(move) === owesWalls) ?? at(candidates, 0)).move;
  }

  /** Going back to a position costs more each time, so that the bot never shuffles for ever. */
  private preview(move: number): { move: number; distance: number; penalty: number } {
    const { board } = this;
    board.play(move);
    const distance = board.distance(this.setup.seat);
    const penalty = STEP * (this.visits.get(board.key) ?? 0);
    board.undo(move);
    return { move, distance, penalty };
  }
}
