// Your Cable Cars player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import java.util.*;
import ludus.cablecars.*;

public class Player {
    // ---- Stage 1 ----

    /** Whether this station's route has reached a station or the power station. */
    public boolean routeComplete(List<List<String>> board, int station) {
        throw new UnsupportedOperationException("Not written yet");
    }

    /** How many times this station's route enters a tile, doubled if it ends at the power station. */
    public int routeScore(List<List<String>> board, int station) {
        throw new UnsupportedOperationException("Not written yet");
    }

    // ---- Stages 2, 3 and 4 ----

    // What you remember from one call to the next. You will need more: the board, for a start.
    private int seat;
    private String tile;
    private boolean boardIsEmpty = true;

    /** Called once, before the first move. */
    public void init(Setup setup) {
        seat = setup.seat();
        tile = setup.hands().get(seat);
    }

    /** Called on your turn. Return a new Move(tile, row, column). */
    public Move move() {
        // To show you a move, this lays the first tile of the game in the top row. It does not if a car from
        // the north would turn back, which is against the rules there. Replace it in stage 2.
        if (boardIsEmpty && tile.charAt(0) != 'N') {
            return new Move(tile, 0, 3);
        }
        throw new UnsupportedOperationException("Not written yet");
    }

    /** Called after every move, yours included. So change what you remember here, and not in move(). */
    public void update(Update update) {
        boardIsEmpty = false;
        if (update.seat() == seat) {
            tile = update.drawn();
        }
        // Stage 2: put the move's tile on your own board.
    }

    /** Optional in stage 2, and needed in stage 3. Return new Position(board, hands, scores), for the checker. */
    public Position position() {
        return null;
    }
}
