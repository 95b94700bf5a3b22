import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * A Tetris client. client.md says what it must do, and protocol.md what the lines mean.
 *
 * <p>Compile: javac Client.java
 *
 * <p>Check: ludus tetris check-client -- java Client
 */
public class Client {
    private static final String NAME = "my-team";

    private final BufferedReader in;
    private final Writer out;
    /** The commands that are still to be sent for the falling piece. */
    private final Deque<String> plan = new ArrayDeque<>();

    Client(Socket socket) throws IOException {
        socket.setTcpNoDelay(true); // Send each line at once, however short it is.
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
        out = new OutputStreamWriter(socket.getOutputStream(), StandardCharsets.UTF_8);
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 2) {
            System.err.println("error: run this as: java Client HOST PORT [solo]");
            System.exit(2);
        }
        // TODO (no-server): catch the IOException, print "error: ..." and exit with status 2.
        try (Socket socket = new Socket(args[0], Integer.parseInt(args[1]))) {
            new Client(socket).play(args.length > 2);
        }
    }

    void play(boolean solo) throws IOException, InterruptedException {
        send("hello 1 " + NAME + (solo ? " solo" : ""));
        while (true) {
            // TODO (disconnect): readLine() gives null once the server has gone.
            String line = in.readLine();
            String[] words = line.split(" ");
            switch (words[0]) {
                case "opponent" -> {
                    // TODO (opponent-name): the name may be missing, or break the rule for names.
                    System.out.println("Playing against " + words[1]);
                }
                case "piece" -> {
                    plan.clear();
                    plan.addAll(choose(words[3]));
                }
                case "end" -> {
                    System.out.println(line);
                    return;
                }
                // TODO (acknowledgements, too-soon): handle "ok", "blocked", "too-soon" and "invalid".
                default -> { }
            }
            // TODO (acknowledgements, pacing): this sends everything at once. Send one command,
            // and the next only when that has been answered and 20 ms have passed.
            while (!plan.isEmpty()) {
                send(plan.remove());
            }
        }
    }

    /** The commands for a new piece, whose shape is written like "###/.#.". */
    List<String> choose(String shape) {
        // TODO (to qualify): keep the latest "well" line, and find a good place for the piece.
        return List.of("left", "cw", "drop");
    }

    void send(String line) throws IOException {
        out.write(line + "\n");
        out.flush();
    }
}
