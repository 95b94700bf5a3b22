package ludus.kit;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** The beginnings of a player's values, for one error. Of a player's own classes it reads the fields, and calls nothing. */
final class Snapshots {
    private static final int MAX_DEPTH = 5;
    private static final int MAX_ITEMS = 8;
    private static final int MAX_FIELDS = 24;
    private static final int MAX_TEXT = 100;
    /** Values in one variable, which its parts share evenly, and in one error. */
    private static final int ROOM = 400;
    private static final int MAX_VALUES = 6000;
    private static final long MAX_EXACT = 1L << 53;

    private final Values values;
    private int left = MAX_VALUES;

    Snapshots(Values values) {
        this.values = values;
    }

    Object take(Object value) {
        return take(value, ROOM, 0);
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

    private static boolean isPlayers(Class<?> type) {
        return type.getClassLoader() != null && Student.LOADER.equals(type.getClassLoader().getName());
    }

    private Object take(Object value, double room, int depth) {
        if (value == null || value instanceof Boolean) return value;
        Class<?> type = value.getClass();
        if (type.isHidden()) return Map.of("kind", "function");
        if (value instanceof Enum<?> constant) return literal(constant.name());
        try {
            if (type.isArray()) {
                List<Object> items = new ArrayList<>();
                for (int i = 0; i < Math.min(MAX_ITEMS, Array.getLength(value)); i++) items.add(Array.get(value, i));
                return collection("list", Array.getLength(value), items.iterator(), room, depth);
            }
            if (isPlayers(type)) return object(type, fieldsOf(type, value), false, room, depth);
            if (type.getClassLoader() == null) return ofJava(value, room, depth);
            if (values.isRecord(value)) return object(type, values.fieldsOf(value), true, room, depth);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | Steps.Stop unreadable) {
            // One of Java's collections may be a view of a player's own, whose code Steps does not let run.
            return closed(type);
        }
        return closed(type);
    }

    private Object ofJava(Object value, double room, int depth) {
        if (value instanceof String || value instanceof StringBuilder) return cut((CharSequence) value);
        if (value instanceof Character) return literal("'" + value + "'");
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) return value;
        if (value instanceof Long whole && -MAX_EXACT < whole && whole < MAX_EXACT) return value;
        if (value instanceof Double real && Double.isFinite(real) && real != Math.rint(real)) return value;
        if (value instanceof Number) return literal(value.toString());
        if (value instanceof Optional<?> optional) {
            return optional.isEmpty() ? literal("Optional.empty") : object(Optional.class, Map.of("value", optional.get()), false, room, depth);
        }
        if (value instanceof Collection<?> items) {
            String kind = value instanceof List ? "list" : value instanceof Set ? "set" : value instanceof Queue ? "queue" : "list";
            return collection(kind, items.size(), items.iterator(), room, depth);
        }
        if (!(value instanceof Map<?, ?> map)) return closed(value.getClass());
        int count = allow(Math.min(map.size(), MAX_ITEMS), room, depth);
        List<Object> entries = new ArrayList<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (entries.size() == count) break;
            double share = room / count / 2;
            entries.add(Arrays.asList(take(entry.getKey(), share, depth + 1), take(entry.getValue(), share, depth + 1)));
        }
        return Map.of("kind", "map", "size", map.size(), "entries", entries);
    }

    private Object collection(String kind, int length, Iterator<?> all, double room, int depth) {
        int count = allow(Math.min(length, MAX_ITEMS), room, depth);
        List<Object> items = new ArrayList<>();
        while (items.size() < count) items.add(take(all.next(), room / count, depth + 1));
        return Map.of("kind", kind, "length", length, "items", items);
    }

    private Object object(Class<?> type, Map<?, ?> all, boolean ofGame, double room, int depth) {
        int count = allow(Math.min(all.size(), MAX_FIELDS), room, depth);
        Map<Object, Object> fields = new LinkedHashMap<>();
        for (Map.Entry<?, ?> field : all.entrySet()) {
            if (fields.size() < count) fields.put(field.getKey(), take(field.getValue(), room / count, depth + 1));
        }
        boolean inherits = isPlayers(type) && Iterable.class.isAssignableFrom(type) && all.isEmpty();
        return Map.of("kind", "object", "class", nameOf(type), "fields", fields, "ofGame", ofGame, "partial", count < all.size() || inherits);
    }

    /** How many of so many parts there is room for. The limit on depth also ends any cycle. */
    private int allow(int wanted, double room, int depth) {
        int count = depth < MAX_DEPTH ? Math.min(wanted, Math.min((int) room, left)) : 0;
        left -= count;
        return count;
    }

    private static Object closed(Class<?> type) {
        return Map.of("kind", "object", "class", nameOf(type), "fields", Map.of(), "partial", true);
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
