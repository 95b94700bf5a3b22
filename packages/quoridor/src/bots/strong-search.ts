// Alpha-beta search, deepened until its nodes run out. With four players the other three count as one side, of which
// only one may place a wall between two of our turns: otherwise every position would look lost.
import { at } from '@ludus/core';
import { FIRST_WALL, isWall, MOVES, PASS, type Board } from './strong-board.js';
import { BESIDE, WALL_WORDS } from './strong-maze.js';
import { scoreAtCap, scorePosition, WIN } from './strong-score.js';

const MAX_DEPTH = 40;
const NEAR_WIN = WIN - 2 * MAX_DEPTH;
/** For the usual number of nodes. The table grows with them, up to 16 MB. */
const SLOTS = 1 << 15;
const MOST_SLOTS = 1 << 20;
const EXACT = 1;
const AT_LEAST = 2;
const AT_MOST = 3;
/** Why a wall is worth a look. */
const NEARBY = 1;
const CUTS_PATH = 2;

export interface Candidate {
  readonly move: number;
  /** Taken off the move's score. */
  readonly penalty: number;
}

export class Search {
  /** Four words to a position: its key, score, best move, and depth * 4 + the kind of score. */
  private readonly table: Int32Array;
  /** By seat and move, how much it has cut the search short. */
  private readonly history = new Int32Array(4 * MOVES);
  /** By ply, the last move that did. */
  private readonly killers = new Int32Array(MAX_DEPTH + 1);
  /** By ply, the moves still to try, each as priority * 256 + move. */
  private readonly lists = Array.from({ length: MAX_DEPTH + 1 }, () => new Int32Array(MOVES));
  private nodesLeft = 0;

  constructor(
    private readonly board: Board,
    private readonly seat: number,
    times: number,
  ) {
    this.table = new Int32Array(4 * Math.min(MOST_SLOTS, SLOTS << Math.ceil(Math.log2(times))));
  }

  /** The best of some legal moves. Of equals, it is the earliest. */
  choose(candidates: readonly Candidate[], nodes: number): number {
    const order = [...candidates];
    this.nodesLeft = nodes;
    this.table.fill(0);
    this.history.fill(0);
    for (let depth = 1; depth <= MAX_DEPTH && order.length > 1; depth++) {
      let best = -2 * WIN;
      for (let i = 0; i < order.length; i++) {
        const { move, penalty } = at(order, i);
        const score = this.tryMove(move, i, depth, 0, best + penalty, 2 * WIN, false) - penalty;
        if (this.nodesLeft <= 0) return at(order, 0).move;
        if (score <= best) continue;
        best = score;
        order.unshift(...order.splice(i, 1));
      }
      if (Math.abs(best) > NEAR_WIN) break;
    }
    return at(order, 0).move;
  }

  /** A move's score for the side that makes it; below every score if it is a wall that shuts a pawn in. */
  private tryMove(
    move: number,
    tried: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    walled: boolean,
  ): number {
    const { board, seat } = this;
    const mover = board.turn;
    const before = this.lead(mover);
    this.nodesLeft--;
    if (!board.play(move)) return -3 * WIN;
    const sign = mover === seat ? 1 : -1;
    let score: number;
    if (board.distance(mover) === 0) score = WIN - ply;
    else if (board.played >= board.maxMoves) score = sign * scoreAtCap(board, seat);
    else if (depth <= 1) score = sign * scorePosition(board, seat);
    else {
      const nowWalled = mover !== seat && (walled || isWall(move));
      const gain = this.lead(mover) - before;
      // Late moves that gain nothing at once are first looked at less deeply.
      const reduction = tried < 2 || depth < 3 || gain > 1 ? 0 : gain <= 0 && tried > 5 && depth > 3 ? 2 : 1;
      score = alpha + 1;
      if (reduction > 0) score = this.reply(mover, depth - 1 - reduction, ply, alpha, alpha + 1, nowWalled);
      if (score > alpha && tried > 0) score = this.reply(mover, depth - 1, ply, alpha, alpha + 1, nowWalled);
      if (tried === 0 || (score > alpha && score < beta))
        score = this.reply(mover, depth - 1, ply, alpha, beta, nowWalled);
    }
    board.undo(move);
    return score;
  }

  /** The score for the side that has just moved, whichever side moves next. */
  private reply(mover: number, depth: number, ply: number, alpha: number, beta: number, walled: boolean): number {
    return mover !== this.seat && this.board.turn !== this.seat
      ? this.search(depth, ply + 1, alpha, beta, walled)
      : -this.search(depth, ply + 1, -beta, -alpha, walled);
  }

