import ludus.quoridor.Square;

/** The four ways to step. */
enum Direction {
    UP(0, 1),
    DOWN(0, -1),
    RIGHT(1, 0),
    LEFT(-1, 0);

    private final int columns;
    private final int rows;

    Direction(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    /** The next square this way. It may be off the board. */
    Square from(Square square) {
        return new Square(square.column() + columns, square.row() + rows);
    }
}
