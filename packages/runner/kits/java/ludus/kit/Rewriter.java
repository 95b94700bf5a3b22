package ludus.kit;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Rewrites a player's classes so that they report to Steps, and keeps what the numbers in those reports stand for. */
final class Rewriter {
    /** `type` is its descriptor, such as I for an int. */
    record Variable(String name, String type, int slot) {}

    /** A stretch of a method in which the same variables have values. The class is named as in a stack trace. */
    record Scope(String owner, String method, List<Variable> variables, boolean isRecorded) {}

    /** What a site is to a recording: the start of a line, the start of a loop within a line, or nothing. */
    enum Role { LINE, LOOP, HIDDEN }

    record Site(String file, int line, Role role, List<Variable> variables) {}

    /** A method whose calls are recorded. `name` may be null. `resultSlot` is the one after those of its variables. */
    record Function(String name, String resultType, int resultSlot, List<ClassFile.Member> statics) {}

    final List<Scope> scopes = new ArrayList<>();
    final List<Site> sites = new ArrayList<>();
    final List<Function> functions = new ArrayList<>();

    /** A class that cannot be rewritten stays as it is, and so reports nothing. */
    byte[] rewrite(String name, byte[] bytes) {
        try {
            return rewrite(name, new ClassFile(bytes), ByteBuffer.wrap(bytes));
        } catch (IOException | RuntimeException unknown) {
            return bytes;
        }
    }

    private byte[] rewrite(String name, ClassFile file, ByteBuffer in) throws IOException {
        // After the constants come the flags, the class, its superclass, and then its interfaces.
        in.position(file.end + 8 + 2 * in.getChar(file.end + 6));
        skipMembers(in);
        int methods = in.position();
        skipMembers(in);
        String source = name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/') + sourceFile(file, in);

        Constants constants = new Constants(in.getChar(ClassFile.COUNT_AT));
        ByteArrayOutputStream rest = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(rest);
        out.write(in.array(), file.end, methods + 2 - file.end);
        for (int count = in.position(methods).getChar(); count > 0; count--) {
            ByteBuffer head = take(in, 6);
            out.write(head.array());
            int attributes = in.getChar();
            out.writeShort(attributes);
            for (; attributes > 0; attributes--) {
                int title = in.getChar();
                ByteBuffer content = take(in, in.getInt());
                byte[] written = null;
                if (file.text(title).equals("Code")) {
                    written = new MethodRewriter(this, constants, new MethodCode(file, head, content), source).rewrite(name);
                }
                if (written == null) written = content.array();
                out.writeShort(title);
                out.writeInt(written.length);
                out.write(written);
            }
        }
        out.write(take(in, in.remaining()).array());
        if (constants.count > Character.MAX_VALUE) return in.array();
        return ByteBuffer.allocate(file.end + constants.added.size() + rest.size())
            .put(in.array(), 0, file.end).put(constants.added.toByteArray()).put(rest.toByteArray())
            .putChar(ClassFile.COUNT_AT, (char) constants.count).array();
    }

    /** A copy of the next bytes. */
    static ByteBuffer take(ByteBuffer in, int length) {
        byte[] bytes = new byte[length];
        in.get(bytes);
        return ByteBuffer.wrap(bytes);
    }

    private static void skipMembers(ByteBuffer in) {
        for (int members = in.getChar(); members > 0; members--) {
            for (int attributes = in.position(in.position() + 6).getChar(); attributes > 0; attributes--) {
                in.position(in.position() + 6 + in.getInt(in.position() + 2));
            }
        }
    }

    private static String sourceFile(ClassFile file, ByteBuffer in) throws IOException {
        for (int attributes = in.getChar(); attributes > 0; attributes--) {
            String title = file.text(in.getChar());
            ByteBuffer content = take(in, in.getInt());
            if (title.equals("SourceFile")) return file.text(content.getChar());
        }
        throw new IOException("The class does not name its file.");
    }
}
