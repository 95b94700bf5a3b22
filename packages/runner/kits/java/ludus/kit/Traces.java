package ludus.kit;

import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;

/** A new class loader gives a player fresh variables, but not a fresh Java. This looks after what they all share. */
final class Traces {
    private final List<Object> clean = snapshot();

    boolean isClean() {
        return snapshot().equals(clean);
    }

    /** Seeds Math.random() and Collections.shuffle(), and drops what the last match left on this thread. */
    static void reset(long seed) {
        try {
            for (String owner : List.of("java.lang.Math", "java.lang.StrictMath")) {
                Class<?> holder = Class.forName(owner + "$RandomNumberGeneratorHolder");
                ((Random) open(holder, "randomNumberGenerator").get(null)).setSeed(seed + 1_000_003);
            }
            open(Collections.class, "r").set(null, new Random(seed + 2_000_003));
            open(Thread.class, "threadLocals").set(Thread.currentThread(), null);
        } catch (ReflectiveOperationException | InaccessibleObjectException moved) {
            System.err.println("This Java does not let Ludus seed Math.random(). Use setup.random() instead.");
        }
    }

    private static Field open(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static List<Object> snapshot() {
        ThreadGroup everyone = Thread.currentThread().getThreadGroup();
        while (everyone.getParent() != null) everyone = everyone.getParent();
        // The time zone comes first, since asking for it sets a system property.
        List<Object> state = new ArrayList<>(Arrays.asList(
            TimeZone.getDefault().getID(),
            new HashMap<>(System.getProperties()),
            Locale.getDefault(),
            Locale.getDefault(Locale.Category.FORMAT),
            System.in,
            System.out,
            System.err,
            Thread.getDefaultUncaughtExceptionHandler(),
            everyone.activeCount()));
        String scratch = System.getProperty("ludus.scratch");
        if (scratch != null) addFiles(new File(scratch), state);
        return state;
    }

    /** What is read-only cannot have changed, and may be large. */
    private static void addFiles(File folder, List<Object> state) {
        File[] files = folder.listFiles();
        if (files == null) return;
        Arrays.sort(files);
        for (File file : files) {
            state.add(file);
            if (file.canWrite() && !Files.isSymbolicLink(file.toPath())) addFiles(file, state);
        }
    }
}
