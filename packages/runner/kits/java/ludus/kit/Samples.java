package ludus.kit;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a project's TryStage1.java runs. With no referee at hand, it can only compare answers with samples. */
public final class Samples {
    private static final int WIDTH = 600;
    private static final int MAX_FRAMES = 5;

    private enum Outcome { RIGHT, DIFFERENT, FAILED }

    private Samples() {}

    /** Whether the player answered every question. */
    public static boolean run(Path file, URL classes, List<String> names)
            throws IOException, ReflectiveOperationException, URISyntaxException {
        Code code = new Code(Path.of(classes.toURI()).toFile());
        Map<?, ?> samples = Json.read(Files.readString(file));
        Map<?, ?> model = (Map<?, ?>) samples.get("model");
        Values values = new Values(model);
        Class<?> contract = Class.forName((String) model.get("contract"));
        List<Outcome> outcomes = new ArrayList<>();
        for (Object item : (List<?>) samples.get("cases")) {
            Map<?, ?> sample = (Map<?, ?>) item;
            System.out.printf("%nQuestion %d: %s%n%n%s%n%n", outcomes.size() + 1, sample.get("title"), sample.get("picture"));
            try {
                outcomes.add(ask(new Student(code.newLoader(null), names), methodOf(contract, sample.get("method")), sample, values));
            } catch (Throwable thrown) {
                explain(Failures.ofThrown(thrown, false, null));
                outcomes.add(Outcome.FAILED);
            }
        }
        System.out.printf("%n%d right, %d to check by hand, %d without an answer.%n",
            Collections.frequency(outcomes, Outcome.RIGHT),
            Collections.frequency(outcomes, Outcome.DIFFERENT),
            Collections.frequency(outcomes, Outcome.FAILED));
        System.out.println("This only compares your answers with samples. For the real verdict, run: ludus check --stage "
            + samples.get("stage"));
        return !outcomes.contains(Outcome.FAILED);
    }

    private static Method methodOf(Class<?> contract, Object name) throws NoSuchMethodException {
        for (Method method : contract.getMethods()) {
            if (method.getName().equals(name)) return method;
        }
        throw new NoSuchMethodException(String.valueOf(name));
    }

    private static Outcome ask(Student student, Method question, Map<?, ?> sample, Values values)
            throws ReflectiveOperationException {
        Object answer = student.call(question, values.arguments(question, (List<?>) sample.get("args")));
        Object expected = values.fromJson(sample.get("expected"), question.getGenericReturnType());
        Object yours = values.toJson(answer);
        Object ours = values.toJson(expected);
        show("Your answer:", answer instanceof Object[] array ? Arrays.asList(array) : answer);
        show("A right answer:", expected);
        if (Objects.equals(yours, ours)) {
            System.out.println("  Right.");
            return Outcome.RIGHT;
        }
        if (yours instanceof List<?> a && ours instanceof List<?> b && a.size() == b.size() && a.containsAll(b)) {
            System.out.println("  The same items in another order. That is right, if the handout allows any order.");
        } else {
            System.out.println("  These differ. Some questions have several right answers, so check yours by hand.");
        }
        return Outcome.DIFFERENT;
    }

    private static void show(String label, Object value) {
        String text = String.valueOf(value);
        System.out.printf("  %-17s%s%n", label, text.length() <= WIDTH ? text : text.substring(0, WIDTH) + " ...");
    }

    private static void explain(Map<String, Object> error) {
        System.out.println("  " + switch ((String) error.get("kind")) {
            case "not-written" -> "Not written yet.";
            case "bad-answer" -> "Your method returned " + error.get("message") + ".";
            default -> error.get("message");
        });
        List<?> trace = (List<?>) error.get("trace");
        for (Object item : trace.subList(0, Math.min(MAX_FRAMES, trace.size()))) {
            Map<?, ?> frame = (Map<?, ?>) item;
            if (!frame.get("line").equals(0)) System.out.println("    at " + frame.get("file") + ", line " + frame.get("line"));
        }
    }
}
