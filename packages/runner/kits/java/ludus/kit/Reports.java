package ludus.kit;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The instructions to add to one method, so that it reports to Calls. They are kept by the method's old offsets. */
final class Reports {
    /** The most that they put on the stack. */
    static final int STACK = 3;
    private static final String CALLS = "ludus/kit/Calls";
    private static final byte[] NONE = {};

    private final Constants constants;
    private final Map<Integer, byte[]> arriving = new HashMap<>();
    private final Map<Integer, byte[]> leaving = new HashMap<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private int size;

    Reports(Constants constants) {
        this.constants = constants;
    }

    /** They run after the instruction before this offset, and never after a jump to it. */
    byte[] arriving(int at) {
        return arriving.getOrDefault(at, NONE);
    }

    /** They run just before the instruction. */
    byte[] leaving(int at) {
        return leaving.getOrDefault(at, NONE);
    }

    int size() {
        return size;
    }

    void enter(int at, int function, List<Rewriter.Variable> parameters) throws IOException {
        call("enter", function, "");
        for (Rewriter.Variable parameter : parameters) copy(parameter);
        arriving.put(at, take());
    }

    /** The instruction before this offset has given the variable a value. */
    void stored(int at, Rewriter.Variable variable) throws IOException {
        copy(variable);
        arriving.put(at, take());
    }

    void exit(int at, int site, Rewriter.Function function) throws IOException {
        String type = function.resultType();
        if (!type.equals("V")) {
            out.writeByte(type.equals("J") || type.equals("D") ? Instructions.DUP_WIDE : Instructions.DUP);
            call("set", function.resultSlot(), Instructions.heldAs(type));
        }
        call("exit", site, "");
        leaving.put(at, take());
    }

    private void copy(Rewriter.Variable variable) throws IOException {
        out.writeByte(Instructions.WIDE);
        out.writeByte(Instructions.loadOf(variable.type()));
        out.writeShort(variable.slot());
        call("set", variable.slot(), Instructions.heldAs(variable.type()));
    }

    /** `first` is the type of an argument that is on the stack already, or empty. */
    private void call(String name, int number, String first) throws IOException {
        out.writeByte(Instructions.SIPUSH);
        out.writeShort(number);
        out.writeByte(Instructions.INVOKE_STATIC);
        out.writeShort(constants.method(CALLS, name, "(" + first + "I)V"));
    }

    /** Zeros do nothing. They make a multiple of four, so that the padding of every switch stays right. */
    private byte[] take() {
        while (bytes.size() % 4 != 0) bytes.write(0);
        byte[] taken = bytes.toByteArray();
        bytes.reset();
        size += taken.length;
        return taken;
    }
}
