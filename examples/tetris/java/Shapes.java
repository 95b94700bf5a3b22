import java.util.*;
import ludus.tetris.*;

/** Shapes, written as text with a slash between rows, the top row first. */
final class Shapes {
    private Shapes() {}

    static List<Cell> parse(String shape) {
        String[] rows = shape.split("/");
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[0].length(); x++) {
                if (rows[rows.length - 1 - y].charAt(x) == '#') {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }

    static String write(List<Cell> cells) {
        IntSummaryStatistics xs = cells.stream().mapToInt(Cell::x).summaryStatistics();
        IntSummaryStatistics ys = cells.stream().mapToInt(Cell::y).summaryStatistics();
        StringJoiner rows = new StringJoiner("/");
        for (int y = ys.getMax(); y >= ys.getMin(); y--) {
            StringBuilder row = new StringBuilder();
            for (int x = xs.getMin(); x <= xs.getMax(); x++) {
                row.append(cells.contains(new Cell(x, y)) ? '#' : '.');
            }
            rows.add(row);
        }
        return rows.toString();
    }

    /** The shape after 0, 1, 2 and 3 clockwise quarter turns. */
    static List<String> rotations(String shape) {
        List<String> found = new ArrayList<>(List.of(shape));
        for (int turns = 0; turns < 3; turns++) {
            List<Cell> cells = parse(found.get(turns));
            cells.replaceAll(cell -> new Cell(cell.y(), -cell.x()));
            found.add(write(cells));
        }
        return found;
    }

    /** Grows every piece that is one square smaller, in every way. */
    static List<String> generate(int size) {
        if (size == 1) {
            return List.of("#");
        }
        Set<String> found = new TreeSet<>();
        for (String smaller : generate(size - 1)) {
            for (Cell added : border(parse(smaller))) {
                List<Cell> grown = parse(smaller);
                grown.add(added);
                if (!hasHole(grown)) {
                    found.add(Collections.min(rotations(write(grown))));
                }
            }
        }
        return new ArrayList<>(found);
    }

    /** Seven squares are too few to shut in more than a single cell. */
    private static boolean hasHole(List<Cell> cells) {
        return border(cells).stream().anyMatch(gap -> cells.containsAll(border(List.of(gap))));
    }

    /** The empty cells that share a side with these. */
    private static Set<Cell> border(List<Cell> cells) {
        Set<Cell> border = new HashSet<>();
        for (Cell cell : cells) {
            for (int step : new int[] {-1, 1}) {
                border.add(new Cell(cell.x() + step, cell.y()));
                border.add(new Cell(cell.x(), cell.y() + step));
            }
        }
        cells.forEach(border::remove);
        return border;
    }
}
