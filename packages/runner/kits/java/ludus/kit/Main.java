package ludus.kit;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Hosts one Java player. Its argument is the folder of the player's build. */
public final class Main {
    private static final long STACK_BYTES = 16 << 20;
    private static final int RESERVE_BYTES = 1 << 20;

    private final Printing printing = new Printing(!Boolean.getBoolean("ludus.debug"));
    /** By their names in the protocol. */
    private final Map<Object, Method> functions = new HashMap<>();
    private final Values values;
    private final URL classes;
    private final List<?> candidates;
    private Traces traces;
    private Student student;
    /** Given up when the player has taken all the memory, so that there is room to say so. */
    private byte[] reserve = new byte[RESERVE_BYTES];
    private volatile boolean inputEnded;
    /** The request being served, and the update within it. */
    private volatile Long id;
    private volatile int update = -1;

    private Main(Path build) throws IOException, ReflectiveOperationException {
        Map<?, ?> settings = Json.read(Files.readString(build.resolve("kit.json")));
        Map<?, ?> model = (Map<?, ?>) settings.get("model");
        values = new Values(model);
        classes = build.resolve("classes").toUri().toURL();
        candidates = (List<?>) settings.get("classes");
        Map<?, ?> names = (Map<?, ?>) model.get("functions");
        for (Method method : Class.forName((String) model.get("contract")).getMethods()) {
            functions.put(names.get(method.getName()), method);
        }
    }

    public static void main(String[] args) throws IOException, ReflectiveOperationException, InterruptedException {
        Main kit = new Main(Path.of(args[0]));
        Thread player = new Thread(null, kit::serve, "player", STACK_BYTES);
        kit.takeStreams();
        kit.values.warmUp();
        // Loads what the hook needs now, while there is memory and time for it.
        Failures.ofShutdown(player);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            kit.fail(Failures.ofShutdown(player));
            Runtime.getRuntime().halt(1);
        }));
        player.start();
        player.join();
        Runtime.getRuntime().halt(1);
    }

    private void takeStreams() {
        System.setOut(printing);
        System.setErr(printing);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                inputEnded = true;
                return -1;
            }
        });
    }

    private void serve() {
        traces = new Traces();
        while (true) {
            Map<?, ?> request = Wire.receive();
            printing.renew();
            id = ((Double) request.get("id")).longValue();
            try {
                reply(answer(request));
            } catch (Throwable thrown) {
                reserve = null;
                fail(Failures.ofThrown(thrown, inputEnded));
            }
            update = -1;
            Thread.interrupted();
        }
    }

    private Map<String, ?> answer(Map<?, ?> request) throws IOException, ReflectiveOperationException {
        if (request.get("updates") instanceof List<?> updates) {
            for (update = 0; update < updates.size(); update++) call("update", List.of(updates.get(update)));
            update = -1;
        }
        return switch ((String) request.get("type")) {
            case "load" -> load(((Double) request.get("seed")).longValue());
            case "init" -> {
                call("init", List.of(request.get("setup")));
                yield Map.of();
            }
            case "move" -> value(call("move", List.of()));
            case "ask" -> value(call(request.get("name"), (List<?>) request.get("args")));
            default -> {
                unload();
                yield Map.of("reusable", traces.isClean());
            }
        };
    }

    private Map<String, ?> load(long seed) throws IOException, ReflectiveOperationException {
        unload();
        if (reserve == null) reserve = new byte[RESERVE_BYTES];
        inputEnded = false;
        Traces.reset(seed);
        values.random = new Random(seed);
        student = new Student(classes, candidates);
        return Map.of("functions", student.functions());
    }

    private void unload() throws IOException {
        if (student != null) student.close();
        student = null;
    }

    private Object call(Object name, List<?> json) throws ReflectiveOperationException {
        Method declared = functions.get(name);
        return student.call(declared, values.arguments(declared, json));
    }

    private Map<String, ?> value(Object answer) throws ReflectiveOperationException {
        return Collections.singletonMap("value", values.toJson(answer));
    }

    private void fail(Map<String, Object> error) {
        if (update >= 0) error.put("update", update);
        reply(Map.of("error", error));
    }

    /** Answers the request being served, once: the shutdown hook may get here too. */
    private synchronized void reply(Map<String, ?> fields) {
        if (id == null) return;
        Map<String, Object> message = new HashMap<>(fields);
        message.put("id", id);
        Wire.send(message);
        id = null;
    }
}
