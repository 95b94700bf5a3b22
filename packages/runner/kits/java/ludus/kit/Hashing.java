package ludus.kit;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Identity hashes repeat only in a new process. This tells, from the types that a player's code declares, whether it
 * may keep plain objects, arrays or enums in a set or as the keys of a map.
 */
final class Hashing {
    private static final String TYPE = "[+-]?(\\[+.|T\\w+;|L[\\w/$]+)";
    private static final Pattern KEY = Pattern.compile("java/util/(?:(?:Hash)?(?:Set|Map)|Hashtable)<" + TYPE);
    private static final Pattern ARGUMENT = Pattern.compile("<" + TYPE);
    private static final Pattern BY_VALUE =
        Pattern.compile("java\\.(lang\\.(String|Integer|Long|Short|Byte|Double|Float|Boolean|Character)|math\\..*|util\\.BitSet)");
    /** Sets and maps that are often made within an expression, where no type is declared. */
    private static final Pattern UNDECLARED = Pattern.compile("java/util/(Hash(Set|Map)\\.<init>\\(L|(Set|Map)\\.(of|copyOf)"
        + "|stream/Collectors\\.(to(Unmodifiable)?(Set|Map)|groupingBy))");

    private final ClassLoader loader;
    private final Set<Class<?>> seen = new HashSet<>();

    Hashing(ClassLoader loader) {
        this.loader = loader;
    }

    boolean mayUseIdentity(Code code) {
        boolean hashes = false;
        boolean undeclared = false;
        for (ClassFile file : code.classes.values()) {
            for (ClassFile.Member member : file.members) {
                String owner = member.owner();
                if (owner.equals("java/util/IdentityHashMap") || owner.equals("java/util/WeakHashMap")) return true;
                if (owner.equals("java/lang/Object") && member.name().equals("hashCode")) return true;
                hashes |= owner.startsWith("java/util/Hash");
                undeclared |= UNDECLARED.matcher(owner + "." + member.name() + member.type()).lookingAt();
            }
        }
        if (!hashes && !undeclared) return false;
        boolean declared = false;
        for (ClassFile file : code.classes.values()) {
            for (String text : file.texts) {
                for (Matcher key = (undeclared ? ARGUMENT : KEY).matcher(text); key.find(); declared = true) {
                    if (!hashesByValue(key.group(1))) return true;
                }
            }
        }
        return !declared;
    }

    private boolean hashesByValue(String signature) {
        try {
            return signature.startsWith("L") && hashesByValue(loader.loadClass(signature.substring(1).replace('/', '.')));
        } catch (ClassNotFoundException | LinkageError unknown) {
            return false;
        }
    }

    private boolean hashesByValue(Class<?> type) {
        boolean isGames = type.getName().startsWith("ludus.") && type.getClassLoader() != loader;
        if (type.isPrimitive() || isGames || BY_VALUE.matcher(type.getName()).matches() || !seen.add(type)) return true;
        try {
            if (type.getMethod("hashCode").getDeclaringClass().getClassLoader() != loader) return false;
        } catch (NoSuchMethodException absent) {
            return false;
        }
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !hashesByValue(field.getType())) return false;
        }
        return true;
    }
}
