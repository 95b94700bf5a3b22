package ludus.kit;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** The player's end of the protocol, on the real standard input and output. It halts once the referee has gone. */
final class Wire {
    private static final BufferedReader IN =
        new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    private Wire() {}

    static Map<?, ?> receive() {
        String line;
        try {
            line = IN.readLine();
        } catch (IOException closed) {
            line = null;
        }
        if (line == null) Runtime.getRuntime().halt(0);
        return Json.read(line);
    }

    static synchronized void send(Map<String, ?> message) {
        try {
            // The first newline ends whatever the player may have written straight to the descriptor.
            OUT.write(("\n" + Json.write(message) + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Calls a service. A player's threads take turns, so that each gets its own answer. */
    static Object call(String name, Object args) {
        synchronized (IN) {
            send(Map.of("call", name, "args", args));
            Map<?, ?> answer = receive();
            if (answer.get("error") instanceof String refusal) throw new IllegalStateException(refusal);
            return answer.get("value");
        }
    }
}
