import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** A complete Tetris client. Compile it with "javac *.java", and run "java Client HOST PORT [solo]". */
public class Client {
    private static final String NAME = "java-example";
    private static final long GAP_NANOS = 20_000_000;
    private static final long MIN_MARGIN_NANOS = 1_000_000;

    private final BufferedReader in;
    private final Writer out;
    /** The commands for the falling piece. The first stays here until the server has accepted it. */
    private final Deque<String> plan = new ArrayDeque<>();

    private Well well;
    private String pieceNumber = "";
    /** The number of the piece whose command is unanswered, or null if none is. */
    private String awaited;
    private long sentAt = System.nanoTime() - GAP_NANOS;
    /** Added to the 20 ms, because some commands take longer on their way than others. */
    private long margin = 2 * MIN_MARGIN_NANOS;

    Client(Socket socket) throws IOException {
        socket.setTcpNoDelay(true);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
        out = new OutputStreamWriter(socket.getOutputStream(), StandardCharsets.UTF_8);
    }

    public static void main(String[] args) throws InterruptedException {
        if (args.length < 2 || !args[1].matches("\\d{1,5}") || Integer.parseInt(args[1]) > 65535) {
            fail("run this as: java Client HOST PORT [solo]");
        }
        try (Socket socket = new Socket(args[0], Integer.parseInt(args[1]))) {
            new Client(socket).play(args.length > 2);
        } catch (IOException problem) {
            fail("cannot play at " + args[0] + ":" + args[1] + ": " + problem.getMessage());
        }
    }

    private static void fail(String message) {
        System.err.println("error: " + message);
        System.exit(2);
    }

    private void play(boolean solo) throws IOException, InterruptedException {
        send("hello 1 " + NAME + (solo ? " solo" : ""));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] parts = line.split(" ", 2);
            String rest = parts.length > 1 ? parts[1] : "";
            switch (parts[0]) {
                case "opponent" -> greet(rest);
                case "well" -> well = Well.parse(rest);
                case "piece" -> planFor(rest.split(" "));
                case "ok", "blocked", "invalid" -> accepted();
                case "too-soon" -> {
                    awaited = null;
                    margin = Math.min(2 * margin + MIN_MARGIN_NANOS, GAP_NANOS);
                }
                case "error" -> throw new IOException("the server said: " + rest);
                case "end" -> {
                    System.out.println(rest);
                    return;
                }
                default -> { }
            }
            // Read all that has come first: the piece may have locked, or the game ended.
            if (awaited == null && !plan.isEmpty() && !in.ready()) {
                TimeUnit.NANOSECONDS.sleep(sentAt + GAP_NANOS + margin - System.nanoTime());
                send(plan.peek() + " " + pieceNumber);
                sentAt = System.nanoTime();
                awaited = pieceNumber;
            }
        }
        throw new IOException("the server hung up before the end of the game");
    }

    private static void greet(String name) {
        if (name.matches("[A-Za-z0-9_.-]{1,20}")) {
            System.out.println("Playing against " + name);
        } else {
            System.err.println("warning: the opponent's name breaks the rule for names");
        }
    }

    private void planFor(String[] words) throws IOException {
        if (words.length < 5 || well == null) {
            throw new IOException("the server's message about a piece is incomplete");
        }
        pieceNumber = words[0];
        plan.clear();
        plan.addAll(well.bestCommands(words[2]));
    }

    private void accepted() {
        // An answer about a piece that has locked meanwhile must not use up the new piece's plan.
        if (pieceNumber.equals(awaited)) {
            plan.poll();
        }
        awaited = null;
        margin = Math.max(MIN_MARGIN_NANOS, margin * 9 / 10);
    }

    private void send(String line) throws IOException {
        out.write(line + "\n");
        out.flush();
    }
}
