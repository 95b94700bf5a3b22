import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import ludus.labyrinth.*;

/** The board and the spare: finding paths through them, and shifting them. */
public record Maze(List<List<Tile>> board, Tile spare) {
    private static final int SIZE = 7;

    /** A step leaves one tile by its exit, and comes into the next by its entrance. */
    private record Step(String exit, String entrance, int down, int right) {}

    private static final List<Step> STEPS = List.of(
            new Step("N", "S", -1, 0), new Step("E", "W", 0, 1), new Step("S", "N", 1, 0), new Step("W", "E", 0, -1));

    private Tile tileAt(Cell cell) {
        return board.get(cell.row()).get(cell.column());
    }

    private boolean isOpen(Cell cell, String side) {
        boolean onBoard = cell.row() >= 0 && cell.row() < SIZE && cell.column() >= 0 && cell.column() < SIZE;
        return onBoard && tileAt(cell).openings().contains(side);
    }

    /** Breadth-first search. Gives each cell that can be reached, with the one from which we got there. */
    public Map<Cell, Cell> explore(Cell start) {
        Map<Cell, Cell> cameFrom = new LinkedHashMap<>();
        cameFrom.put(start, null);
        Queue<Cell> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            Cell here = queue.remove();
            for (Step step : STEPS) {
                Cell next = new Cell(here.row() + step.down(), here.column() + step.right());
                if (isOpen(here, step.exit()) && isOpen(next, step.entrance()) && !cameFrom.containsKey(next)) {
                    cameFrom.put(next, here);
                    queue.add(next);
                }
            }
        }
        return cameFrom;
    }

    /** A copy in which the spare, turned to these openings, has been pushed in along a line. */
    public Maze pushIn(List<Cell> line, String openings) {
        List<List<Tile>> copy = new ArrayList<>();
        for (List<Tile> row : board) {
            copy.add(new ArrayList<>(row));
        }
        Tile moving = new Tile(openings, spare.treasure());
        for (Cell cell : line) {
            copy.get(cell.row()).set(cell.column(), moving);
            moving = tileAt(cell);
        }
        return new Maze(copy, moving);
    }

    /** Null if the treasure is on the spare. */
    public Cell find(String treasure) {
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (treasure.equals(board.get(row).get(column).treasure())) {
                    return new Cell(row, column);
                }
            }
        }
        return null;
    }

    /** The seven cells that a shift moves, starting where the spare goes in. */
    public static List<Cell> lineOf(Shift shift) {
        boolean isColumn = shift.side().equals("top") || shift.side().equals("bottom");
        List<Cell> line = new ArrayList<>();
        for (int i = 0; i < SIZE; i++) {
            line.add(isColumn ? new Cell(i, shift.index()) : new Cell(shift.index(), i));
        }
        if (shift.side().equals("bottom") || shift.side().equals("right")) {
            Collections.reverse(line);
        }
        return line;
    }

    /** Where a pawn is after a line has moved. From the last cell it wraps round to the first. */
    public static Cell carry(Cell pawn, List<Cell> line) {
        int i = line.indexOf(pawn);
        return i == -1 ? pawn : line.get((i + 1) % SIZE);
    }
}
