// A complete Boggle player, with one search for each stage.
import java.util.*;
import java.util.regex.Pattern;
import ludus.boggle.*;

public class Player {
    /** An unlikely start, three consonants, or three vowels. */
    private static final Pattern AWKWARD =
            Pattern.compile("^[^aeious][^aeiouyhlr]$|[^aeiouy]{2}[^aeiouyslh]$|[aeiou]{3}$");

    private static final String VOWELS = "aeiou";

    private record Lead(int promise, String letters, List<Cell> path) {}

    private final Set<String> found = new TreeSet<>();
    private Setup setup;
    private Grid grid;

    public List<Cell> findWord(List<List<String>> board, String word) {
        return new Grid(board).trace(word, List.of());
    }

    public void init(Setup setup) {
        this.setup = setup;
        grid = new Grid(setup.board());
    }

    public Move move() {
        if (setup.wordFile()) {
            searchWordFile();
        } else if (setup.maxWords() == null) {
            searchBoard(List.of(), "");
        } else {
            searchBestFirst();
        }
        List<String> words = new ArrayList<>(found);
        words.sort((a, b) -> b.length() - a.length());
        int most = setup.maxWords() == null ? words.size() : setup.maxWords();
        return new Move(words.subList(0, Math.min(most, words.size())));
    }

    public void update(Update update) {
        // The other lists come too late to change ours.
    }

    /** Stage 2: follows every path for as long as it could become a word. */
    private void searchBoard(List<Cell> path, String letters) {
        for (Cell cell : grid.steps(path)) {
            String longer = letters + grid.face(cell);
            if (setup.lexicon().isPrefix(longer)) {
                if (longer.length() >= setup.minLength() && setup.lexicon().contains(longer)) {
                    found.add(longer);
                }
                searchBoard(Grid.extended(path, cell), longer);
            }
        }
    }

    /** Stage 3: traces each word of the file. */
    private void searchWordFile() {
        for (String word : setup.lexicon().words()) {
            if (word.length() >= setup.minLength() && !grid.trace(word, List.of()).isEmpty()) {
                found.add(word);
            }
        }
    }

    /** Stage 4: always extends the most promising path, and never asks the same thing twice. */
    private void searchBestFirst() {
        Queue<Lead> leads = new PriorityQueue<>((a, b) -> b.promise() - a.promise());
        Map<String, Boolean> isPrefix = new HashMap<>();
        for (Cell cell : grid.steps(List.of())) {
            leads.add(new Lead(0, grid.face(cell), List.of(cell)));
            isPrefix.put(grid.face(cell), true);
        }
        int left = setup.lookups() == null ? Integer.MAX_VALUE : setup.lookups();
        while (!leads.isEmpty() && left >= 2) {
            Lead lead = leads.remove();
            String letters = lead.letters();
            if (!isPrefix.containsKey(letters)) {
                left--;
                isPrefix.put(letters, setup.lexicon().isPrefix(letters));
                // The shortest words score too little to be worth a look-up.
                if (isPrefix.get(letters) && letters.length() > setup.minLength() && !"aiou".contains(last(letters))) {
                    left--;
                    if (setup.lexicon().contains(letters)) {
                        found.add(letters);
                    }
                }
            }
            if (isPrefix.get(letters)) {
                for (Cell cell : grid.steps(lead.path())) {
                    int promise = lead.promise() + gain(letters, grid.face(cell));
                    leads.add(new Lead(promise, letters + grid.face(cell), Grid.extended(lead.path(), cell)));
                }
            }
        }
    }

    /** How much more the letters look like English with this face after them. */
    private static int gain(String letters, String face) {
        int points = -1;
        if ("aeinorstl".contains(face)) {
            points = 1;
        } else if ("cdghmpbu".contains(face)) {
            points = 0;
        }
        if (VOWELS.contains(last(letters)) == VOWELS.contains(face)) {
            points -= 1;
        }
        if (AWKWARD.matcher(letters + face).find()) {
            points -= 5;
        }
        return points;
    }

    private static String last(String letters) {
        return letters.substring(letters.length() - 1);
    }
}
