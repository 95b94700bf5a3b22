// The game so far, and the moves that the rules allow in it.
import { BOARD_SIZE, sameSquare, type Setup, type Square, type Update, type Wall } from '@ludus/quoridor';
import { add, Board, DIRECTIONS } from './board.js';

export class Table {
  readonly setup: Setup;
  board: Board;
  pawns: Square[];
  wallsLeft: number[];

  constructor(setup: Setup) {
    this.setup = setup;
    this.board = new Board(setup.walls);
    this.pawns = [...setup.pawns];
    this.wallsLeft = [...setup.wallsLeft];
  }

  apply({ seat, move }: Update): void {
    if (move.kind === 'pawn') {
      this.pawns[seat] = move.to;
    } else if (move.kind === 'wall') {
      this.board = this.board.withWall(move.wall);
      this.wallsLeft[seat] -= 1;
    }
  }

  /** By seat, how many steps each pawn would be from its goal on this board. */
  distances(board: Board): number[] {
    return this.pawns.map((pawn, seat) => board.distance(pawn, this.setup.goals[seat]));
  }

  /** The squares that a seat's pawn may move to. */
  pawnMoves(seat: number): Square[] {
    const from = this.pawns[seat];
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
      } else if (!isOpenBehind || this.setup.sideStepPastTwoPawns) {
        // We cannot jump this pawn, so we may step round it. Its only free neighbors are those at its sides.
        squares.push(...this.board.neighbors(next).filter((side) => this.isFree(side)));
      }
    }
    return squares;
  }

  /** The walls that a seat may place, each with the distances that it would leave. */
  wallMoves(seat: number): { wall: Wall; distances: number[] }[] {
    if (this.wallsLeft[seat] === 0) return [];
    return everyWall()
      .filter((wall) => this.board.hasRoomFor(wall))
      .map((wall) => ({ wall, distances: this.distances(this.board.withWall(wall)) }))
      .filter(({ distances }) => !distances.includes(Infinity));
  }

  private isFree(square: Square): boolean {
    return !this.pawns.some((pawn) => sameSquare(pawn, square));
  }
}

function everyWall(): Wall[] {
  const walls: Wall[] = [];
  for (let column = 0; column < BOARD_SIZE - 1; column++) {
    for (let row = 0; row < BOARD_SIZE - 1; row++) {
      walls.push({ column, row, orientation: 'h' }, { column, row, orientation: 'v' });
    }
  }
  return walls;
}
