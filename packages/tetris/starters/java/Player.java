// Your Tetris player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import java.util.*;
import ludus.tetris.*;

public class Player {
    // ---- Stage 1 ----

    /** Every piece of this size once, as a shape such as "###/.#.", in any order and any rotation. */
    public List<String> pieces(int size) {
        throw new UnsupportedOperationException("Not written yet");
    }

    // ---- Stages 2, 3 and 4 ----

    // What you remember from one call to the next. You will need more: your well, for a start.
    private int seat;
    private List<Piece> allPieces;
    private Piece current;
    private Piece next;
    private int piecesDropped = 0;

    /** Called once, before the first move. */
    public void init(Setup setup) {
        seat = setup.seat();
        allPieces = setup.pieces();
        current = allPieces.get(setup.current());
        next = allPieces.get(setup.next());
    }

    /** Called for each of your pieces. Return a new DropMove(rotation, column) or a new CommandsMove(commands). */
    public Move move() {
        // To give you something to watch, this drops three pieces without looking at them. Replace it in stage 2.
        piecesDropped += 1;
        if (piecesDropped <= 3) {
            return new DropMove(0, piecesDropped);
        }
        throw new UnsupportedOperationException("Not written yet");
    }

    /** Called when any piece locks, yours included. So change what you remember here, and not in move(). */
    public void update(Update update) {
        if (update.seat() == seat) {
            current = next;
            next = allPieces.get(update.next());
        }
        // Stage 2: fill update.cells() in the well of update.seat(), and remove the rows that are full.
        // Stage 3: then put the rows of update.received() beneath the others.
    }

    /** Needed in stage 3. Return new Position(wells), with a WellState for each seat. */
    public Position position() {
        return null;
    }
}
