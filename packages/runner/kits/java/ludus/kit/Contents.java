package ludus.kit;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/**
 * The first parts of one of a player's values. Of a player's own classes the fields are read, and nothing is called.
 * `count` is how many items, entries or fields it has. The parts of a map are its keys and values by turns.
 */
record Contents(String kind, int count, List<Object> parts, Named named) {
    private static final int MAX_TEXT = 100;
    private static final long MAX_EXACT = 1L << 53;

    /** What only an object has. `isClosed` if it keeps its contents out of sight. */
    record Named(String name, List<?> keys, boolean ofGame, boolean isClosed) {}

    /** Whether it has no parts to look into. */
    static boolean isPlain(Object value) {
        if (value == null || value instanceof Enum || value.getClass().isHidden()) return true;
        return value.getClass().getClassLoader() == null && (value instanceof Number || value instanceof String
            || value instanceof Boolean || value instanceof Character || value instanceof StringBuilder
            || value instanceof Optional<?> optional && optional.isEmpty());
    }

    /** The snapshot of such a value. */
    static Object plain(Object value) {
        if (value == null || value instanceof Boolean) return value;
        if (value.getClass().isHidden()) return Map.of("kind", "function");
        if (value instanceof Enum<?> constant) return literal(constant.name());
        if (value instanceof CharSequence text) return cut(text);
        if (value instanceof Character) return literal("'" + value + "'");
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) return value;
        if (value instanceof Long whole && -MAX_EXACT < whole && whole < MAX_EXACT) return value;
        if (value instanceof Double real && Double.isFinite(real) && real != Math.rint(real)) return value;
        return literal(value.toString());
    }

    /** For any other value. */
    static Contents of(Object value, Values values, int mostItems, int mostFields) {
        Class<?> type = value.getClass();
        try {
            if (type.isArray()) return ofArray(value, mostItems);
            if (isPlayers(type)) return ofObject(type, fieldsOf(type, value), false, mostFields);
            if (values.isRecord(value)) return ofObject(type, values.fieldsOf(value), true, mostFields);
            if (type.getClassLoader() != null) return closed(type);
            if (value instanceof Optional<?> optional) return ofObject(type, Map.of("value", optional.get()), false, mostFields);
            if (value instanceof Collection<?> items) return ofCollection(items, mostItems);
            return value instanceof Map<?, ?> map ? ofMap(map, mostItems) : closed(type);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | Steps.Stop unreadable) {
            // One of Java's collections may be a view of a player's own, whose code Steps does not let run.
            return closed(type);
        }
    }

    /** The static fields of a class, or else an object's own, with those that come from the player's other classes. */
    static Map<String, Object> fieldsOf(Class<?> type, Object owner) throws IllegalAccessException {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Class<?> at = type; at != null && isPlayers(at); at = at.getSuperclass()) {
            for (Field field : at.getDeclaredFields()) {
                // An anonymous class keeps the variables that it uses in fields such as val$row.
                String name = field.getName().replace("val$", "");
                if (Modifier.isStatic(field.getModifiers()) != (owner == null) || name.contains("$")) continue;
                field.setAccessible(true);
                if (!fields.containsKey(name)) fields.put(name, field.get(owner));
            }
        }
        return fields;
    }

    static boolean isPlayers(Class<?> type) {
        return type.getClassLoader() != null && Student.LOADER.equals(type.getClassLoader().getName());
    }

    /** How many parts make one item, entry or field. */
    int width() {
        return kind.equals("map") ? 2 : 1;
    }

    /** Its snapshot, with these in the place of its first parts. */
    Map<String, Object> assemble(List<?> taken) {
        if (named != null) {
            Map<Object, Object> fields = new LinkedHashMap<>();
            for (int i = 0; i < taken.size(); i++) fields.put(named.keys.get(i), taken.get(i));
            boolean partial = named.isClosed || taken.size() < count;
            return Map.of("kind", kind, "class", named.name, "fields", fields, "ofGame", named.ofGame, "partial", partial);
        }
        if (width() == 1) return Map.of("kind", kind, "length", count, "items", taken);
        List<Object> entries = new ArrayList<>();
        for (int i = 0; i < taken.size(); i += 2) entries.add(taken.subList(i, i + 2));
        return Map.of("kind", kind, "size", count, "entries", entries);
    }

    private static Contents ofArray(Object array, int most) {
        Object[] parts = new Object[Math.min(most, Array.getLength(array))];
        for (int i = 0; i < parts.length; i++) parts[i] = itemOf(array, i);
        return new Contents("list", Array.getLength(array), Arrays.asList(parts), null);
    }

    /** Array.get is many times as slow. */
    private static Object itemOf(Object array, int index) {
        if (array instanceof Object[] items) return items[index];
        if (array instanceof int[] numbers) return numbers[index];
        if (array instanceof boolean[] flags) return flags[index];
        return array instanceof char[] letters ? letters[index] : Array.get(array, index);
    }

    private static Contents ofCollection(Collection<?> items, int most) {
        List<Object> parts = new ArrayList<>();
        for (Object item : items) {
            if (parts.size() == most) break;
            parts.add(item);
        }
        String kind = items instanceof List ? "list" : items instanceof Set ? "set" : items instanceof Queue ? "queue" : "list";
        return new Contents(kind, items.size(), parts, null);
    }

    private static Contents ofMap(Map<?, ?> map, int most) {
        List<Object> parts = new ArrayList<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (parts.size() == 2 * most) break;
            parts.add(entry.getKey());
            parts.add(entry.getValue());
        }
        return new Contents("map", map.size(), parts, null);
    }

    private static Contents ofObject(Class<?> type, Map<?, ?> fields, boolean ofGame, int most) {
        boolean inherits = isPlayers(type) && Iterable.class.isAssignableFrom(type) && fields.isEmpty();
        List<Object> parts = new ArrayList<Object>(fields.values()).subList(0, Math.min(most, fields.size()));
        return new Contents("object", fields.size(), parts, new Named(nameOf(type), new ArrayList<>(fields.keySet()), ofGame, inherits));
    }

    private static Contents closed(Class<?> type) {
        return new Contents("object", 0, List.of(), new Named(nameOf(type), List.of(), false, true));
    }

    private static String nameOf(Class<?> type) {
        return type.isAnonymousClass() ? "Object" : type.getSimpleName();
    }

    private static Object literal(String text) {
        return Map.of("kind", "literal", "text", cut(text));
    }

    private static String cut(CharSequence text) {
        return text.subSequence(0, Math.min(text.length(), MAX_TEXT)).toString();
    }
}
