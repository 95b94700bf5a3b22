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

    /** Called once, before the first move. */
    public void init(Setup setup) {
        seat = setup.seat();
        pawns = setup.pawns();
        goal = setup.goals().get(seat);
    }

    /** Called on your turn. Return a new PawnMove(square) or a new WallMove(wall). */
    public Move move() {
        // To give you something to watch, this takes three steps toward the middle of the goal line.
        // It looks out for neither walls nor pawns. Replace it in stage 2.
        turnsTaken += 1;
        if (turnsTaken <= 3) {
            Square here = pawns.get(seat);
            int columns = goal.get(4).column() - here.column();
            int rows = goal.get(4).row() - here.row();
            if (Math.abs(rows) > Math.abs(columns)) {
                return new PawnMove(new Square(here.column(), here.row() + Integer.signum(rows)));
            }
            return new PawnMove(new Square(here.column() + Integer.signum(columns), here.row()));
        }
        throw new UnsupportedOperationException("Not written yet");
    }

    /** Called after every move, yours included. So change what you remember here, and not in move(). */
    public void update(Update update) {
        if (update.move() instanceof PawnMove step) {
            pawns.set(update.seat(), step.to());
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
