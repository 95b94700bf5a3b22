// Your Quoridor player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import java.util.*;
import ludus.quoridor.*;

public class Player {
    // ---- Stage 1 ----

    /** The squares that are one step from this one, with no wall in between, in any order. */
    public List<Square> neighbors(List<Wall> walls, Square square) {
        throw new UnsupportedOperationException("Not written yet");
    }

    /** A shortest path from start to end, with both included. An empty list if there is no path. */
    public List<Square> shortestPath(List<Wall> walls, Square start, Square end) {
        throw new UnsupportedOperationException("Not written yet");
    }

    // ---- Stages 2, 3 and 4 ----

    // What you remember from one call to the next. You will need more: the walls, for a start.
    private int seat;
    private List<Square> pawns;
    private List<Square> goal;
    private int turnsTaken = 0;
    private boolean anyWalls;

    /** Called once, before the first move. */
    public void init(Setup setup) {
        seat = setup.seat();
        pawns = setup.pawns();
        goal = setup.goals().get(seat);
        anyWalls = !setup.walls().isEmpty();
    }

    /** Called on your turn. Return a new PawnMove(square) or a new WallMove(wall). */
    public Move move() {
        // To show you a move, this takes up to three steps toward the middle of the goal line.
        // It stops as soon as there is a wall on the board, or a pawn in its way. Replace it in stage 2.
        turnsTaken += 1;
        if (turnsTaken <= 3 && !anyWalls) {
            Square here = pawns.get(seat);
            int columns = goal.get(4).column() - here.column();
            int rows = goal.get(4).row() - here.row();
            Square to = new Square(here.column() + Integer.signum(columns), here.row());
            if (Math.abs(rows) > Math.abs(columns)) {
                to = new Square(here.column(), here.row() + Integer.signum(rows));
            }
            if (!pawns.contains(to)) {
                return new PawnMove(to);
            }
        }
        throw new UnsupportedOperationException("Not written yet");
    }

    /** Called after every move, yours included. So change what you remember here, and not in move(). */
    public void update(Update update) {
        if (update.move() instanceof PawnMove step) {
            pawns.set(update.seat(), step.to());
        } else if (update.move() instanceof WallMove) {
            anyWalls = true;
        }
        // Stage 2: when the move is a WallMove, remember its wall(), and that update.seat() has one wall fewer.
    }

    /**
     * Optional. Return new Position(pawns, walls, wallsLeft), and the checker tells you the first move that you got
     * wrong.
     */
    public Position position() {
        return null;
    }
}
