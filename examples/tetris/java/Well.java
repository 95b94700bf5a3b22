import java.util.*;
import ludus.tetris.*;

/** One player's well. Its rows are kept bottom first, up to the last that holds a square. */
final class Well {
    static final int WIDTH = 10;
    static final int HEIGHT = 20;

    final List<String> rows = new ArrayList<>();
    int receivedRows;
    int rowsCleared;

    /** Fills the cells, and removes the full rows. */
    void lock(List<Cell> cells) {
        for (Cell cell : cells) {
            while (rows.size() <= cell.y()) {
                rows.add(".".repeat(WIDTH));
            }
            char[] row = rows.get(cell.y()).toCharArray();
            row[cell.x()] = '#';
            rows.set(cell.y(), new String(row));
        }
        for (int y = rows.size() - 1; y >= 0; y--) {
            if (!rows.get(y).contains(".")) {
                rows.remove(y);
                rowsCleared++;
                if (y < receivedRows) {
                    receivedRows--;
                }
            }
        }
    }

    void receive(List<String> received) {
        rows.addAll(0, received);
        receivedRows += received.size();
    }

    /** The walls and the floor count as filled. */
    boolean filled(int x, int y) {
        return x < 0 || x >= WIDTH || y < 0 || (y < rows.size() && rows.get(y).charAt(x) == '#');
    }

    /** Where a shape's cells come to rest when it is dropped with its left edge in this column. */
    List<Cell> drop(List<Cell> cells, int column) {
        List<Cell> falling = shift(cells, column, rows.size());
        while (falling.stream().noneMatch(cell -> filled(cell.x(), cell.y() - 1))) {
            falling = shift(falling, 0, -1);
        }
        return falling;
    }

    private static List<Cell> shift(List<Cell> cells, int right, int up) {
        List<Cell> shifted = new ArrayList<>(cells);
        shifted.replaceAll(cell -> new Cell(cell.x() + right, cell.y() + up));
        return shifted;
    }
}
