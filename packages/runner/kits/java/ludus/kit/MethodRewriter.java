package ludus.kit;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Rewrites one method's Code attribute. Each line and each loop begins by calling Steps.step. Each scope gets a last
 * handler, which hands its variables to Steps and throws the exception on.
 */
final class MethodRewriter {
    private static final String STEPS = "ludus/kit/Steps";
    /** A multiple of four, so that the padding of every switch stays right. */
    private static final int STEP_BYTES = 8;
    private static final int HANDLER_STACK = 3;
    private static final Map<String, String> BOXES = Map.of(
        "I", "Integer", "J", "Long", "F", "Float", "D", "Double", "Z", "Boolean", "C", "Character", "S", "Short", "B", "Byte");

    private record Handler(int start, int end, int target, int type) {}

    /** It has a value from `start` until `end`. `name` and `type` are indexes of constants. */
    private record Local(int start, int end, int name, int type, int slot) {}

    private final Rewriter rewriter;
    private final ClassFile file;
    private final Constants constants;
    private final ByteBuffer original;
    private final ByteBuffer code;
    private final List<Handler> handlers = new ArrayList<>();
    private final List<Local> locals = new ArrayList<>();
    private final TreeMap<Integer, Integer> lines = new TreeMap<>();
    private ByteBuffer frames;

    private final ByteArrayOutputStream newCode = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(newCode);
    private final List<Handler> newHandlers = new ArrayList<>();
    private final StackMap newFrames = new StackMap();
    /** By old offset: where a jump to it now goes, and where the instruction itself is, after any step. */
    private final int[] entries;
    private final int[] moved;

    MethodRewriter(Rewriter rewriter, ClassFile file, Constants constants, ByteBuffer in) {
        this.rewriter = rewriter;
        this.file = file;
        this.constants = constants;
        original = in;
        code = Rewriter.take(in, in.position(4).getInt());
        entries = new int[code.limit() + 1];
        moved = new int[code.limit() + 1];
        for (int count = in.getChar(); count > 0; count--) {
            handlers.add(new Handler(in.getChar(), in.getChar(), in.getChar(), in.getChar()));
        }
        for (int count = in.getChar(); count > 0; count--) read(file.text(in.getChar()), Rewriter.take(in, in.getInt()));
    }

    byte[] rewrite(String source, String owner, String method) throws IOException {
        TreeSet<Integer> steps = steps();
        // In a longer method, a jump might no longer fit its two bytes.
        if (steps.isEmpty() || code.limit() + STEP_BYTES * steps.size() > Short.MAX_VALUE) return original.array();
        for (int at = 0, shift = 0; at <= code.limit(); at++) {
            entries[at] = at + shift;
            if (steps.contains(at)) shift += STEP_BYTES;
            moved[at] = at + shift;
        }
        for (int at = 0; at < code.limit(); at += Instructions.length(code, at)) {
            if (steps.contains(at)) writeStep(new Rewriter.Site(source, lines.floorEntry(at).getValue()));
            writeInstruction(at);
        }
        for (Handler old : handlers) newHandlers.add(new Handler(entries[old.start], entries[old.end], entries[old.target], old.type));
        if (frames != null) newFrames.copy(frames, entries, moved);

        TreeSet<Integer> edges = new TreeSet<>(List.of(0, code.limit()));
        for (Local local : locals) edges.addAll(List.of(local.start, local.end));
        for (int start = method.equals("<init>") ? afterSuper() : 0; start < code.limit(); start = edges.higher(start)) {
            writeHandler(new Rewriter.Scope(owner, method, variablesAt(start)), start, edges.higher(start));
        }
        boolean fits = newCode.size() <= Character.MAX_VALUE && Math.max(rewriter.sites.size(), rewriter.scopes.size()) <= Short.MAX_VALUE;
        return fits ? attribute() : original.array();
    }

    /** Other attributes are dropped: they hold offsets too, and running needs none of them. */
    private void read(String title, ByteBuffer in) {
        if (title.equals("StackMapTable")) frames = in;
        if (title.equals("LineNumberTable")) {
            for (int count = in.getChar(); count > 0; count--) lines.put((int) in.getChar(), (int) in.getChar());
        }
        if (title.equals("LocalVariableTable")) {
            for (int count = in.getChar(); count > 0; count--) {
                int start = in.getChar();
                locals.add(new Local(start, start + in.getChar(), in.getChar(), in.getChar(), in.getChar()));
            }
        }
    }

    private TreeSet<Integer> steps() {
        TreeSet<Integer> steps = new TreeSet<>(lines.keySet());
        for (int at = 0; at < code.limit(); at += Instructions.length(code, at)) {
            boolean loops = Instructions.isJump(Instructions.opcode(code, at)) && code.getShort(at + 1) <= 0;
            if (loops && lines.floorKey(at + code.getShort(at + 1)) != null) steps.add(at + code.getShort(at + 1));
        }
        // The handler of a `finally` covers its own beginning, where a step that throws would do so for ever.
        for (Handler handler : handlers) {
            if (handler.start <= handler.target && handler.target < handler.end) steps.subSet(handler.target, handler.end).clear();
        }
        return steps;
    }

