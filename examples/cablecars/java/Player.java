import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import ludus.cablecars.*;

/** A Cable Cars player that passes all four stages. It keeps its own routes open, and closes its rivals'. */
public class Player {
    private static final String SIDES = "NESW";
    private static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    /** What a route can still hope to gain while it is open. */
    private static final int OPEN_BONUS = 8;

    private record Route(boolean complete, int score) {}

    private final List<List<String>> tiles = new ArrayList<>();
    private Setup setup;
    private List<String> hands;

    public boolean routeComplete(List<List<String>> board, int station) {
        return follow(board, station).complete();
    }

    public int routeScore(List<List<String>> board, int station) {
        return follow(board, station).score();
    }

    public void init(Setup setup) {
        this.setup = setup;
        hands = new ArrayList<>(setup.hands());
        for (int row = 0; row < 8; row++) {
            tiles.add(new ArrayList<>(Collections.nCopies(8, "")));
        }
    }

    public void update(Update update) {
        tiles.get(update.move().row()).set(update.move().column(), update.move().tile());
        hands.set(update.seat(), update.drawn());
    }

    public Position position() {
        List<Integer> scores = new ArrayList<>(Collections.nCopies(setup.players(), 0));
        for (int station = 1; station <= 32; station++) {
            int owner = setup.owners().get(station - 1);
            if (owner != -1 && routeComplete(tiles, station)) {
                scores.set(owner, scores.get(owner) + routeScore(tiles, station));
            }
        }
        return new Position(tiles, hands, scores);
    }

    public Move move() {
        return Collections.max(legalMoves(), Comparator.comparingInt(this::leadAfter));
    }

    private int leadAfter(Move move) {
        tiles.get(move.row()).set(move.column(), move.tile());
        int lead = 0;
        for (int station = 1; station <= 32; station++) {
            int owner = setup.owners().get(station - 1);
            Route route = follow(tiles, station);
            int worth = route.score() + (route.complete() ? 0 : OPEN_BONUS);
            if (owner != -1) {
                lead += owner == setup.seat() ? worth : -worth;
            }
        }
        tiles.get(move.row()).set(move.column(), "");
        return lead;
    }

    private List<Move> legalMoves() {
        List<Move> moves = new ArrayList<>();
        String tile = hands.get(setup.seat());
        for (int turns = 0; turns < (setup.rotation() ? 4 : 1); turns++) {
            for (int cell = 0; cell < 64; cell++) {
                if (canBuild(cell / 8, cell % 8)) {
                    moves.add(new Move(tile, cell / 8, cell % 8));
                }
            }
            tile = turn(tile);
        }
        List<Move> fair = moves.stream().filter(move -> !makesOneTileRoute(move)).toList();
        return fair.isEmpty() ? moves : fair;
    }

    private boolean canBuild(int row, int column) {
        if (!tiles.get(row).get(column).isEmpty() || isPower(row, column)) {
            return false;
        }
        for (int[] step : STEPS) {
            int r = row + step[0];
            int c = column + step[1];
            if (isOutside(r, c) || !tiles.get(r).get(c).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private static Route follow(List<List<String>> board, int station) {
        int side = (station - 1) / 8;
        int[][] firstCells = {{0, station - 1}, {station - 9, 7}, {7, 24 - station}, {32 - station, 0}};
        int row = firstCells[side][0];
        int column = firstCells[side][1];
        int length = 0;
        while (!isOutside(row, column)) {
            if (isPower(row, column)) {
                return new Route(true, 2 * length);
            }
            String tile = board.get(row).get(column);
            if (tile.isEmpty()) {
                return new Route(false, length);
            }
            int exit = SIDES.indexOf(tile.charAt(side));
            row += STEPS[exit][0];
            column += STEPS[exit][1];
            side = (exit + 2) % 4;
            length++;
        }
        return new Route(true, length);
    }

    private static String turn(String tile) {
        String turned = "";
        for (int side : new int[] {3, 0, 1, 2}) {
            turned += SIDES.charAt((SIDES.indexOf(tile.charAt(side)) + 1) % 4);
        }
        return turned;
    }

    private static boolean makesOneTileRoute(Move move) {
        boolean[] onRim = {move.row() == 0, move.column() == 7, move.row() == 7, move.column() == 0};
        for (int side = 0; side < 4; side++) {
            if (onRim[side] && onRim[SIDES.indexOf(move.tile().charAt(side))]) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOutside(int row, int column) {
        return row < 0 || row > 7 || column < 0 || column > 7;
    }

    private static boolean isPower(int row, int column) {
        return (row == 3 || row == 4) && (column == 3 || column == 4);
    }
}
