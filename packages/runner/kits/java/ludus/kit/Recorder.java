package ludus.kit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes down each line that a player runs in one request, with the variables of its method. */
final class Recorder {
    /** About what one takes as text. */
    private static final int STEP_CHARACTERS = 20;
    private static final int CALL_CHARACTERS = 70;
    private static final int MAX_VARIABLES = 40;
    /** The share of the time limit at which the player is stopped. */
    private static final double NEARLY = 0.8;

    /** A call that is under way. `slots` are copies of its variables, and then what it is returning. */
    private static final class Call {
        final Call caller;
        final Rewriter.Function function;
        final Object[] slots;
        final boolean isLeftOut;
        /** Its own number and that of its latest step, once it has one. */
        int number = -1;
        int step;
        Rewriter.Site site;

        Call(Call caller, Rewriter.Function function, List<?> leaveOut) {
            this.caller = caller;
            this.function = function;
            slots = new Object[function.resultSlot() + 1];
            isLeftOut = (caller != null && caller.isLeftOut) || leaveOut.contains(function.name());
            step = caller == null ? -1 : caller.step;
        }
    }

    private final Thread player = Thread.currentThread();
    private final Rewriter rewriter;
    private final ValueTable table;
    private final Statics statics = new Statics();
    private final double mostSteps;
    private final double mostCharacters;
    private final long deadline;
    private final List<?> leaveOut;
    private final List<Object> calls = new ArrayList<>();
    private final List<Object> steps = new ArrayList<>();
    /** What a variable of each name held last. */
    private final Map<String, ValueTable.Stored> shown = new HashMap<>();
    private int valuesUsed;
    private Call top;
    private boolean isReading;
    private boolean isCut;

    Recorder(Rewriter rewriter, Values values, Map<?, ?> caps, double limitMs) {
        this.rewriter = rewriter;
        table = new ValueTable(values);
        mostSteps = (Double) caps.get("steps");
        mostCharacters = (Double) caps.get("characters");
        leaveOut = caps.get("leaveOut") instanceof List<?> names ? names : new ArrayList<>();
        deadline = System.nanoTime() + (long) (NEARLY * limitMs * 1e6);
    }

    void enter(int function) {
        if (isListening()) top = new Call(top, rewriter.functions.get(function), leaveOut);
    }

    void set(Object value, int slot) {
        if (isListening() && top != null) top.slots[slot] = value;
    }

    void step(int number) {
        if (Thread.currentThread() != player) return;
        // Reading a value has led into the player's own code.
        if (isReading) throw new Steps.Stop("stopped");
        Rewriter.Site site = rewriter.sites.get(number);
        if (site.role() == Rewriter.Role.HIDDEN || top == null || top.isLeftOut) return;
        Rewriter.Site last = top.site;
        top.site = site;
        // The test of a `for` follows its first or its last part, which was a step of the same line.
        boolean isSameStep = site.role() == Rewriter.Role.LOOP && last != null && last != site && last.line() == site.line();
        if (!isSameStep) add(site, false);
    }

    void exit(int site) {
        if (!isListening() || top == null) return;
        if (top.number >= 0 && !isCut) add(rewriter.sites.get(site), true);
        top = top.caller;
    }

    /** An exception has ended a call, in this scope. */
    void unwind(int scope) {
        if (isListening() && top != null && rewriter.scopes.get(scope).isRecorded()) top = top.caller;
    }

    /** The shutdown hook may call this while the player runs. */
    synchronized String finish(boolean isStopped) {
        return "{\"values\":" + table.toText(valuesUsed) + ",\"calls\":" + Json.write(calls)
            + ",\"steps\":" + Json.write(steps) + ",\"isCut\":" + (isCut || isStopped) + "}";
    }

    private boolean isListening() {
        return Thread.currentThread() == player && !isReading;
    }

    private synchronized void add(Rewriter.Site site, boolean isReturning) {
        List<Integer> step = new ArrayList<>(List.of(top.number < 0 ? calls.size() : top.number, site.line()));
        isReading = true;
        try {
            step.add(variablesAt(site));
            if (isReturning) step.add(result());
        } finally {
            isReading = false;
        }
        int characters = table.characters + STEP_CHARACTERS * steps.size() + CALL_CHARACTERS * calls.size();
        isCut = steps.size() >= mostSteps || characters >= mostCharacters || System.nanoTime() - deadline > 0;
        if (isCut) {
            Steps.halt("stopped");
            return;
        }
        if (top.number < 0) {
            Map<String, Object> call = new HashMap<>(Map.of("file", site.file(), "from", top.step));
            call.put("function", top.function.name());
            top.number = calls.size();
            calls.add(call);
        }
        top.step = steps.size();
        steps.add(step);
        valuesUsed = table.texts.size();
    }

    private int variablesAt(Rewriter.Site site) {
        Map<String, Object> found = new LinkedHashMap<>();
        for (Rewriter.Variable variable : site.variables()) found.put(variable.name(), typed(top.slots[variable.slot()], variable.type()));
        statics.addTo(found, top.function.statics());
        Map<String, Integer> fields = new LinkedHashMap<>();
        for (Map.Entry<String, Object> variable : found.entrySet()) {
            if (fields.size() == MAX_VARIABLES) break;
            ValueTable.Stored stored = table.add(variable.getValue(), shown.get(variable.getKey()));
            shown.put(variable.getKey(), stored);
            fields.put(variable.getKey(), stored.index());
        }
        return table.store(Map.of("kind", "object", "class", "", "fields", fields));
    }

    private int result() {
        String type = top.function.resultType();
        if (type.equals("V")) return table.store(Map.of("kind", "undefined"));
        return table.add(typed(top.slots[top.function.resultSlot()], type), null).index();
    }

    /** Compiled code holds a boolean or a char as an int. */
    private static Object typed(Object value, String type) {
        if (!(value instanceof Integer number)) return value;
        return type.equals("Z") ? (Object) (number != 0) : type.equals("C") ? (Object) (char) (int) number : value;
    }
}
