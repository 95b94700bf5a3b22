package ludus.kit;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

/** Turns what went wrong into the protocol's errors. */
final class Failures {
    private static final int MAX_FRAMES = 50;

    private Failures() {}

    /** `inputEnded` says whether the player has tried to read System.in. `inspection` may be null. */
    static Map<String, Object> ofThrown(Throwable wrapped, boolean inputEnded, Inspection inspection) {
        Throwable thrown = wrapped;
        while (isWrapper(thrown) && thrown.getCause() != null) thrown = thrown.getCause();
        if (thrown instanceof Mistake mistake) return error(mistake.kind, mistake.getMessage(), mistake.trace);

        String message = thrown.getMessage();
        String text = thrown.getClass().getSimpleName() + (message == null ? "" : ": " + message);
        String kind = "exception";
        if ("Not written yet".equals(message)) kind = "not-written";
        else if (inspection != null && thrown instanceof Steps.Stop) kind = message;
        else if (thrown instanceof StackOverflowError) kind = "recursion";
        else if (thrown instanceof OutOfMemoryError) kind = "memory";
        else if (inputEnded && followsFromNoInput(thrown, text)) kind = "input";
        String plain = text.replaceAll("\\b(java\\.(lang|util)|ludus\\.\\w+)\\.(?=[A-Z])", "");
        return error(kind, plain, frames(thrown.getStackTrace(), inspection == null ? null : inspection.locals()));
    }

    /** Why Java is shutting down: a thread has called System.exit, or else a signal has come. */
    static Map<String, Object> ofShutdown(Thread player) {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : stack) {
                if (frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit")) {
                    return error("exit", "System.exit()", frames(stack, null));
                }
            }
        }
        return error("interrupted", "", frames(player.getStackTrace(), null));
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    }

    private static boolean followsFromNoInput(Throwable thrown, String text) {
        if (thrown instanceof NoSuchElementException) {
            return Arrays.stream(thrown.getStackTrace()).anyMatch(at -> at.getClassName().equals("java.util.Scanner"));
        }
        return text.contains("readLine()") || text.contains("Cannot parse null string");
    }

    private static Map<String, Object> error(String kind, String message, List<Map<String, Object>> trace) {
        return new HashMap<>(Map.of("kind", kind, "message", message, "trace", trace));
    }

    /** The student's own frames. A file is named by its package's path. */
    private static List<Map<String, Object>> frames(StackTraceElement[] stack, Inspection.Locals locals) {
        List<Map<String, Object>> frames = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (!Student.LOADER.equals(frame.getClassLoaderName()) || frame.getLineNumber() < 1) continue;
            String owner = frame.getClassName();
            String file = owner.substring(0, owner.lastIndexOf('.') + 1).replace('.', '/') + frame.getFileName();
            Map<String, Object> own = new HashMap<>(Map.of("file", file, "line", frame.getLineNumber(), "function", frame.getMethodName()));
            if (locals != null) own.put("locals", locals.of(frame));
            frames.add(own);
            if (frames.size() == MAX_FRAMES) break;
        }
        return frames;
    }
}
