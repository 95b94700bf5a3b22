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
    private int turnsTaken = 0;

    /** Called once, before the first move. */
    public void init(Setup setup) {
        seat = setup.seat();
        tile = setup.hands().get(seat);
    }

    /** Called on your turn. Return a new Move(tile, row, column). */
    public Move move() {
        // To give you something to watch, this lays three tiles along the top row, legal or not. Replace it in stage 2.
        turnsTaken += 1;
        if (turnsTaken <= 3) {
            return new Move(tile, 0, turnsTaken);
        }
        throw new UnsupportedOperationException("Not written yet");
    }

    /** Called after every move, yours included. So change what you remember here, and not in move(). */
    public void update(Update update) {
        if (update.seat() == seat) {
            tile = update.drawn();
        }
        // Stage 2: put the move's tile on your own board.
    }

    /** Your own idea of the board, hands and scores. Optional in stage 2, and required in stage 3. */
    public Position position() {
        return null;
    }
}
