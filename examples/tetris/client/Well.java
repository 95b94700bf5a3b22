import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A well, and the choice of where to drop a piece in it, by the El-Tetris weights of Islam El-Ashi. */
final class Well {
    private static final int WIDTH = 10;
    private static final int HEIGHT = 20;
    private static final int SPAWN_ROWS = 7;

    private record Cell(int x, int y) { }

    /** filled[y][x], with row 0 at the bottom. */
    private final boolean[][] filled = new boolean[HEIGHT + SPAWN_ROWS][WIDTH];

    static Well parse(String text) throws IOException {
        if (!text.matches("([.#x]{10}/){19}[.#x]{10}")) {
            throw new IOException("the server's message about the well is incomplete");
        }
        Well well = new Well();
        String[] rows = text.split("/");
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                well.filled[y][x] = rows[HEIGHT - 1 - y].charAt(x) != '.';
            }
        }
        return well;
    }

    /** Tries every turn and column, and gives the commands that lead to the best. */
    List<String> bestCommands(String shape) {
        String[] rows = shape.split("/");
        int side = rows[0].length();
        List<Cell> box = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            for (int x = 0; x < side; x++) {
                if (rows[row].charAt(x) == '#') {
                    box.add(new Cell(x, (side - rows.length) / 2 + rows.length - 1 - row));
                }
            }
        }
        List<String> best = new ArrayList<>();
        double bestValue = Double.NEGATIVE_INFINITY;
        for (int turns = 0; turns < 4; turns++) {
            for (int shift = -WIDTH; shift <= WIDTH; shift++) {
                List<Cell> cells = moved(box, (WIDTH - side) / 2 + shift, HEIGHT);
                double value = fits(cells) ? valueOfDropping(cells) : Double.NEGATIVE_INFINITY;
                if (value > bestValue) {
                    bestValue = value;
                    best = new ArrayList<>(turns == 3 ? List.of("ccw") : Collections.nCopies(turns, "cw"));
                    best.addAll(Collections.nCopies(Math.abs(shift), shift < 0 ? "left" : "right"));
                }
            }
            box.replaceAll(cell -> new Cell(cell.y(), side - 1 - cell.x()));
        }
        best.add("drop");
        return best;
    }

    private static List<Cell> moved(List<Cell> cells, int right, int up) {
        List<Cell> result = new ArrayList<>();
        for (Cell cell : cells) {
            result.add(new Cell(cell.x() + right, cell.y() + up));
        }
        return result;
    }

    /** The walls and the floor count as filled. */
    private boolean isFilled(int x, int y) {
        return x < 0 || x >= WIDTH || y < 0 || filled[y][x];
    }

    private boolean fits(List<Cell> cells) {
        for (Cell cell : cells) {
            if (isFilled(cell.x(), cell.y())) {
                return false;
            }
        }
        return true;
    }

    private double valueOfDropping(List<Cell> start) {
        List<Cell> cells = start;
        while (fits(moved(cells, 0, -1))) {
            cells = moved(cells, 0, -1);
        }
        Well after = new Well();
        int kept = 0;
        for (int y = 0; y < filled.length; y++) {
            boolean[] row = filled[y].clone();
            int count = 0;
            for (int x = 0; x < WIDTH; x++) {
                row[x] |= cells.contains(new Cell(x, y));
                count += row[x] ? 1 : 0;
            }
            if (count > 0 && count < WIDTH && kept >= HEIGHT) {
                return Double.NEGATIVE_INFINITY; // This would lose the game.
            }
            if (count < WIDTH) {
                after.filled[kept++] = row;
            }
        }
        int lowest = filled.length;
        int highest = 0;
        for (Cell cell : cells) {
            lowest = Math.min(lowest, cell.y());
            highest = Math.max(highest, cell.y());
        }
        return -4.5 * (lowest + highest) / 2 + 3.418 * (filled.length - kept) - after.untidiness();
    }

    private double untidiness() {
        int rowChanges = 0;
        int columnChanges = 0;
        int holes = 0;
        int shafts = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x <= WIDTH; x++) {
                rowChanges += isFilled(x - 1, y) != isFilled(x, y) ? 1 : 0;
            }
        }
        for (int x = 0; x < WIDTH; x++) {
            boolean covered = false;
            int depth = 0;
            for (int y = HEIGHT; y >= 0; y--) {
                boolean empty = !isFilled(x, y);
                columnChanges += isFilled(x, y) != isFilled(x, y - 1) ? 1 : 0;
                holes += empty && covered ? 1 : 0;
                covered |= !empty;
                depth = empty && isFilled(x - 1, y) && isFilled(x + 1, y) ? depth + 1 : 0;
                shafts += depth;
            }
        }
        return 3.218 * rowChanges + 9.349 * columnChanges + 7.899 * holes + 3.386 * shafts;
    }
}
