import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import ludus.quoridor.Square;
import ludus.quoridor.Wall;

/** The board as a graph: squares are joined unless a wall is between them. Nothing here knows about pawns. */
class Board {
    static final int SIZE = 9;
    /** The distance to a place that cannot be reached. It is longer than any path. */
    static final int UNREACHABLE = SIZE * SIZE;

    final List<Wall> walls;
    /** By column and row, whether a square has a wall just above it. */
    private final boolean[][] closedAbove = new boolean[SIZE][SIZE];
    /** By column and row, whether a square has a wall just to its right. */
    private final boolean[][] closedRight = new boolean[SIZE][SIZE];

    Board(List<Wall> walls) {
        this.walls = walls;
        for (Wall wall : walls) {
            if (wall.orientation().equals("h")) {
                closedAbove[wall.column()][wall.row()] = true;
                closedAbove[wall.column() + 1][wall.row()] = true;
            } else {
                closedRight[wall.column()][wall.row()] = true;
                closedRight[wall.column()][wall.row() + 1] = true;
            }
        }
    }

    /** A new board with one more wall. This one stays as it is, so it is safe for trying walls out. */
    Board withWall(Wall wall) {
        List<Wall> more = new ArrayList<>(walls);
        more.add(wall);
        return new Board(more);
    }

    /** Whether a step stays on the board and crosses no wall. */
    boolean canStep(Square from, Direction direction) {
        int column = from.column();
        int row = from.row();
        return switch (direction) {
            case UP -> row < SIZE - 1 && !closedAbove[column][row];
            case DOWN -> row > 0 && !closedAbove[column][row - 1];
            case RIGHT -> column < SIZE - 1 && !closedRight[column][row];
            case LEFT -> column > 0 && !closedRight[column - 1][row];
        };
    }

    List<Square> neighbors(Square square) {
        List<Square> squares = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            if (canStep(square, direction)) squares.add(direction.from(square));
        }
        return squares;
    }

    /** Whether a wall would neither cross nor overlap another. */
    boolean hasRoomFor(Wall wall) {
        for (Wall other : walls) {
            int columns = Math.abs(wall.column() - other.column());
            int rows = Math.abs(wall.row() - other.row());
            if (columns == 0 && rows == 0) return false;
            boolean isNextInLine = wall.orientation().equals("h") ? rows == 0 && columns == 1 : columns == 0 && rows == 1;
            if (isNextInLine && wall.orientation().equals(other.orientation())) return false;
        }
        return true;
    }

    /** Breadth-first search for the nearest of the ends. Gives an empty list if none can be reached. */
    List<Square> shortestPath(Square start, List<Square> ends) {
        boolean[][] isEnd = new boolean[SIZE][SIZE];
        for (Square end : ends) isEnd[end.column()][end.row()] = true;
        // Null for a square that we have not seen yet.
        Square[][] cameFrom = new Square[SIZE][SIZE];
        cameFrom[start.column()][start.row()] = start;
        Queue<Square> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            Square square = queue.remove();
            if (isEnd[square.column()][square.row()]) return pathBetween(start, square, cameFrom);
            for (Square neighbor : neighbors(square)) {
                if (cameFrom[neighbor.column()][neighbor.row()] != null) continue;
                cameFrom[neighbor.column()][neighbor.row()] = square;
                queue.add(neighbor);
            }
        }
        return List.of();
    }

    /** The number of steps to the nearest of the ends, or UNREACHABLE. */
    int distance(Square start, List<Square> ends) {
        List<Square> path = shortestPath(start, ends);
        return path.isEmpty() ? UNREACHABLE : path.size() - 1;
    }

    private static List<Square> pathBetween(Square start, Square end, Square[][] cameFrom) {
        List<Square> path = new ArrayList<>();
        for (Square square = end; !square.equals(start); square = cameFrom[square.column()][square.row()]) {
            path.add(square);
        }
        path.add(start);
        Collections.reverse(path);
        return path;
    }
}
