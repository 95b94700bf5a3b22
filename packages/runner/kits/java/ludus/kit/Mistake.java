package ludus.kit;

import java.util.List;
import java.util.Map;

/** Something that the kit, and not Java, finds wrong with a player. */
final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** One of the protocol's kinds of error. */
    final String kind;
    final transient List<Map<String, Object>> trace;

    Mistake(String kind, String message, List<Map<String, Object>> trace) {
        super(message);
        this.kind = kind;
        this.trace = trace;
    }

    static Mistake badAnswer(String what) {
        return new Mistake("bad-answer", what, List.of());
    }
}
