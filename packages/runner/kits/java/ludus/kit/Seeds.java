package ludus.kit;

import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.Collections;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Makes Java's own sources of chance follow the match's seed. It is public since a player's classes are sent here. */
public final class Seeds {
    private static final Random FURTHER = new Random(0);
    /** More identity hashes than Java and the kit use up before a player is loaded. */
    private static final int FIRST_HASH = 8192;
    private static final long SALT = 0x243f6a88L;

    private Seeds() {}

    public static Random random() {
        return new Random(FURTHER.nextLong());
    }

    public static SplittableRandom splittable() {
        return new SplittableRandom(FURTHER.nextLong());
    }

    /** Version 4, as UUID.randomUUID() gives. */
    public static UUID uuid() {
        return new UUID(FURTHER.nextLong() & ~0xf000L | 0x4000L, FURTHER.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    /** The method here that stands in for one of Java's, or null. */
    static String replacementOf(String method) {
        return switch (method) {
            case "java/util/Random.<init>()V" -> "random";
            case "java/util/SplittableRandom.<init>()V" -> "splittable";
            case "java/util/UUID.randomUUID()Ljava/util/UUID;" -> "uuid";
            default -> null;
        };
    }

    /** Seeds the shared generators, and drops what the last match left on this thread. */
    static void reset(long seed) {
        FURTHER.setSeed(seed + 3_000_017);
        try {
            for (String owner : new String[] {"java.lang.Math", "java.lang.StrictMath"}) {
                Class<?> holder = Class.forName(owner + "$RandomNumberGeneratorHolder");
                ((Random) open(holder, "randomNumberGenerator").get(null)).setSeed(seed + 1_000_003);
            }
            open(Collections.class, "r").set(null, new Random(seed + 2_000_003));
            open(Thread.class, "threadLocals").set(Thread.currentThread(), null);
            // Its first use on a thread would overwrite the seed.
            ThreadLocalRandom.current();
            open(Thread.class, "threadLocalRandomSeed").setLong(Thread.currentThread(), FURTHER.nextLong());
        } catch (ReflectiveOperationException | InaccessibleObjectException moved) {
            System.err.println("This Java does not let Ludus seed Math.random(). Use setup.random() instead.");
        }
    }

    /** Set.of() and Map.of() take their order from the clock. Only iteration depends on it, so it can be changed. */
    static void fixSalt() {
        try {
            Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
            Object unsafe = type.getMethod("getUnsafe").invoke(null);
            Class<?> owner = Class.forName("java.util.ImmutableCollections");
            for (Field field : new Field[] {owner.getDeclaredField("SALT32L"), owner.getDeclaredField("REVERSE")}) {
                Object base = type.getMethod("staticFieldBase", Field.class).invoke(unsafe, field);
                Object offset = type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, field);
                boolean isSalt = field.getType() == long.class;
                type.getMethod(isSalt ? "putLong" : "putBoolean", Object.class, long.class, field.getType())
                    .invoke(unsafe, base, offset, isSalt ? SALT : Boolean.FALSE);
            }
        } catch (ReflectiveOperationException moved) {
            System.err.println("This Java does not let Ludus fix the order of Set.of() and Map.of().");
        }
    }

    /** Identity hashes are handed out by counting. This gives the player the same ones, however many the start took. */
    static void alignHashes() {
        int hash = 0;
        for (int i = 0; i < FIRST_HASH && hash < FIRST_HASH; i++) hash = new Object().hashCode();
    }

    private static Field open(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
