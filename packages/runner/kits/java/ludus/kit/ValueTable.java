package ludus.kit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A recording's values. Equal ones are stored once. */
final class ValueTable {
    private static final int MAX_DEPTH = 6;
    private static final int MAX_ITEMS = 400;
    /** Objects and collections that are looked into for one variable. */
    private static final int ROOM = 2000;

    /**
     * A value as it was stored. `isFixed` if it can never change. Values are compared with what was last in the same
     * place, since a table by identity would use up the identity hashes that order a player's own sets.
     */
    record Stored(Object value, int index, int count, List<Stored> parts, boolean isFixed) {}

    /** Each value as JSON. */
    final List<String> texts = new ArrayList<>();
    /** What they take within a text of JSON. */
    int characters;
    private final Map<String, Integer> byText = new HashMap<>();
    private final Values values;
    private int left;

    ValueTable(Values values) {
        this.values = values;
    }

    /** `last` may be null. */
    Stored add(Object value, Stored last) {
        left = ROOM;
        return add(value, last, 0);
    }

    /** Gives the index of a snapshot whose parts are indexes. */
    int store(Object snapshot) {
        String text = Json.write(snapshot);
        Integer known = byText.putIfAbsent(text, texts.size());
        if (known != null) return known;
        texts.add(text);
        characters += Json.write(text).length();
        return texts.size() - 1;
    }

    /** The first values, as JSON. */
    String toText(int count) {
        return "[" + String.join(",", texts.subList(0, count)) + "]";
    }

    private Stored add(Object value, Stored last, int depth) {
        if (last != null && last.isFixed && (last.value == value || isNumber(value) && value.equals(last.value))) return last;
        if (Contents.isPlain(value)) return new Stored(value, store(Contents.plain(value)), 0, List.of(), isFixed(value));

        // The limit on depth also ends any cycle.
        int most = depth < MAX_DEPTH && left-- > 0 ? MAX_ITEMS : 0;
        Contents contents = Contents.of(value, values, most, most);
        List<Stored> before = last == null ? List.of() : last.parts;
        List<Stored> parts = new ArrayList<>(contents.parts().size());
        boolean isSame = last != null && last.value == value && last.count == contents.count() && before.size() == contents.parts().size();
        boolean isFixed = value instanceof Record && contents.parts().size() == contents.count();
        for (Object item : contents.parts()) {
            Stored earlier = parts.size() < before.size() ? before.get(parts.size()) : null;
            Stored part = add(item, earlier, depth + 1);
            isSame = isSame && part.index == earlier.index;
            isFixed &= part.isFixed;
            parts.add(part);
        }
        return new Stored(value, isSame ? last.index : store(contents.assemble(indexesOf(parts))), contents.count(), parts, isFixed);
    }

    private static boolean isNumber(Object value) {
        return value instanceof Integer || value instanceof Double || value instanceof Long;
    }

    /** Of the plain values, a StringBuilder and the counters in java.util can change. */
    private static boolean isFixed(Object value) {
        return !(value instanceof StringBuilder || value instanceof Number && value.getClass().getName().startsWith("java.util"));
    }

    private static List<Integer> indexesOf(List<Stored> parts) {
        List<Integer> indexes = new ArrayList<>(parts.size());
        for (Stored part : parts) indexes.add(part.index);
        return indexes;
    }
}
