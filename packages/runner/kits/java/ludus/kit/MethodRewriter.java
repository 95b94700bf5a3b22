package ludus.kit;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import ludus.kit.MethodCode.Handler;
import ludus.kit.MethodCode.Local;

/**
 * Rewrites one method's Code attribute. Each line and each loop begins by calling Steps.step. Each scope gets a last
 * handler, which hands its variables to Steps and throws the exception on. What a recording needs comes from Reports.
 */
final class MethodRewriter {
    private static final String STEPS = "ludus/kit/Steps";
    /** A multiple of four, so that the padding of every switch stays right. */
    private static final int STEP_BYTES = 8;
    private static final Map<String, String> BOXES = Map.of(
        "I", "Integer", "J", "Long", "F", "Float", "D", "Double", "Z", "Boolean", "C", "Character", "S", "Short", "B", "Byte");

    private final Rewriter rewriter;
    private final Constants constants;
    private final MethodCode method;
    private final ByteBuffer code;
    private final String source;
    private final int bodyStart;

    private final ByteArrayOutputStream newCode = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(newCode);
    private final List<Handler> newHandlers = new ArrayList<>();
    private final StackMap newFrames = new StackMap();
    /** By old offset: where a jump to it now goes, and where the instruction itself is, after any step. */
    private final int[] entries;
    private final int[] moved;

    MethodRewriter(Rewriter rewriter, Constants constants, MethodCode method, String source) {
        this.rewriter = rewriter;
        this.constants = constants;
        this.method = method;
        this.source = source;
        code = method.code;
        bodyStart = method.bodyStart();
        entries = new int[code.limit() + 1];
        moved = new int[code.limit() + 1];
    }

    /** Null if it has to stay as it is. */
    byte[] rewrite(String owner) throws IOException {
        TreeSet<Integer> steps = method.steps();
        // In a longer method, a jump might no longer fit its two bytes.
        int room = Short.MAX_VALUE - code.limit() - STEP_BYTES * steps.size();
        if (steps.isEmpty() || room < 0) return null;
        Reports reports = method.isWritten() ? reports() : null;
        boolean isRecorded = reports != null && reports.size() <= room;
        if (!isRecorded) reports = new Reports(constants);

        for (int at = 0, shift = 0; at <= code.limit(); at++) {
            shift += reports.arriving(at).length;
            entries[at] = at + shift;
            shift += (steps.contains(at) ? STEP_BYTES : 0) + reports.leaving(at).length;
            moved[at] = at + shift;
        }
        for (int at : method.offsets) {
            out.write(reports.arriving(at));
            if (steps.contains(at)) writeStep(siteAt(at, isRecorded ? roleAt(at) : Rewriter.Role.HIDDEN));
            out.write(reports.leaving(at));
            writeInstruction(at);
        }
        for (Handler old : method.handlers) {
            newHandlers.add(new Handler(entries[old.start()], entries[old.end()], entries[old.target()], old.type()));
        }
        if (method.frames != null) newFrames.copy(method.frames, entries, moved);

        TreeSet<Integer> edges = new TreeSet<>(List.of(0, code.limit()));
        for (Local local : method.locals) edges.addAll(List.of(local.start(), local.end()));
        for (int start = bodyStart; start < code.limit(); start = edges.higher(start)) {
            writeHandler(new Rewriter.Scope(owner, method.name, method.variablesAt(start), isRecorded), start, edges.higher(start));
        }
        boolean fits = newCode.size() <= Character.MAX_VALUE && Math.max(rewriter.sites.size(), rewriter.scopes.size()) <= Short.MAX_VALUE;
        return fits ? attribute() : null;
    }

    private Reports reports() throws IOException {
        // Java has names of its own for constructors and lambdas.
        String name = method.name.startsWith("<") || method.name.startsWith("lambda$") ? null : method.name;
        Rewriter.Function function = new Rewriter.Function(name, method.resultType, method.maxLocals, method.statics());
        Reports reports = new Reports(constants);
        reports.enter(bodyStart, rewriter.functions.size(), method.variablesAt(bodyStart));
        rewriter.functions.add(function);
        for (int at : method.offsets) {
            if (at < bodyStart) continue;
            Rewriter.Variable stored = method.storedAt(at);
            if (stored != null) reports.stored(at + Instructions.length(code, at), stored);
            if (!Instructions.isReturn(Instructions.opcode(code, at))) continue;
            reports.exit(at, rewriter.sites.size(), function);
            rewriter.sites.add(siteAt(at, Rewriter.Role.LINE));
        }
        return reports;
    }

    private Rewriter.Role roleAt(int at) {
        if (at < bodyStart || method.isClosingBrace(at)) return Rewriter.Role.HIDDEN;
        return method.lines.containsKey(at) ? Rewriter.Role.LINE : Rewriter.Role.LOOP;
    }

    private Rewriter.Site siteAt(int at, Rewriter.Role role) {
        List<Rewriter.Variable> named = new ArrayList<>();
        for (Rewriter.Variable variable : method.variablesAt(at)) if (!variable.name().contains("$")) named.add(variable);
        return new Rewriter.Site(source, method.lineAt(at), role, named);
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
            write(Instructions.loadOf(type), variable.slot());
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
        shorts(to, method.maxStack + Reports.STACK, method.maxLocals);
        to.writeInt(newCode.size());
        newCode.writeTo(to);
        to.writeShort(newHandlers.size());
        for (Handler handler : newHandlers) shorts(to, handler.start(), handler.end(), handler.target(), handler.type());

        byte[] table = newFrames.toBytes();
        shorts(to, 3, constants.text("StackMapTable"));
        to.writeInt(table.length);
        to.write(table);

        to.writeShort(constants.text("LineNumberTable"));
        to.writeInt(2 + 4 * method.lines.size());
        to.writeShort(method.lines.size());
        for (Map.Entry<Integer, Integer> line : method.lines.entrySet()) {
            shorts(to, line.getKey() == 0 ? 0 : entries[line.getKey()], line.getValue());
        }

        // The message of a NullPointerException takes its names from this one.
        to.writeShort(constants.text("LocalVariableTable"));
        to.writeInt(2 + 10 * method.locals.size());
        to.writeShort(method.locals.size());
        for (Local local : method.locals) {
            shorts(to, entries[local.start()], entries[local.end()] - entries[local.start()], local.name(), local.type(), local.slot());
        }
        return bytes.toByteArray();
    }

    private static void shorts(DataOutputStream to, int... numbers) throws IOException {
        for (int number : numbers) to.writeShort(number);
    }
}
