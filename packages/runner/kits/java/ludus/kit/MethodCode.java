package ludus.kit;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** One method's Code attribute as the compiler wrote it, and what can be told from it. */
final class MethodCode {
    private static final int FINAL = 0x10;
    private static final int SYNTHETIC = 0x1000;
    /** Those of a record's getter: aload_0, getfield and a return. */
    private static final int GETTER_BYTES = 5;

    record Handler(int start, int end, int target, int type) {}

    /** It has a value from `start` until `end`. `name` and `type` are indexes of constants. */
    record Local(int start, int end, int name, int type, int slot) {}

    final String name;
    final String resultType;
    final int maxStack;
    final int maxLocals;
    final ByteBuffer code;
    /** Where each instruction begins. */
    final List<Integer> offsets = new ArrayList<>();
    final List<Handler> handlers = new ArrayList<>();
    final List<Local> locals = new ArrayList<>();
    final TreeMap<Integer, Integer> lines = new TreeMap<>();
    ByteBuffer frames;
    private final ClassFile file;
    private final int flags;

    /** `head` has the method's flags, name and type. */
    MethodCode(ClassFile file, ByteBuffer head, ByteBuffer in) {
        this.file = file;
        flags = head.getChar(0);
        name = file.text(head.getChar(2));
        String type = file.text(head.getChar(4));
        resultType = type.substring(type.indexOf(')') + 1);
        maxStack = in.getChar();
        maxLocals = in.getChar();
        code = Rewriter.take(in, in.getInt());
        for (int at = 0; at < code.limit(); at += Instructions.length(code, at)) offsets.add(at);
        for (int count = in.getChar(); count > 0; count--) {
            handlers.add(new Handler(in.getChar(), in.getChar(), in.getChar(), in.getChar()));
        }
        for (int count = in.getChar(); count > 0; count--) read(file.text(in.getChar()), Rewriter.take(in, in.getInt()));
    }

    int lineAt(int at) {
        return lines.floorEntry(at).getValue();
    }

    /** Where each line and each loop begins. */
    TreeSet<Integer> steps() {
        TreeSet<Integer> steps = new TreeSet<>(lines.keySet());
        for (int at : offsets) {
            boolean loops = Instructions.isJump(Instructions.opcode(code, at)) && targetOf(at) <= at;
            if (loops && lines.floorKey(targetOf(at)) != null) steps.add(targetOf(at));
        }
        // The handler of a `finally` covers its own beginning, where a step that throws would do so for ever.
        List<Handler> looping = new ArrayList<>();
        for (Handler handler : handlers) if (handler.start <= handler.target && handler.target < handler.end) looping.add(handler);
        for (Handler handler : looping) if (steps.contains(handler.target) && handler.end < code.limit()) steps.add(handler.end);
        for (Handler handler : looping) steps.subSet(handler.target, handler.end).clear();
        return steps;
    }

    /** Until a constructor has called another, the verifier lets nothing see `this`. */
    int bodyStart() {
        if (!name.equals("<init>")) return 0;
        int unfinished = 0;
        for (int at : offsets) {
            int opcode = Instructions.opcode(code, at);
            if (opcode == Instructions.NEW) unfinished++;
            if (opcode == Instructions.INVOKE_SPECIAL && file.isConstructor(code.getChar(at + 1)) && unfinished-- == 0) return at + 3;
        }
        return code.limit();
    }

    /** In the order of their slots. */
    List<Rewriter.Variable> variablesAt(int at) {
        TreeMap<Integer, Rewriter.Variable> bySlot = new TreeMap<>();
        for (Local local : locals) if (local.start <= at && at < local.end) bySlot.put(local.slot, variableOf(local));
        return new ArrayList<>(bySlot.values());
    }

    /** The variable that this instruction gives a value, or null. */
    Rewriter.Variable storedAt(int at) {
        int slot = Instructions.storedSlot(code, at);
        int next = at + Instructions.length(code, at);
        for (Local local : locals) if (local.slot == slot && local.start <= next && next <= local.end) return variableOf(local);
        return null;
    }

    /** The static fields that it mentions. A constant is not among them, since the compiler puts its value in its place. */
    List<ClassFile.Member> statics() {
        TreeSet<Integer> indexes = new TreeSet<>();
        for (int at : offsets) if (Instructions.usesStatic(Instructions.opcode(code, at))) indexes.add((int) code.getChar(at + 1));
        List<ClassFile.Member> used = new ArrayList<>();
        for (ClassFile.Member member : file.members) if (indexes.contains(member.index())) used.add(member);
        return used;
    }

    /** Whether the student wrote it, and neither the compiler nor Ludus. */
    boolean isWritten() {
        if (name.contains(Line.METHOD) || (file.flags() & SYNTHETIC) != 0) return false;
        if ((flags & SYNTHETIC) != 0) return name.startsWith("lambda$");
        if (file.parent().equals("java/lang/Enum")) return !Set.of("values", "valueOf", "<clinit>").contains(name);
        if (!file.parent().equals("java/lang/Record") || lines.size() > 1) return true;
        if (Set.of("equals", "hashCode", "toString").contains(name)) return (flags & FINAL) == 0;
        return code.limit() != GETTER_BYTES || Instructions.opcode(code, 1) != Instructions.GET_FIELD;
    }

    /** Whether this only stands for the brace that ends a method, a loop or a `try`. */
    boolean isClosingBrace(int at) {
        int opcode = Instructions.opcode(code, at);
        if (opcode == Instructions.RETURN) return at > 0 && at == code.limit() - 1;
        if (opcode != Instructions.GOTO || targetOf(at) == at) return false;
        if (targetOf(at) > at) {
            for (Handler handler : handlers) if (handler.target == at + 3 && lineAt(at) >= lineAt(handler.target)) return true;
            return false;
        }
        // Any jump back but the last is a `continue`.
        for (int later : offsets) {
            if (later > at && Instructions.isJump(Instructions.opcode(code, later)) && targetOf(later) == targetOf(at)) return false;
        }
        return true;
    }

    private int targetOf(int jump) {
        return jump + code.getShort(jump + 1);
    }

    private Rewriter.Variable variableOf(Local local) {
        return new Rewriter.Variable(file.text(local.name), file.text(local.type), local.slot);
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
}
