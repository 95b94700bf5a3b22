// Your Labyrinth player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import java.util.*;
import ludus.labyrinth.*;

public class Player {
    // ---- Stage 1 ----

    /** Any path from start to end, with both included and no cell twice. An empty list if there is none. */
    public List<Cell> findPath(List<List<Tile>> board, Cell start, Cell end) {
        // board.get(start.row()).get(start.column()).openings() is text such as "NE": open upward and to the right.
        throw new UnsupportedOperationException("Not written yet");
    }

    // ---- Stages 2, 3 and 4 ----

    // What you remember from one call to the next. You will need more: the board and the treasures, for a start.
    private int seat;
    private List<Cell> pawns;
    private Tile spare;
    private Shift lastShift;

    /** Called once, before the first move. */
    public void init(Setup setup) {
        seat = setup.seat();
        pawns = setup.pawns();
        spare = setup.spare();
        lastShift = setup.lastShift();
    }

    /** Called on your turn. Return a new Move(shift, openings, to). */
    public Move move() {
        // To show you a move, this pushes the spare in at the top of column 3 and stays put.
        // That is safe only as the first shift, and with your pawn outside that column. Replace it in stage 2.
        if (lastShift == null && pawns.get(seat).column() != 3) {
            return new Move(new Shift("top", 3), spare.openings(), pawns.get(seat));
        }
        throw new UnsupportedOperationException("Not written yet");
    }

    /** Called after every move, yours included. So change what you remember here, and not in move(). */
    public void update(Update update) {
        lastShift = update.move().shift();
        // Stage 2: first make update.move().shift() on your board. It changes the spare, and moves pawns on that line.
        pawns.set(update.seat(), update.move().to());
        // Stage 2: if update.collected() is not null, take that treasure off the list of update.seat().
    }

    /**
     * Optional. Return new Position(board, spare, pawns, treasures), and the checker tells you the first move that you
     * got wrong.
     */
    public Position position() {
        return null;
    }
}
