package ludus.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What a rewritten player reports to: it counts the steps, keeps the variables of the calls that an exception ends, and
 * stops the player. It is public since a player's classes are sent here.
 */
public final class Steps {
    /** For each millisecond of the time limit. So many take well under that, so the count is reached first. */
    private static final int STEPS_PER_MS = 3000;
    private static final int STEPS_BETWEEN_LOOKS = 5000;
    /** Far less than the stack holds. Where that ends depends on what has been compiled, and leaves no room to work. */
    private static final int MAX_DEPTH = 10_000;
    /** Java keeps so many frames in a stack trace. */
    private static final int FULL_TRACE = 1024;
    private static final int MAX_CALLS = 100;
    private static final int RESERVE_BYTES = 4 << 20;

    /** A call that an exception has ended: the number of its scope, and the values of that scope's variables. */
    record Call(int scope, List<Object> values) {}

    /** Ends the player's request. Every further step throws it again, so no `catch` can carry on. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        /** The message is one of the protocol's kinds of error. */
        Stop(String kind) {
            super(kind);
        }
    }

    private static long[] counts = new long[0];
    private static long left;
    private static int untilLook;
    private static Thread player;
    /** Why the player has to stop, once it has to. */
    private static volatile String reason;
    private static Stop stop;
    private static Throwable thrown;
    private static final List<Call> CALLS = new ArrayList<>();
    private static List<Object> values;
    /** Given up when the player has taken all the memory, so that there is room for its variables. */
    private static byte[] reserve;

    private Steps() {}

    public static void step(int site) {
        if (Calls.recorder != null && reason == null) Calls.recorder.step(site);
        if (site >= counts.length) counts = Arrays.copyOf(counts, 2 * site + 1);
        if (reason == null) counts[site]++;
        if (--untilLook <= 0 || reason != null) look();
    }

    /** An exception is leaving a call. `keep` is then called with each variable of the scope. */
    public static void leave(Throwable error, int scope) {
        if (error instanceof OutOfMemoryError) reserve = null;
        if (Thread.currentThread() != player) return;
        if (Calls.recorder != null) Calls.recorder.unwind(scope);
        // What goes wrong in a static initialiser travels on inside another error.
        if (error != thrown && !(error instanceof ExceptionInInitializerError)) CALLS.clear();
        thrown = error;
        values = CALLS.size() < MAX_CALLS ? new ArrayList<>() : null;
        if (values != null) CALLS.add(new Call(scope, values));
    }

    public static void keep(Object value) {
        if (values != null && Thread.currentThread() == player) values.add(value);
    }

    /** A request begins, on the thread that will serve it. */
    static void begin(double limitMs) {
        forget();
        if (reserve == null) reserve = new byte[RESERVE_BYTES];
        player = Thread.currentThread();
        Arrays.fill(counts, 0);
        left = (long) (limitMs * STEPS_PER_MS);
        untilLook = STEPS_BETWEEN_LOOKS;
    }

    /** The match is over, and the next one in this process gets all of its memory. */
    static void end() {
        forget();
        reserve = null;
    }

    private static void forget() {
        Calls.recorder = null;
        CALLS.clear();
        values = null;
        thrown = null;
        stop = null;
        reason = null;
    }

    /** From now until the next request, no line of the player's can run. Any thread may call this. */
    static void halt(String kind) {
        if (reason == null) reason = kind;
    }

    /** Innermost first. */
    static List<Call> calls() {
        return List.copyOf(CALLS);
    }

    static long[] counts() {
        return counts.clone();
    }

    private static void look() {
        if (reason == null) {
            untilLook = STEPS_BETWEEN_LOOKS;
            left -= STEPS_BETWEEN_LOOKS;
            if (isTooDeep()) halt("recursion");
            else if (left <= 0) halt("stopped");
            else return;
        }
        if (stop == null) stop = new Stop(reason);
        throw stop;
    }

    private static boolean isTooDeep() {
        return new Throwable().getStackTrace().length >= FULL_TRACE
            && StackWalker.getInstance().walk(frames -> frames.skip(MAX_DEPTH).findAny().isPresent());
    }
}
