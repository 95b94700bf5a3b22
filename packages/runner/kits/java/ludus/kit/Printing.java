package ludus.kit;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Printing that is immediate, so that a crash loses none, and nearly free past the cap, so that it costs no time. */
final class Printing extends PrintStream {
    /** Three bytes for each character that the referee keeps, and a few more, so that it can tell that some were cut. */
    private static final long BYTES_PER_REQUEST = 99_000;

    private final Outlet outlet;

    Printing(boolean capped) {
        this(new Outlet(capped ? BYTES_PER_REQUEST : Long.MAX_VALUE));
    }

    private Printing(Outlet outlet) {
        super(outlet, true, StandardCharsets.UTF_8);
        this.outlet = outlet;
    }

    void renew() {
        outlet.left = outlet.cap;
    }

    private static final class Outlet extends OutputStream {
        private final OutputStream target = new FileOutputStream(FileDescriptor.err);
        private final long cap;
        private volatile long left;

        Outlet(long cap) {
            this.cap = cap;
            left = cap;
        }

        @Override
        public void write(int value) throws IOException {
            if (left-- > 0) target.write(value);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            int kept = (int) Math.min(length, left);
            if (kept <= 0) return;
            left -= kept;
            target.write(bytes, offset, kept);
        }
    }

    // Past the cap, the commonest ways to print skip even the work of making the text.

    @Override
    public void print(String text) {
        if (outlet.left > 0) super.print(text != null && text.length() > outlet.cap ? text.substring(0, (int) outlet.cap) : text);
    }

    @Override
    public void print(Object value) {
        if (outlet.left > 0) print(String.valueOf(value));
    }

    @Override
    public void print(char value) {
        if (outlet.left > 0) print(String.valueOf(value));
    }

    @Override
    public void print(int value) {
        if (outlet.left > 0) print(String.valueOf(value));
    }

    @Override
    public void println() {
        print("\n");
    }

    @Override
    public void println(String text) {
        if (outlet.left > 0) print(text + "\n");
    }

    @Override
    public void println(Object value) {
        if (outlet.left > 0) print(value + "\n");
    }

    @Override
    public void println(int value) {
        if (outlet.left > 0) print(value + "\n");
    }

    @Override
    public PrintStream format(String format, Object... args) {
        return format(Locale.getDefault(Locale.Category.FORMAT), format, args);
    }

    @Override
    public PrintStream format(Locale locale, String format, Object... args) {
        if (outlet.left > 0) print(String.format(locale, format, args));
        return this;
    }

    /** The next match prints here too. */
    @Override
    public void close() {
        flush();
    }
}
