package ludus.kit;

import java.util.concurrent.Callable;

/** For a line of code that a student tries, which is built into their class. It is public since that code calls it. */
public final class Line {
    /** The method that holds the line. */
    static final String METHOD = "__ludusLine";
    /** What a statement gives. */
    public static final Object NOTHING = new Object();

    /** A call that has no value. */
    public interface Action {
        void run() throws Exception;
    }

    private Line() {}

    /** Only the compiler knows whether a call has a value, and it chooses between these two by that. */
    public static Object of(Callable<Object> call) throws Exception {
        return call.call();
    }

    public static Object of(Action action) throws Exception {
        action.run();
        return NOTHING;
    }
}
