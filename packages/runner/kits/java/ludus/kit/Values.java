package ludus.kit;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Between JSON and a game's types. */
final class Values {
    private static final int MAX_DEPTH = 100;
    private static final String TOO_DEEP = "an object that contains itself, or a very long chain of objects, "
        + "such as nodes that each keep their parent. Return only the fields that are asked for";

    /** How a record travels: the tags that its class stands for, and each component's name in JSON. */
    private record Shape(Map<?, ?> tags, List<?> names, Type[] types, Method[] getters, Constructor<?> constructor) {}

    private final Map<Class<?>, Shape> shapes = new LinkedHashMap<>();
    private final Map<Class<?>, Object> services = new HashMap<>();
    /** What setup.random() gives in this match. */
    Random random = new Random(0);

    Values(Map<?, ?> model) throws ReflectiveOperationException {
        for (Object item : (List<?>) model.get("records")) {
            Map<?, ?> record = (Map<?, ?>) item;
            Class<?> type = Class.forName((String) record.get("type"));
            RecordComponent[] parts = type.getRecordComponents();
            Type[] types = new Type[parts.length];
            Method[] getters = new Method[parts.length];
            for (int i = 0; i < parts.length; i++) {
                types[i] = parts[i].getGenericType();
                getters[i] = parts[i].getAccessor();
            }
            Map<?, ?> tags = (Map<?, ?>) record.get("tags");
            shapes.put(type, new Shape(tags, (List<?>) record.get("names"), types, getters, type.getConstructors()[0]));
        }
        for (Object item : (List<?>) model.get("services")) {
            Map<?, ?> service = (Map<?, ?>) item;
            Class<?> type = Class.forName((String) service.get("type"));
            services.put(type, connect(type, (Map<?, ?>) service.get("calls")));
        }
    }

    private Object connect(Class<?> type, Map<?, ?> calls) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            if (calls.get(method.getName()) instanceof String name) {
                return fromJson(Wire.call(name, toJson(args == null ? List.of() : args)), method.getGenericReturnType());
            }
            return switch (method.getName()) {
                case "equals" -> self == args[0];
                case "hashCode" -> type.getName().hashCode();
                default -> type.getSimpleName();
            };
        });
    }

    Object[] arguments(Method declared, List<?> json) throws ReflectiveOperationException {
        Type[] types = declared.getGenericParameterTypes();
        Object[] args = new Object[types.length];
        for (int i = 0; i < args.length; i++) args[i] = fromJson(json.get(i), types[i]);
        return args;
    }

    Object fromJson(Object json, Type type) throws ReflectiveOperationException {
        if (type == Random.class) return random;
        if (services.containsKey(type)) return services.get(type);
        if (json instanceof Double number) {
            if (type == int.class || type == Integer.class) return (int) number.longValue();
            return number;
        }
        if (json instanceof List<?> items) {
            Type itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
            List<Object> list = new ArrayList<>(items.size());
            for (Object item : items) list.add(fromJson(item, itemType));
            return list;
        }
        if (!(json instanceof Map<?, ?> fields)) return json;
        Shape shape = shapes.containsKey(type) ? shapes.get(type) : variant((Class<?>) type, fields);
        Object[] parts = new Object[shape.types.length];
        for (int i = 0; i < parts.length; i++) parts[i] = fromJson(fields.get(shape.names.get(i)), shape.types[i]);
        return shape.constructor.newInstance(parts);
    }

    private Shape variant(Class<?> union, Map<?, ?> fields) {
        for (Map.Entry<Class<?>, Shape> entry : shapes.entrySet()) {
            Shape shape = entry.getValue();
            if (union.isAssignableFrom(entry.getKey())
                && fields.size() == shape.tags.size() + shape.names.size()
                && fields.entrySet().containsAll(shape.tags.entrySet())
                && fields.keySet().containsAll(shape.names)) return shape;
        }
        throw new IllegalArgumentException("No kind of " + union.getSimpleName() + " looks like " + fields);
    }

    Object toJson(Object value) throws ReflectiveOperationException {
        return toJson(value, 0);
    }

    private Object toJson(Object value, int depth) throws ReflectiveOperationException {
        if (depth > MAX_DEPTH) throw Mistake.badAnswer(TOO_DEEP);
        if (value == null || value instanceof String || value instanceof Boolean) return value;
        if (value instanceof Integer) return value;
        if (value instanceof Number number) {
            if (!Double.isFinite(number.doubleValue())) throw Mistake.badAnswer("the number " + number);
            return number.doubleValue();
        }
        if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) return value.toString();
        if (value instanceof Optional<?> optional) return toJson(optional.orElse(null), depth + 1);

        List<Object> list = new ArrayList<>();
        if (value instanceof Collection<?> items) {
            for (Object item : items) list.add(toJson(item, depth + 1));
            return list;
        }
        if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) list.add(toJson(Array.get(value, i), depth + 1));
            return list;
        }
        Map<String, Object> object = new LinkedHashMap<>();
        for (Map.Entry<?, ?> field : fieldsOf(value).entrySet()) {
            object.put(String.valueOf(field.getKey()), toJson(field.getValue(), depth + 1));
        }
        return object;
    }

    /** Whether it is one of the game's own. */
    boolean isRecord(Object value) {
        return shapes.containsKey(value.getClass());
    }

    Map<?, ?> fieldsOf(Object value) throws ReflectiveOperationException {
        if (value instanceof Map<?, ?> map) return map;
        Shape shape = shapes.get(value.getClass());
        Map<Object, Object> fields = new LinkedHashMap<>();
        if (shape != null) {
            fields.putAll(shape.tags);
            for (int i = 0; i < shape.getters.length; i++) fields.put(shape.names.get(i), shape.getters[i].invoke(value));
        } else if (value instanceof Record) {
            for (RecordComponent part : value.getClass().getRecordComponents()) {
                Method getter = part.getAccessor();
                getter.setAccessible(true);
                fields.put(part.getName(), getter.invoke(value));
            }
        } else {
            throw Mistake.badAnswer("an object of the class " + value.getClass().getName()
                + ". Build the answer from the game's own records, lists, strings and numbers");
        }
        return fields;
    }

    /** Java links a record's methods when they are first called, which is slow. This keeps that out of the first move. */
    void warmUp() throws ReflectiveOperationException {
        for (Map.Entry<Class<?>, Shape> entry : shapes.entrySet()) {
            if (List.of("Setup", "Update", "Position").contains(entry.getKey().getSimpleName())) continue;
            Shape shape = entry.getValue();
            Object[] parts = new Object[shape.types.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = Array.get(Array.newInstance(shape.getters[i].getReturnType(), 1), 0);
            }
            Object sample = shape.constructor.newInstance(parts);
            Object copy = fromJson(Json.read(Json.write(toJson(sample))), entry.getKey());
            if (sample.hashCode() != copy.hashCode() || !sample.equals(copy)) {
                throw new IllegalStateException(entry.getKey() + " does not survive JSON.");
            }
        }
    }
}
