import java.util.*;
import ludus.boggle.*;

/** The board, and the paths across it. */
class Grid {
    private final List<List<String>> board;
    private final List<Cell> cells = new ArrayList<>();

    Grid(List<List<String>> board) {
        this.board = board;
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.get(row).size(); column++) {
                cells.add(new Cell(row, column));
            }
        }
    }

    static List<Cell> extended(List<Cell> path, Cell cell) {
        List<Cell> longer = new ArrayList<>(path);
        longer.add(cell);
        return longer;
    }

    String face(Cell cell) {
        return board.get(cell.row()).get(cell.column());
    }

    /** The cells that may come next. An empty path may start anywhere. */
    List<Cell> steps(List<Cell> path) {
        if (path.isEmpty()) {
            return cells;
        }
        Cell last = path.get(path.size() - 1);
        List<Cell> steps = new ArrayList<>();
        for (Cell cell : cells) {
            boolean touches = Math.abs(cell.row() - last.row()) <= 1 && Math.abs(cell.column() - last.column()) <= 1;
            if (touches && !path.contains(cell)) {
                steps.add(cell);
            }
        }
        return steps;
    }

    /** Carries the path on so that it spells the rest too. Gives an empty list if it cannot. */
    List<Cell> trace(String rest, List<Cell> path) {
        if (rest.isEmpty()) {
            return path;
        }
        for (Cell cell : steps(path)) {
            if (rest.startsWith(face(cell))) {
                List<Cell> whole = trace(rest.substring(face(cell).length()), extended(path, cell));
                if (!whole.isEmpty()) {
                    return whole;
                }
            }
        }
        return List.of();
    }
}
