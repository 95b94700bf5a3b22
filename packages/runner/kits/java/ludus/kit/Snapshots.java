package ludus.kit;

import java.util.ArrayList;
import java.util.List;

/** The beginnings of a player's values, for one error. */
final class Snapshots {
    private static final int MAX_DEPTH = 5;
    private static final int MAX_ITEMS = 8;
    private static final int MAX_FIELDS = 24;
    /** Values in one variable, which its parts share evenly, and in one error. */
    private static final int ROOM = 400;
    private static final int MAX_VALUES = 6000;

    private final Values values;
    private int left = MAX_VALUES;

    Snapshots(Values values) {
        this.values = values;
    }

    Object take(Object value) {
        return take(value, ROOM, 0);
    }

    private Object take(Object value, double room, int depth) {
        if (Contents.isPlain(value)) return Contents.plain(value);
        Contents contents = Contents.of(value, values, MAX_ITEMS, MAX_FIELDS);
        int count = contents.width() * allow(contents.parts().size() / contents.width(), room, depth);
        List<Object> taken = new ArrayList<>();
        for (Object part : contents.parts().subList(0, count)) taken.add(take(part, room / count, depth + 1));
        return contents.assemble(taken);
    }

    /** How many of so many parts there is room for. The limit on depth also ends any cycle. */
    private int allow(int wanted, double room, int depth) {
        int count = depth < MAX_DEPTH ? Math.min(wanted, Math.min((int) room, left)) : 0;
        left -= count;
        return count;
    }
}
