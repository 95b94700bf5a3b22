package ludus.kit;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** One compiled class, as far as its table of constants, which names all that the class uses. */
final class ClassFile {
    static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    static final int CLASS = 7;
    private static final int FIELD = 9;
    static final int METHOD = 10;
    private static final int INTERFACE_METHOD = 11;
    static final int NAME_AND_TYPE = 12;
    static final int COUNT_AT = 8;
    private static final byte NEW = (byte) 0xbb;
    private static final byte DUP = 0x59;
    private static final byte INVOKE_SPECIAL = (byte) 0xb7;
    private static final byte INVOKE_STATIC = (byte) 0xb8;
    /** The bytes of `new X()`: new, dup and invokespecial. */
    private static final int CREATION_BYTES = 7;

    /** A field or method that the class uses. `index` is its place in the table. */
    record Member(int index, String owner, String name, String type) {}

    final List<String> texts = new ArrayList<>();
    final List<Member> members = new ArrayList<>();
    /** Where the table ends. */
    final int end;
    private final byte[] bytes;
    private final int[] starts;
    private final String[] textAt;

    ClassFile(byte[] bytes) throws IOException {
        this.bytes = bytes;
        starts = new int[number(COUNT_AT)];
        textAt = new String[starts.length];
        int at = COUNT_AT + 2;
        for (int i = 1; i < starts.length; i++) {
            int tag = bytes[at++];
            starts[i] = at;
            if (tag == TEXT) {
                textAt[i] = new DataInputStream(new ByteArrayInputStream(bytes, at, bytes.length - at)).readUTF();
                texts.add(textAt[i]);
            }
            at += switch (tag) {
                case TEXT -> 2 + number(at);
                case LONG, DOUBLE -> 8;
                // A string, a method type, a module and a package are one index too. A method handle has a kind as well.
                case CLASS, 8, 16, 19, 20 -> 2;
                case 15 -> 3;
                default -> 4;
            };
            if (tag == LONG || tag == DOUBLE) i++;
        }
        end = at;
        for (int i = 1; i < starts.length; i++) {
            if (starts[i] == 0 || bytes[starts[i] - 1] < FIELD || bytes[starts[i] - 1] > INTERFACE_METHOD) continue;
            String owner = textAt[number(starts[number(starts[i])])];
            int named = starts[number(starts[i] + 2)];
            members.add(new Member(i, owner, textAt[number(named)], textAt[number(named + 2)]));
        }
    }

    String text(int index) {
        return textAt[index];
    }

    int flags() {
        return number(end);
    }

    /** The name of its superclass, with slashes. */
    String parent() {
        return textAt[number(starts[number(end + 4)])];
    }

    boolean isConstructor(int member) {
        return textAt[number(starts[number(starts[member] + 2)])].equals("<init>");
    }

    /** The class, with its calls for unseeded randomness sent to Seeds. No instruction moves. */
    byte[] seeded() throws IOException {
        ByteBuffer patched = ByteBuffer.wrap(bytes.clone());
        ByteArrayOutputStream added = new ByteArrayOutputStream();
        DataOutputStream table = new DataOutputStream(added);
        int count = starts.length;
        for (Member member : members) {
            String replacement = Seeds.replacementOf(member.owner + "." + member.name + member.type);
            if (replacement == null) continue;
            for (String text : List.of("ludus/kit/Seeds", replacement, "()L" + member.owner + ";")) {
                table.writeByte(TEXT);
                table.writeUTF(text);
            }
            write(table, CLASS, count);
            write(table, NAME_AND_TYPE, count + 1, count + 2);
            write(table, METHOD, count + 3, count + 4);
            if (member.name.equals("<init>")) replaceCreations(patched, member, count + 5);
            else patched.putShort(starts[member.index], (short) (count + 3)).putShort(starts[member.index] + 2, (short) (count + 4));
            count += 6;
        }
        if (count > Character.MAX_VALUE) return bytes;
        byte[] old = patched.putShort(COUNT_AT, (short) count).array();
        ByteBuffer whole = ByteBuffer.allocate(old.length + added.size());
        return whole.put(old, 0, end).put(added.toByteArray()).put(old, end, old.length - end).array();
    }

    /** The four bytes that are left over are zeros, which do nothing. */
    private void replaceCreations(ByteBuffer patched, Member constructor, int factory) {
        int type = number(starts[constructor.index]);
        for (int at = end; at + CREATION_BYTES <= bytes.length; at++) {
            boolean creates = bytes[at] == NEW && number(at + 1) == type && bytes[at + 3] == DUP;
            if (creates && bytes[at + 4] == INVOKE_SPECIAL && number(at + 5) == constructor.index) {
                patched.put(at, INVOKE_STATIC).putShort(at + 1, (short) factory).putInt(at + 3, 0);
            }
        }
    }

    private static void write(DataOutputStream table, int tag, int... indexes) throws IOException {
        table.writeByte(tag);
        for (int index : indexes) table.writeShort(index);
    }

    private int number(int at) {
        return (bytes[at] & 0xff) << 8 | bytes[at + 1] & 0xff;
    }
}
