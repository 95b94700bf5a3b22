import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import ludus.labyrinth.*;

/** A Labyrinth player that passes all four stages. It tries every shift, and ends as near its target as it can. */
public class Player {
    /** Clockwise, so that each side is two places from its opposite. */
    private static final List<String> SIDES = List.of("top", "right", "bottom", "left");

    private static final List<String> STRAIGHTS = List.of("NS", "EW");
    private static final List<String> CORNERS = List.of("NE", "ES", "SW", "NW");
    private static final List<String> TEES = List.of("NES", "ESW", "NSW", "NEW");

    /** The distance to a target that is on the spare: worse than any on the board. */
    private static final int FAR = 100;

    private int me;
    private Cell home;
    private Maze maze;
    private List<Cell> pawns;
    private List<List<String>> treasures;
    private Shift lastShift;
    private Random random;

    public List<Cell> findPath(List<List<Tile>> board, Cell start, Cell end) {
        Map<Cell, Cell> cameFrom = new Maze(board, null).explore(start);
        List<Cell> path = new ArrayList<>();
        if (cameFrom.containsKey(end)) {
            for (Cell cell = end; cell != null; cell = cameFrom.get(cell)) {
                path.add(cell);
            }
        }
        Collections.reverse(path);
        return path;
    }

    public void init(Setup setup) {
        me = setup.seat();
        home = setup.homes().get(me);
        maze = new Maze(setup.board(), setup.spare());
        pawns = setup.pawns();
        treasures = setup.treasures();
        lastShift = setup.lastShift();
        random = new Random(setup.seed());
    }

    public void update(Update update) {
        Move move = update.move();
        List<Cell> line = Maze.lineOf(move.shift());
        maze = maze.pushIn(line, move.openings());
        pawns.replaceAll(pawn -> Maze.carry(pawn, line));
        pawns.set(update.seat(), move.to());
        if (update.collected() != null) {
            treasures.get(update.seat()).remove(0);
        }
        lastShift = move.shift();
    }

    public Position position() {
        return new Position(maze.board(), maze.spare(), pawns, treasures);
    }

    public Move move() {
        List<Move> best = new ArrayList<>();
        int bestDistance = FAR;
        for (Shift shift : legalShifts()) {
            List<Cell> line = Maze.lineOf(shift);
            for (String openings : turnings(maze.spare().openings())) {
                Maze shifted = maze.pushIn(line, openings);
                Cell target = treasures.get(me).isEmpty() ? home : shifted.find(treasures.get(me).get(0));
                for (Cell cell : shifted.explore(Maze.carry(pawns.get(me), line)).keySet()) {
                    int distance = target == null ? FAR : distance(cell, target);
                    if (distance < bestDistance) {
                        best.clear();
                        bestDistance = distance;
                    }
                    if (distance == bestDistance) {
                        best.add(new Move(shift, openings, cell));
                    }
                }
            }
        }
        // Always taking the first of them would send us round in circles.
        return best.get(random.nextInt(best.size()));
    }

    private List<Shift> legalShifts() {
        List<Shift> shifts = new ArrayList<>();
        for (String side : SIDES) {
            for (int index = 1; index <= 5; index += 2) {
                shifts.add(new Shift(side, index));
            }
        }
        if (lastShift != null) {
            String opposite = SIDES.get((SIDES.indexOf(lastShift.side()) + 2) % 4);
            shifts.remove(new Shift(opposite, lastShift.index()));
        }
        return shifts;
    }

    private static List<String> turnings(String openings) {
        if (STRAIGHTS.contains(openings)) {
            return STRAIGHTS;
        }
        return CORNERS.contains(openings) ? CORNERS : TEES;
    }

    private static int distance(Cell a, Cell b) {
        return Math.abs(a.row() - b.row()) + Math.abs(a.column() - b.column());
    }
}
