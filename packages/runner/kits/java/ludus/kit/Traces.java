package ludus.kit;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A new class loader gives a player fresh variables, but not a fresh Java. Compiled code names all that it uses, so
 * this can tell, before any of it runs, whether it might leave something behind. Whatever is not listed here might.
 */
final class Traces {
    private static final Pattern HARMLESS_CLASS = Pattern.compile("\\[.*|ludus/(?!kit/)\\w+/[\\w$]+|java/(math/.*"
        + "|lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Math|StrictMath|Number|Integer|Long|Short|Byte"
        + "|Double|Float|Boolean|Character|Enum|Record|Iterable|Comparable|Runnable|Throwable|\\w*Exception|\\w*Error"
        + "|runtime/\\w+|invoke/(LambdaMetafactory|StringConcatFactory))"
        + "|util/(?!Locale|TimeZone|Timer|\\w*ResourceBundle|ServiceLoader|Formatter)[\\w$]+"
        + "|util/(function|regex|stream|concurrent/atomic)/(?!StreamSupport)[\\w$]+"
        + "|util/concurrent/(ThreadLocalRandom|TimeUnit)|time/(Duration|Instant)"
        + "|io/(BufferedReader|FileReader|InputStreamReader))");
    /** The harmless members of other classes. */
    private static final Map<String, Set<String>> HARMLESS_MEMBERS = Map.of(
        "java/lang/System",
        Set.of("out", "err", "arraycopy", "nanoTime", "currentTimeMillis", "lineSeparator", "exit"),
        "java/lang/Class", Set.of("getName", "getSimpleName", "desiredAssertionStatus"),
        "java/lang/ProcessHandle", Set.of("current", "pid"),
        "java/io/PrintStream", Set.of("print", "println", "printf", "format", "flush"),
        "java/util/Locale", Set.of("ROOT", "US", "ENGLISH"),
        "java/nio/file/Path", Set.of("of"),
        "java/nio/file/Files", Set.of("readString", "readAllLines"));

    private Traces() {}

    static boolean mayBeLeftBy(Code code) {
        for (ClassFile file : code.classes.values()) {
            if (file.texts.contains("finalize")) return true;
            for (ClassFile.Member member : file.members) if (!isHarmless(member, code)) return true;
        }
        return false;
    }

    private static boolean isHarmless(ClassFile.Member member, Code code) {
        String owner = member.owner();
        // These reach the common pool and the table of strings. A player's own class can inherit the first.
        if (member.name().startsWith("parallel") || member.name().equals("intern")) return false;
        // Where a player's class has the name of one of Java's or the kit's, that one is loaded in its place.
        if (code.classes.containsKey(owner)) return !owner.contains("/") || ClassLoader.getSystemResource(owner + ".class") == null;
        return HARMLESS_MEMBERS.getOrDefault(owner, Set.of()).contains(member.name()) || HARMLESS_CLASS.matcher(owner).matches();
    }
}
