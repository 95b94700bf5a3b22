import java.util.ArrayList;
import java.util.List;
import ludus.quoridor.*;

/** The game so far, and the moves that the rules allow in it. */
class Table {
    final Setup setup;
    final List<Square> pawns;
    final List<Integer> wallsLeft;
    Board board;

    Table(Setup setup) {
        this.setup = setup;
        pawns = new ArrayList<>(setup.pawns());
        wallsLeft = new ArrayList<>(setup.wallsLeft());
        board = new Board(setup.walls());
    }

    void apply(Update update) {
        int seat = update.seat();
        if (update.move() instanceof PawnMove step) {
            pawns.set(seat, step.to());
        } else if (update.move() instanceof WallMove placed) {
            board = board.withWall(placed.wall());
            wallsLeft.set(seat, wallsLeft.get(seat) - 1);
        }
    }

    /** By seat, how many steps each pawn would be from its goal on this board. */
    List<Integer> distances(Board trial) {
        List<Integer> steps = new ArrayList<>();
        for (int seat = 0; seat < pawns.size(); seat++) {
            steps.add(trial.distance(pawns.get(seat), setup.goals().get(seat)));
        }
        return steps;
    }

    /** The squares that a seat's pawn may move to. */
    List<Square> pawnMoves(int seat) {
        Square here = pawns.get(seat);
        List<Square> squares = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            if (!board.canStep(here, direction)) continue;
            Square next = direction.from(here);
            Square beyond = direction.from(next);
            boolean isOpenBehind = board.canStep(next, direction);
            if (isFree(next)) {
                squares.add(next);
            } else if (isOpenBehind && isFree(beyond)) {
                squares.add(beyond);
            } else if (!isOpenBehind || setup.sideStepPastTwoPawns()) {
                // We cannot jump this pawn, so we may step round it. Its only free neighbors are those at its sides.
                for (Square side : board.neighbors(next)) {
                    if (isFree(side)) squares.add(side);
                }
            }
        }
        return squares;
    }

    /** A wall that may be placed, with the distances that it would leave. */
    record WallChoice(Wall wall, List<Integer> distances) {}

    List<WallChoice> wallMoves(int seat) {
        List<WallChoice> choices = new ArrayList<>();
        if (wallsLeft.get(seat) == 0) return choices;
        for (Wall wall : everyWall()) {
            if (!board.hasRoomFor(wall)) continue;
            List<Integer> distances = distances(board.withWall(wall));
            if (!distances.contains(Board.UNREACHABLE)) choices.add(new WallChoice(wall, distances));
        }
        return choices;
    }

    private boolean isFree(Square square) {
        return !pawns.contains(square);
    }

    private static List<Wall> everyWall() {
        List<Wall> walls = new ArrayList<>();
        for (int column = 0; column < Board.SIZE - 1; column++) {
            for (int row = 0; row < Board.SIZE - 1; row++) {
                walls.add(new Wall(column, row, "h"));
                walls.add(new Wall(column, row, "v"));
            }
        }
        return walls;
    }
}