  /** The score for the side to move. It means nothing once the nodes have run out. */
  private search(depth: number, ply: number, alpha: number, beta: number, walled: boolean): number {
    const { board, table } = this;
    const slot = (board.key << 2) & (table.length - 1);
    const entry = table[slot] === board.key ? (table[slot + 3] ?? 0) : 0;
    if (entry >> 2 >= depth) {
      const known = shiftWin(table[slot + 1] ?? 0, -ply);
      const kind = entry & 3;
      if (kind === EXACT || (kind === AT_LEAST ? known >= beta : known <= alpha)) return known;
    }

    const list = this.lists[ply] as Int32Array;
    let count = this.listMoves(list, depth, ply, entry === 0 ? -1 : (table[slot + 2] ?? 0), walled);
    let best = -2 * WIN;
    let bestMove = PASS;
    for (let tried = 0; count > 0 && best < beta; tried++) {
      const move = takeFirst(list, count--);
      const score = this.tryMove(move, tried, depth, ply, Math.max(alpha, best), beta, walled);
      if (this.nodesLeft <= 0) return 0;
      if (score <= best) continue;
      best = score;
      bestMove = move;
    }
    if (best >= beta) {
      const index = board.turn * MOVES + bestMove;
      this.history[index] = Math.min(1 << 19, (this.history[index] ?? 0) + depth * depth);
      this.killers[ply] = bestMove;
    }
    table[slot] = board.key;
    table[slot + 1] = shiftWin(best, ply);
    table[slot + 2] = bestMove;
    table[slot + 3] = 4 * depth + (best >= beta ? AT_LEAST : best <= alpha ? AT_MOST : EXACT);
    return best;
  }

  /** Fills the list with the moves that are worth trying, and gives how many there are. */
  private listMoves(list: Int32Array, depth: number, ply: number, first: number, walled: boolean): number {
    const { board } = this;
    const mover = board.turn;
    const steps = board.pawnMoves();
    let count = 0;
    if (steps.length === 0) list[count++] = PASS;
    for (const move of steps) list[count++] = this.ranked(move, CUTS_PATH, ply, first);
    if (board.wallsLeft(mover) === 0 || (walled && mover !== this.seat)) return count;

    // A wall that lengthens nobody's way can only pay off at the mover's next turn.
    const withNearby = depth > board.players && (board.players === 2 || mover === this.seat);
    for (let word = 0; word < WALL_WORDS; word++) {
      let cutting = 0;
      for (let seat = 0; seat < board.players; seat++)
        if ((seat === this.seat) !== (mover === this.seat)) cutting |= board.cuttersOf(seat, word);
      const wanted = cutting | (withNearby ? this.nearby(word) : 0);
      for (let left = wanted & board.maze.fitting(word); left !== 0; left &= (left - 1) | 0) {
        const bit = left & -left;
        const wall = 32 * word + 31 - Math.clz32(bit);
        list[count++] = this.ranked(FIRST_WALL + wall, cutting & bit ? CUTS_PATH : NEARBY, ply, first);
      }
    }
    return count;
  }

  /** One word of the set of walls that touch another wall or a pawn. */
  private nearby(word: number): number {
    const { board } = this;
    let walls = board.maze.adjoining(word);
    for (let seat = 0; seat < board.players; seat++) walls |= BESIDE[WALL_WORDS * board.pawn(seat) + word] ?? 0;
    return walls;
  }

  private ranked(move: number, mark: number, ply: number, first: number): number {
    const history = this.history[this.board.turn * MOVES + move] ?? 0;
    const priority =
      move === first ? 1 << 22 : move === this.killers[ply] ? 1 << 21 : (history + 1) * mark * mark - mark;
    return priority * 256 + move;
  }

  /** How many steps a seat is ahead of its nearest rival. */
  private lead(seat: number): number {
    const { board } = this;
    let nearest = 81;
    for (let other = 0; other < board.players; other++)
      if (other !== seat) nearest = Math.min(nearest, board.distance(other));
    return nearest - board.distance(seat);
  }
}

/** Removes the move of highest priority. Most lists are cut short, so sorting them would be wasted. */
function takeFirst(list: Int32Array, count: number): number {
  let top = list[count - 1] ?? 0;
  // With no branch, which the processor would often guess wrong.
  for (let i = 0; i < count - 1; i++) {
    const other = list[i] ?? 0;
    const swap = (top ^ other) & ((top - other) >> 31);
    list[i] = other ^ swap;
    top ^= swap;
  }
  return top & 255;
}

/** The table counts a win's distance from the position itself, and the search from its root. */
function shiftWin(score: number, plies: number): number {
  return Math.abs(score) > NEAR_WIN ? score + Math.sign(score) * plies : score;
}
