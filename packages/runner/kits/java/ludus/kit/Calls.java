package ludus.kit;

/**
 * What a rewritten player tells of its calls and its variables, which only a recording has a use for. It is public since
 * a player's classes are sent here. There is a `set` for each kind of value, so that none is boxed for nothing.
 */
public final class Calls {
    /** Null unless this request is recorded. */
    static Recorder recorder;

    private Calls() {}

    public static void enter(int function) {
        if (recorder != null) recorder.enter(function);
    }

    /** The call is about to return. */
    public static void exit(int site) {
        if (recorder != null) recorder.exit(site);
    }

    public static void set(int value, int slot) {
        if (recorder != null) recorder.set(value, slot);
    }

    public static void set(long value, int slot) {
        if (recorder != null) recorder.set(value, slot);
    }

    public static void set(float value, int slot) {
        if (recorder != null) recorder.set(value, slot);
    }

    public static void set(double value, int slot) {
        if (recorder != null) recorder.set(value, slot);
    }

    public static void set(Object value, int slot) {
        if (recorder != null) recorder.set(value, slot);
    }
}
