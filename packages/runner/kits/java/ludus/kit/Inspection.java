package ludus.kit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An inspected run of one player: what Steps has gathered, in the protocol's terms. */
final class Inspection {
    private static final int INSPECTED_FRAMES = 12;
    private static final int MAX_VARIABLES = 40;

    final Rewriter rewriter = new Rewriter();
    private final Map<?, ?> limits;
    private final Values values;

    Inspection(Map<?, ?> limits, Values values) {
        this.limits = limits;
        this.values = values;
    }

    /** `caps` is null unless the request is to be recorded. */
    void begin(boolean isStart, Map<?, ?> caps) {
        double limitMs = (Double) limits.get(isStart ? "startMs" : "moveMs");
        Steps.begin(limitMs);
        if (caps != null) Calls.recorder = new Recorder(rewriter, values, caps, limitMs);
    }

    /** Null unless this request was recorded. */
    String recording(boolean isStopped) {
        return Calls.recorder == null ? null : Calls.recorder.finish(isStopped);
    }

    /** The values of a recording, of which the last is this one. */
    String stored(Object value) {
        Steps.halt("stopped");
        ValueTable table = new ValueTable(values);
        return table.toText(table.add(value, null).index() + 1);
    }

    /** The line that ran most often in this request, or null. Of equals, the first to be loaded. */
    Map<String, Object> busiest() {
        long[] counts = Steps.counts();
        int best = 0;
        for (int site = 0; site < counts.length; site++) if (counts[site] > counts[best]) best = site;
        if (counts.length == 0 || counts[best] == 0 || best >= rewriter.sites.size()) return null;
        Rewriter.Site site = rewriter.sites.get(best);
        return Map.of("file", site.file(), "line", site.line(), "count", counts[best]);
    }

    /** For the exception that has just ended the request. */
    Locals locals() {
        Steps.halt("stopped");
        return new Locals();
    }

    /** Is given the player's frames in order, and matches each to the next call of that method that was ended. */
    final class Locals {
        private final List<Steps.Call> calls = Steps.calls();
        private final Snapshots snapshots = new Snapshots(values);
        private final Set<String> seen = new HashSet<>();
        private int next;

        /** Null if they are not known. */
        List<Object> of(StackTraceElement frame) {
            for (int i = next; i < calls.size(); i++) {
                Rewriter.Scope scope = rewriter.scopes.get(calls.get(i).scope());
                if (!scope.owner().equals(frame.getClassName()) || !scope.method().equals(frame.getMethodName())) continue;
                next = i + 1;
                boolean isWanted = seen.size() < INSPECTED_FRAMES && seen.add(frame.toString());
                return isWanted ? variables(scope, calls.get(i).values()) : null;
            }
            return null;
        }

        private List<Object> variables(Rewriter.Scope scope, List<Object> kept) {
            Map<String, Object> found = new LinkedHashMap<>();
            for (int i = 0; i < Math.min(kept.size(), scope.variables().size()); i++) found.put(scope.variables().get(i).name(), kept.get(i));
            try {
                addStatics(scope.owner(), found);
            } catch (ReflectiveOperationException | RuntimeException | LinkageError | Steps.Stop unready) {
                // The error came from setting up these very fields.
            }
            List<Object> variables = new ArrayList<>();
            for (Map.Entry<String, Object> variable : found.entrySet()) {
                if (variables.size() == MAX_VARIABLES) break;
                // Map.of() takes no null.
                Map<String, Object> named = new LinkedHashMap<>(Map.of("name", variable.getKey()));
                named.put("value", snapshots.take(variable.getValue()));
                variables.add(named);
            }
            return variables;
        }

        /** Those of the class and of the classes around it, unless something nearer has the same name. */
        private void addStatics(String owner, Map<String, Object> found) throws ReflectiveOperationException {
            Object self = found.get("this");
            Set<String> hidden = self == null ? Set.of() : Contents.fieldsOf(self.getClass(), self).keySet();
            Class<?> type = Class.forName(owner, false, Thread.currentThread().getContextClassLoader());
            for (; type != null; type = type.getEnclosingClass()) {
                for (Map.Entry<String, Object> field : Contents.fieldsOf(type, null).entrySet()) {
                    if (!found.containsKey(field.getKey()) && !hidden.contains(field.getKey())) found.put(field.getKey(), field.getValue());
                }
            }
        }
    }
}
