// Your Boggle player. Start with the handout for stage 1, and test your work with: ludus check --stage 1
import java.util.*;
import ludus.boggle.*;

public class Player {
    // ---- Stage 1 ----

    /**
     * The cells that spell the word, in order. An empty list if it cannot be spelled. A cube is
     * board.get(row).get(column).
     */
    public List<Cell> findWord(List<List<String>> board, String word) {
        throw new UnsupportedOperationException("Not written yet");
    }

    // ---- Stages 2, 3 and 4 ----

    private Setup setup;

    /** Called once, before your move. */
    public void init(Setup setup) {
        this.setup = setup;
    }

    /** Called once. Return your whole list, such as new Move(List.of("cat", "dog")). */
    public Move move() {
        // Stage 2: walk setup.board(), and ask setup.lexicon().isPrefix(letters) and contains(letters).
        // Stage 3, when setup.wordFile() is true: go through setup.lexicon().words().
        // Stage 4, when setup.maxWords() is not null: make the most of setup.lookups().
        throw new UnsupportedOperationException("Not written yet");
    }

    /** Called with each player's list, yours included, once it is no longer secret. */
    public void update(Update update) {
        // Nothing is needed here, unless you write position().
    }

    /** Optional. Return new Position(scores), with one for each seat, and the checker tells you if one is wrong. */
    public Position position() {
        return null;
    }
}