    /** Until a constructor has called another, the verifier lets no handler see `this`. */
    private int afterSuper() {
        int unfinished = 0;
        for (int at = 0; at < code.limit(); at += Instructions.length(code, at)) {
            int opcode = Instructions.opcode(code, at);
            if (opcode == Instructions.NEW) unfinished++;
            if (opcode == Instructions.INVOKE_SPECIAL && file.isConstructor(code.getChar(at + 1)) && unfinished-- == 0) return at + 3;
        }
        return code.limit();
    }

    private List<Rewriter.Variable> variablesAt(int at) {
        TreeMap<Integer, Rewriter.Variable> bySlot = new TreeMap<>();
        for (Local local : locals) {
            if (local.start > at || at >= local.end) continue;
            bySlot.put(local.slot, new Rewriter.Variable(file.text(local.name), file.text(local.type), local.slot));
        }
        return new ArrayList<>(bySlot.values());
    }

    private void writeStep(Rewriter.Site site) throws IOException {
        write(Instructions.SIPUSH, rewriter.sites.size());
        write(Instructions.INVOKE_STATIC, constants.method(STEPS, "step", "(I)V"));
        // Two instructions that do nothing.
        out.writeShort(0);
        rewriter.sites.add(site);
    }

    private void writeInstruction(int at) throws IOException {
        ByteBuffer copy = Rewriter.take(code.position(at), Instructions.length(code, at));
        if (Instructions.isJump(Instructions.opcode(code, at))) copy.putShort(1, (short) (entries[at + code.getShort(at + 1)] - moved[at]));
        for (int place : Instructions.longJumps(code, at)) copy.putInt(place - at, entries[at + code.getInt(place)] - moved[at]);
        out.write(copy.array());
    }

    private void writeHandler(Rewriter.Scope scope, int start, int end) throws IOException {
        newHandlers.add(new Handler(entries[start], entries[end], newCode.size(), 0));
        newFrames.addHandler(newCode.size(), scope.variables(), constants);
        out.writeByte(Instructions.DUP);
        write(Instructions.SIPUSH, rewriter.scopes.size());
        write(Instructions.INVOKE_STATIC, constants.method(STEPS, "leave", "(Ljava/lang/Throwable;I)V"));
        for (Rewriter.Variable variable : scope.variables()) {
            String type = variable.type();
            String box = BOXES.containsKey(type) ? "java/lang/" + BOXES.get(type) : null;
            out.writeByte(Instructions.WIDE);
            // The opcodes that load an int, a long, a float, a double and a reference follow each other.
            write(Instructions.ILOAD + (box == null ? 4 : Math.max(0, "IJFD".indexOf(type))), variable.slot());
            if (box != null) write(Instructions.INVOKE_STATIC, constants.method(box, "valueOf", "(" + type + ")L" + box + ";"));
            write(Instructions.INVOKE_STATIC, constants.method(STEPS, "keep", "(Ljava/lang/Object;)V"));
        }
        out.writeByte(Instructions.ATHROW);
        rewriter.scopes.add(scope);
    }

    private void write(int opcode, int operand) throws IOException {
        out.writeByte(opcode);
        out.writeShort(operand);
    }

    private byte[] attribute() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream to = new DataOutputStream(bytes);
        shorts(to, Math.max(original.getChar(0) + 1, HANDLER_STACK), original.getChar(2));
        to.writeInt(newCode.size());
        newCode.writeTo(to);
        to.writeShort(newHandlers.size());
        for (Handler handler : newHandlers) shorts(to, handler.start, handler.end, handler.target, handler.type);

        byte[] table = newFrames.toBytes();
        shorts(to, 3, constants.text("StackMapTable"));
        to.writeInt(table.length);
        to.write(table);

        to.writeShort(constants.text("LineNumberTable"));
        to.writeInt(2 + 4 * lines.size());
        to.writeShort(lines.size());
        for (Map.Entry<Integer, Integer> line : lines.entrySet()) shorts(to, entries[line.getKey()], line.getValue());

        // The message of a NullPointerException takes its names from this one.
        to.writeShort(constants.text("LocalVariableTable"));
        to.writeInt(2 + 10 * locals.size());
        to.writeShort(locals.size());
        for (Local local : locals) {
            shorts(to, entries[local.start], entries[local.end] - entries[local.start], local.name, local.type, local.slot);
        }
        return bytes.toByteArray();
    }

    private static void shorts(DataOutputStream to, int... numbers) throws IOException {
        for (int number : numbers) to.writeShort(number);
    }
}
