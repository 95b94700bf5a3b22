package ludus.kit;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the static fields that a player's methods mention, for a recording. */
final class Statics {
    /** By class and name. Null for one that is not shown. */
    private final Map<String, Field> fields = new HashMap<>();
    private Object unsafe;
    private Method needsSettingUp;

    /** A field whose name is taken gets that of its class in front. */
    void addTo(Map<String, Object> found, List<ClassFile.Member> mentioned) {
        for (ClassFile.Member member : mentioned) {
            try {
                Field field = find(member);
                if (field == null) continue;
                String owner = found.containsKey(member.name()) ? field.getDeclaringClass().getSimpleName() + "." : "";
                found.put(owner + member.name(), field.get(null));
            } catch (ReflectiveOperationException | RuntimeException | LinkageError unreadable) {
                fields.put(keyOf(member), null);
            }
        }
    }

    private Field find(ClassFile.Member member) throws ReflectiveOperationException {
        String key = keyOf(member);
        if (fields.containsKey(key)) return fields.get(key);
        Class<?> owner = Class.forName(member.owner().replace('/', '.'), false, Thread.currentThread().getContextClassLoader());
        Field field = declared(owner, member.name());
        if (field == null || field.isEnumConstant() || field.isSynthetic()) field = null;
        else if (isReady(field.getDeclaringClass())) field.setAccessible(true);
        else return null;
        fields.put(key, field);
        return field;
    }

    /** Reading a field of a class that is not would run the class's static initialiser before its time. */
    private boolean isReady(Class<?> type) throws ReflectiveOperationException {
        if (needsSettingUp == null) {
            Class<?> owner = Class.forName("jdk.internal.misc.Unsafe");
            unsafe = owner.getMethod("getUnsafe").invoke(null);
            needsSettingUp = owner.getMethod("shouldBeInitialized", Class.class);
        }
        return !(Boolean) needsSettingUp.invoke(unsafe, type);
    }

    /** Null unless it is in one of the player's own classes or interfaces. */
    private static Field declared(Class<?> type, String name) {
        if (type == null || !Contents.isPlayers(type)) return null;
        for (Field field : type.getDeclaredFields()) if (field.getName().equals(name)) return field;
        for (Class<?> implemented : type.getInterfaces()) {
            Field field = declared(implemented, name);
            if (field != null) return field;
        }
        return declared(type.getSuperclass(), name);
    }

    private static String keyOf(ClassFile.Member member) {
        return member.owner() + "." + member.name();
    }
}
