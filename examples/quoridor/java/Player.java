import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import ludus.quoridor.*;

/** A Quoridor player that passes all four stages. It runs while it is winning the race, and builds walls when not. */
public class Player {
    /** A rival this close to its goal has to be slowed down, even by a single step. */
    private static final int DANGER = 4;

    private Setup setup;
    private Table table;
    private int me;

    public List<Square> neighbors(List<Wall> walls, Square square) {
        return new Board(walls).neighbors(square);
    }

    public List<Square> shortestPath(List<Wall> walls, Square start, Square end) {
        return new Board(walls).shortestPath(start, List.of(end));
    }

    public void init(Setup setup) {
        this.setup = setup;
        table = new Table(setup);
        me = setup.seat();
    }

    public void update(Update update) {
        table.apply(update);
    }

    public Position position() {
        return new Position(table.pawns, table.board.walls, table.wallsLeft);
    }

    public Move move() {
        List<Integer> distances = table.distances(table.board);
        Square step = bestOf(table.pawnMoves(me), square -> -table.board.distance(square, setup.goals().get(me)));
        int wallsPlaced = setup.wallsLeft().get(me) - table.wallsLeft.get(me);
        boolean mustBuild = step == null || wallsPlaced < setup.wallsToPlace();

        // It is our turn, so we win a race that is level.
        if (mustBuild || (setup.players() > 1 && lead(distances) < 0)) {
            Table.WallChoice best = bestOf(table.wallMoves(me), choice -> lead(choice.distances()));
            // A wall costs us a turn, so as a rule it has to gain two steps.
            int gainNeeded = nearestRival(distances) <= DANGER ? 1 : 2;
            if (best != null && (mustBuild || lead(best.distances()) - lead(distances) >= gainNeeded)) {
                return new WallMove(best.wall());
            }
        }
        return step == null ? new PassMove() : new PawnMove(step);
    }

    /** How many steps the leading rival has to go, or 0 when we play alone. */
    private int nearestRival(List<Integer> distances) {
        List<Integer> rivals = new ArrayList<>(distances);
        rivals.remove(me);
        return rivals.isEmpty() ? 0 : Collections.min(rivals);
    }

    /** How many steps we are ahead. It is negative when we are behind. */
    private int lead(List<Integer> distances) {
        return nearestRival(distances) - distances.get(me);
    }

    /** The choice with the highest score, or null if there are no choices. */
    private <T> T bestOf(List<T> choices, ToIntFunction<T> scoreOf) {
        T best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (T choice : choices) {
            // Scores are whole numbers, so a random fraction only breaks ties. That keeps us from repeating ourselves.
            double score = scoreOf.applyAsInt(choice) + setup.random().nextDouble();
            if (score > bestScore) {
                best = choice;
                bestScore = score;
            }
        }
        return best;
    }
}
