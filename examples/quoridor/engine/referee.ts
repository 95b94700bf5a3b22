import { BOARD_SIZE, type Move, type Position, type Square, type Wall } from '@ludus/quoridor';
import { add, Board, DIRECTIONS } from './board.js';
import type { Start, Status } from './engine.js';

function isSame(a: Square, b: Square): boolean {
  return a.column === b.column && a.row === b.row;
}

export class Referee {
  private start: Start;
  private board: Board;
  private pawns: Square[];
  private wallsLeft: number[];
  private movesPlayed = 0;

  constructor(start: Start) {
    this.start = start;
    this.board = new Board(start.walls);
    this.pawns = [...start.pawns];
    this.wallsLeft = [...start.wallsLeft];
  }

  play(move: Move): void {
    if (move.kind === 'pawn') {
      this.pawns[this.mover()] = move.to;
    } else if (move.kind === 'wall') {
      this.board = this.board.withWall(move.wall);
      this.wallsLeft[this.mover()] -= 1;
    }
    this.movesPlayed += 1;
  }

  position(): Position {
    return { pawns: [...this.pawns], walls: [...this.board.walls], wallsLeft: [...this.wallsLeft] };
  }

  isLegal(move: Move): boolean {
    if (move.kind === 'pawn') return this.pawnMoves().some((square) => isSame(square, move.to));
    if (move.kind === 'wall') return this.canPlace(move.wall);
    return this.pawnMoves().length === 0 && !this.canPlaceAnyWall();
  }

  status(): Status {
    const distances = this.distances(this.board);
    const isOver = distances.includes(0) || this.movesPlayed >= this.start.maxTurns * this.start.players;
    return {
      turn: isOver ? null : this.mover(),
      scores: distances.map((distance) => -distance),
      ranks: distances.map((distance) => 1 + distances.filter((other) => other < distance).length),
    };
  }

  private mover(): number {
    return this.movesPlayed % this.start.players;
  }

  /** By seat, how many steps each pawn would be from its goal on this board. */
  private distances(board: Board): number[] {
    return this.pawns.map((pawn, seat) => board.distance(pawn, this.start.goals[seat]));
  }

  private isFree(square: Square): boolean {
    return !this.pawns.some((pawn) => isSame(pawn, square));
  }

  private pawnMoves(): Square[] {
    const from = this.pawns[this.mover()];
    const squares: Square[] = [];
    for (const direction of DIRECTIONS) {
      if (!this.board.canStep(from, direction)) continue;
      const next = add(from, direction);
      const beyond = add(next, direction);
      const isOpenBehind = this.board.canStep(next, direction);
      if (this.isFree(next)) {
        squares.push(next);
      } else if (isOpenBehind && this.isFree(beyond)) {
        squares.push(beyond);
      } else if (!isOpenBehind || this.start.sideStepPastTwoPawns) {
        // A wall, the edge or a third pawn stops the jump, so the mover may step round.
        squares.push(...this.board.neighbors(next).filter((side) => this.isFree(side)));
      }
    }
    return squares;
  }

  private canPlace(wall: Wall): boolean {
    if (this.wallsLeft[this.mover()] === 0) return false;
    if (Math.min(wall.column, wall.row) < 0 || Math.max(wall.column, wall.row) > BOARD_SIZE - 2) return false;
    if (!this.board.hasRoomFor(wall)) return false;
    return !this.distances(this.board.withWall(wall)).includes(Infinity);
  }

  private canPlaceAnyWall(): boolean {
    for (let column = 0; column < BOARD_SIZE - 1; column++) {
      for (let row = 0; row < BOARD_SIZE - 1; row++) {
        if (this.canPlace({ column, row, orientation: 'h' })) return true;
        if (this.canPlace({ column, row, orientation: 'v' })) return true;
      }
    }
    return false;
  }
}
