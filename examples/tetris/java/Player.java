import java.util.*;
import ludus.tetris.*;

/**
 * A Tetris player that passes all four stages. It tries every straight drop, and judges each by Dellacherie's features
 * with the weights of El-Tetris.
 */
public class Player {
    private final List<Well> wells = new ArrayList<>();
    private Setup setup;
    private int current;
    private int next;

    public List<String> pieces(int size) {
        return Shapes.generate(size);
    }

    public void init(Setup setup) {
        this.setup = setup;
        current = setup.current();
        next = setup.next();
        for (int seat = 0; seat < setup.players(); seat++) {
            wells.add(new Well());
        }
    }

    public void update(Update update) {
        Well well = wells.get(update.seat());
        well.lock(update.cells());
        well.receive(update.received());
        if (update.seat() == setup.seat()) {
            current = next;
            next = update.next();
        }
    }

    public Position position() {
        List<WellState> states = new ArrayList<>();
        for (Well well : wells) {
            states.add(new WellState(well.rows, well.receivedRows, well.rowsCleared));
        }
        return new Position(states);
    }

    public Move move() {
        Well well = wells.get(setup.seat());
        List<String> shapes = Shapes.rotations(setup.pieces().get(current).shape());
        Move best = new DropMove(0, 0);
        double bestValue = Double.NEGATIVE_INFINITY;
        for (int rotation = 0; rotation < 4; rotation++) {
            List<Cell> cells = Shapes.parse(shapes.get(rotation));
            int width = shapes.get(rotation).split("/")[0].length();
            for (int column = 0; column + width <= Well.WIDTH; column++) {
                double value = judge(well, well.drop(cells, column));
                if (value > bestValue) {
                    best = new DropMove(rotation, column);
                    bestValue = value;
                }
            }
        }
        return best;
    }

    private static double judge(Well before, List<Cell> cells) {
        Well well = new Well();
        well.rows.addAll(before.rows);
        well.lock(cells);
        if (well.rows.size() > Well.HEIGHT) {
            return Double.NEGATIVE_INFINITY;
        }
        int rowChanges = 0;
        int columnChanges = 0;
        int holes = 0;
        int shafts = 0;
        // One step past the right wall and the floor, to count the changes there too.
        for (int x = 0; x <= Well.WIDTH; x++) {
            boolean covered = false;
            int depth = 0;
            for (int y = Well.HEIGHT - 1; y >= -1; y--) {
                boolean here = well.filled(x, y);
                rowChanges += here != well.filled(x - 1, y) ? 1 : 0;
                columnChanges += here != well.filled(x, y + 1) ? 1 : 0;
                holes += !here && covered ? 1 : 0;
                covered |= here;
                depth = !here && well.filled(x - 1, y) && well.filled(x + 1, y) ? depth + 1 : 0;
                shafts += depth;
            }
        }
        IntSummaryStatistics ys = cells.stream().mapToInt(Cell::y).summaryStatistics();
        double landingHeight = (ys.getMin() + ys.getMax()) / 2.0;
        double cost = 4.5 * landingHeight + 3.2 * rowChanges + 9.3 * columnChanges + 7.9 * holes + 3.4 * shafts;
        return 3.4 * well.rowsCleared - cost;
    }
}
