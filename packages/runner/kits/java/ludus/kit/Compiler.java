package ludus.kit;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;

/** Runs javac once for each request. Most of a new javac's time goes on starting, and this one has started. */
public final class Compiler {
    private static final int MOST_PRINTED = 200_000;

    private Compiler() {}

    public static void main(String[] unused) {
        ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
        while (true) {
            String[] args = ((List<?>) Wire.receive().get("args")).toArray(new String[0]);
            StringWriter printed = new StringWriter();
            PrintWriter writer = new PrintWriter(printed);
            int status = javac.run(writer, writer, args);
            writer.flush();
            printed.getBuffer().setLength(Math.min(printed.getBuffer().length(), MOST_PRINTED));
            Wire.send(Map.of("status", status, "printed", printed.toString()));
        }
    }
}
