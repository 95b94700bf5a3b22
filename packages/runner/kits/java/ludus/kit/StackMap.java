package ludus.kit;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** Writes a method's StackMapTable, which tells Java's verifier the types at each place that is jumped to. */
final class StackMap {
    private static final int SAME_WITH_STACK = 64;
    private static final int EXTENDED_WITH_STACK = 247;
    private static final int EXTENDED = 251;
    private static final int FULL = 255;
    private static final int UNUSABLE = 0;
    private static final int OBJECT = 7;
    private static final int UNINITIALISED = 8;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private int count;
    private int last = -1;

    /** Copies a table. For each old offset, `entries` says where a jump now goes, and `moved` where the instruction is. */
    void copy(ByteBuffer in, int[] entries, int[] moved) throws IOException {
        int at = -1;
        for (int frames = in.getChar(); frames > 0; frames--) {
            int kind = in.get() & 0xff;
            boolean isShort = kind < 2 * SAME_WITH_STACK;
            at += 1 + (isShort ? kind % SAME_WITH_STACK : in.getChar());
            // The distance may have outgrown the short forms.
            if (isShort) kind = kind < SAME_WITH_STACK ? EXTENDED : EXTENDED_WITH_STACK;
            begin(kind, entries[at]);
            if (kind != FULL) {
                copyTypes(in, kind == EXTENDED_WITH_STACK ? 1 : kind - EXTENDED, moved);
                continue;
            }
            for (int part = 0; part < 2; part++) {
                int types = in.getChar();
                out.writeShort(types);
                copyTypes(in, types, moved);
            }
        }
    }

    /** Adds a handler of any exception that reads these variables, which are in the order of their slots. */
    void addHandler(int at, List<Rewriter.Variable> variables, Constants constants) throws IOException {
        ByteArrayOutputStream types = new ByteArrayOutputStream();
        int listed = 0;
        int slot = 0;
        for (Rewriter.Variable variable : variables) {
            for (; slot < variable.slot(); slot++, listed++) types.write(UNUSABLE);
            int tag = switch (variable.type().charAt(0)) {
                case 'L', '[' -> OBJECT;
                case 'F' -> 2;
                case 'D' -> 3;
                case 'J' -> 4;
                default -> 1;
            };
            types.write(tag);
            if (tag == OBJECT) new DataOutputStream(types).writeShort(constants.type("java/lang/Object"));
            slot += variable.type().equals("D") || variable.type().equals("J") ? 2 : 1;
            listed++;
        }
        begin(FULL, at);
        out.writeShort(listed);
        types.writeTo(out);
        out.writeShort(1);
        out.writeByte(OBJECT);
        out.writeShort(constants.type("java/lang/Throwable"));
    }

    byte[] toBytes() {
        return ByteBuffer.allocate(2 + bytes.size()).putChar((char) count).put(bytes.toByteArray()).array();
    }

    private void begin(int kind, int at) throws IOException {
        out.writeByte(kind);
        out.writeShort(at - last - 1);
        last = at;
        count++;
    }

    private void copyTypes(ByteBuffer in, int types, int[] moved) throws IOException {
        for (int i = 0; i < types; i++) {
            int tag = in.get();
            out.writeByte(tag);
            if (tag == OBJECT) out.writeShort(in.getChar());
            if (tag == UNINITIALISED) out.writeShort(moved[in.getChar()]);
        }
    }
}
