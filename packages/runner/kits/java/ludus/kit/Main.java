package ludus.kit;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/** Hosts one Java player. Its argument is the folder of the player's build. */
public final class Main {
    private static final long STACK_BYTES = 16 << 20;
    private static final int ENDED_BY_SIGTERM = 128 + 15;
    /** Well within the time that the referee gives a stopped player to say where it was. */
    private static final long STOPPING_NANOS = 250_000_000;
    private static final int RESERVE_BYTES = 1 << 20;

    private final Printing printing = new Printing(!Boolean.getBoolean("ludus.debug"));
    /** By their names in the protocol. */
    private final Map<Object, Method> functions = new HashMap<>();
    private final Values values;
    private final Code code;
    private final List<?> candidates;
    /** Whether this process may serve more than one match. */
    private final boolean reusable;
    private Student student;
    /** Null unless this match is inspected. */
    private volatile Inspection inspection;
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
        code = new Code(build.resolve("classes").toFile());
        reusable = !Traces.mayBeLeftBy(code) && !new Hashing(code.newLoader(null)).mayUseIdentity(code);
        candidates = (List<?>) settings.get("classes");
        Map<?, ?> names = (Map<?, ?>) model.get("functions");
        for (Method method : Class.forName((String) model.get("contract")).getMethods()) {
            functions.put(names.get(method.getName()), method);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Seeds.fixSalt();
        Main kit = prepare(Path.of(args[0]));
        Thread player = new Thread(null, kit::serve, "player", STACK_BYTES);
        kit.takeStreams();
        // Loads what the hook needs now, while there is memory and time for it.
        Failures.ofShutdown(player);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            Map<String, Object> error = Failures.ofShutdown(player);
            if (kit.inspection != null && !error.get("kind").equals("exit")) kit.stop(player);
            kit.fail(error);
            Runtime.getRuntime().halt(error.get("kind").equals("exit") ? 1 : ENDED_BY_SIGTERM);
        }));
        player.start();
        player.join();
        Runtime.getRuntime().halt(1);
    }

    /** None of the player's code has run yet, so a failure here is ours. */
    private static Main prepare(Path build) {
        try {
            Main kit = new Main(build);
            kit.values.warmUp();
            return kit;
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError failure) {
            long id = ((Double) Wire.receive().get("id")).longValue();
            Wire.send(Map.of("id", id, "error", Map.of("kind", "kit", "message", failure.toString())));
            throw new IllegalStateException(failure);
        }
    }

    /** Only a thread itself can give up its variables, so it gets a moment to stop and to answer. */
    private void stop(Thread player) {
        Steps.halt("interrupted");
        player.interrupt();
        long began = System.nanoTime();
        while (id != null && System.nanoTime() - began < STOPPING_NANOS) LockSupport.parkNanos(1_000_000);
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
        while (true) {
            Map<?, ?> request = Wire.receive();
            printing.renew();
            id = ((Double) request.get("id")).longValue();
            try {
                reply(answer(request), false);
            } catch (Throwable thrown) {
                reserve = null;
                fail(Failures.ofThrown(thrown, inputEnded, inspection));
            }
            update = -1;
            Thread.interrupted();
        }
    }

    private Map<String, ?> answer(Map<?, ?> request) throws IOException, ReflectiveOperationException {
        if (inspection != null) inspection.begin(request.get("type").equals("init"), (Map<?, ?>) request.get("record"));
        if (request.get("updates") instanceof List<?> updates) {
            for (update = 0; update < updates.size(); update++) call("update", List.of(updates.get(update)));
            update = -1;
        }
        return switch ((String) request.get("type")) {
            case "load" -> load(((Double) request.get("seed")).longValue(), (Map<?, ?>) request.get("inspect"));
            case "init" -> {
                call("init", List.of(request.get("setup")));
                yield Map.of();
            }
            case "move" -> value(call("move", List.of()));
            case "ask" -> value(call(request.get("name"), (List<?>) request.get("args")));
            case "hear" -> Map.of();
            case "line" -> line(request.get("name"), (List<?>) request.get("args"));
            default -> {
                Map<String, Object> fields = new HashMap<>(Map.of("reusable", reusable));
                addRecording(fields, false);
                unload();
                yield fields;
            }
        };
    }

    private Map<String, ?> load(long seed, Map<?, ?> inspect) throws IOException, ReflectiveOperationException {
        unload();
        if (reserve == null) reserve = new byte[RESERVE_BYTES];
        inputEnded = false;
        if (inspect != null) {
            inspection = new Inspection(inspect, values);
            inspection.begin(true, null);
        }
        Seeds.reset(seed);
        if (!reusable) {
            // Said now, before the player could forge a reply.
            Wire.send(Map.of("reusable", false));
            Seeds.alignHashes();
        }
        values.random = new Random(seed);
        student = new Student(code.newLoader(inspection == null ? null : inspection.rewriter), candidates);
        return Map.of("functions", student.functions());
    }

    private void unload() throws IOException {
        if (student != null) student.close();
        student = null;
        if (inspection != null) Steps.end();
        inspection = null;
    }

    private Object call(Object name, List<?> json) throws ReflectiveOperationException {
        Method declared = functions.get(name);
        return student.call(declared, values.arguments(declared, json));
    }

    /** `name` is that of the question whose parameters the line may use, or null. */
    private Map<String, ?> line(Object name, List<?> json) throws ReflectiveOperationException {
        Method question = functions.get(name);
        Object result = student.callLine(question == null ? new Object[0] : values.arguments(question, json));
        return result == Line.NOTHING || inspection == null ? Map.of() : Map.of("value", inspection.stored(result));
    }

    private Map<String, ?> value(Object answer) throws ReflectiveOperationException {
        return Collections.singletonMap("value", values.toJson(answer));
    }

    private void fail(Map<String, Object> error) {
        if (update >= 0) error.put("update", update);
        Object kind = error.get("kind");
        reply(Map.of("error", error), kind.equals("stopped") || kind.equals("interrupted"));
    }

    private void addRecording(Map<String, Object> message, boolean isStopped) {
        String recording = inspection == null ? null : inspection.recording(isStopped);
        if (recording != null) message.put("recording", recording);
    }

    /** Answers the request being served, once: the shutdown hook may get here too. */
    private synchronized void reply(Map<String, ?> fields, boolean isStopped) {
        if (id == null) return;
        Map<String, Object> message = new HashMap<>(fields);
        message.put("id", id);
        if (inspection != null) message.put("busiest", inspection.busiest());
        addRecording(message, isStopped);
        Wire.send(message);
        id = null;
    }
}
