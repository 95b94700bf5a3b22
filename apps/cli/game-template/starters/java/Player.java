// Your My Game player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import java.util.*;
import ludus.mygame.*;

public class Player {
    /** Stage 1. The most discs that this seat has next to each other in a straight line. */
    public int longestLine(List<List<Integer>> board, int seat) {
        throw new UnsupportedOperationException("Not written yet");
    }

    /** Stage 2. The columns in which one more disc would give this seat four in a row. */
    public List<Integer> winningColumns(List<List<Integer>> board, int seat) {
        throw new UnsupportedOperationException("Not written yet");
    }

    // ---- Stages 3 and 4 ----

    // What you remember from one call to the next. You will need more: your seat, for a start.
    private final List<List<Integer>> myBoard = new ArrayList<>();

    /** Called once, before the first move. */
    public void init(Setup setup) {
        for (List<Integer> row : setup.board()) {
            myBoard.add(new ArrayList<>(row));
        }
    }

    /** Called on your turn. */
    public Move move() {
        // To give you something to watch, this always plays the middle, even when it is full. Replace it in stage 3.
        return new Move(3);
    }

    /** Called after every move, yours included. So change what you remember here, and not in move(). */
    public void update(Update update) {
        // Stage 3: drop the mover's disc into your own board.
    }

    /** Your own idea of the board. The checker names the first move after which it is wrong. */
    public Position position() {
        return new Position(myBoard);
    }
}
