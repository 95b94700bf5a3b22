package ludus.kit;

import java.nio.ByteBuffer;

/** The layout of a method's instructions, as chapter 6 of the JVM's specification gives it. */
final class Instructions {
    static final int SIPUSH = 0x11;
    static final int DUP = 0x59;
    static final int DUP_WIDE = 0x5c;
    static final int GOTO = 0xa7;
    static final int RETURN = 0xb1;
    static final int GET_FIELD = 0xb4;
    static final int INVOKE_SPECIAL = 0xb7;
    static final int INVOKE_STATIC = 0xb8;
    static final int NEW = 0xbb;
    static final int ATHROW = 0xbf;
    static final int WIDE = 0xc4;
    private static final int ILOAD = 0x15;
    private static final int ISTORE = 0x36;
    private static final int ISTORE_0 = 0x3b;
    private static final int ASTORE_3 = 0x4e;
    private static final int IINC = 0x84;
    private static final int IRETURN = 0xac;
    private static final int GET_STATIC = 0xb2;
    private static final int PUT_STATIC = 0xb3;
    private static final int TABLE_SWITCH = 0xaa;
    private static final int LOOKUP_SWITCH = 0xab;
    /** The bytes of each instruction by its opcode, 16 to a group, or 0 where that varies. */
    private static final String LENGTHS = ("1111111111111111 2323322222111111 1111111111111111 1111112222211111"
        + "1111111111111111 1111111111111111 1111111111111111 1111111111111111"
        + "1111311111111111 1111111113333333 3333333332001111 1133333335532311"
        + "3311043355").replace(" ", "");

    private Instructions() {}

    static int opcode(ByteBuffer code, int at) {
        return code.get(at) & 0xff;
    }

    static int length(ByteBuffer code, int at) {
        int table = tableOf(at);
        return switch (opcode(code, at)) {
            case WIDE -> opcode(code, at + 1) == IINC ? 6 : 4;
            case TABLE_SWITCH -> table - at + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1);
            case LOOKUP_SWITCH -> table - at + 8 + 8 * code.getInt(table + 4);
            default -> LENGTHS.charAt(opcode(code, at)) - '0';
        };
    }

    /** Whether it is followed by a distance of two bytes: an `if` or a `goto`. */
    static boolean isJump(int opcode) {
        return opcode >= 0x99 && opcode <= 0xa8 || opcode == 0xc6 || opcode == 0xc7;
    }

    static boolean isReturn(int opcode) {
        return opcode >= IRETURN && opcode <= RETURN;
    }

    static boolean usesStatic(int opcode) {
        return opcode == GET_STATIC || opcode == PUT_STATIC;
    }

    /** The slot of the variable that it changes, or -1. */
    static int storedSlot(ByteBuffer code, int at) {
        boolean isWide = opcode(code, at) == WIDE;
        int opcode = opcode(code, isWide ? at + 1 : at);
        if (opcode >= ISTORE_0 && opcode <= ASTORE_3) return (opcode - ISTORE_0) % 4;
        if (opcode != IINC && (opcode < ISTORE || opcode >= ISTORE_0)) return -1;
        return isWide ? code.getChar(at + 2) : code.get(at + 1) & 0xff;
    }

    /** The descriptor of what a slot holds for a value of this type. */
    static String heldAs(String type) {
        return type.length() > 1 ? "Ljava/lang/Object;" : "JFD".contains(type) ? type : "I";
    }

    /** The opcodes that load an int, a long, a float, a double and a reference follow each other. */
    static int loadOf(String type) {
        return ILOAD + "IJFDL".indexOf(heldAs(type).charAt(0));
    }

    /** Where it has distances of four bytes: those of a switch, or of a long `goto`. */
    static int[] longJumps(ByteBuffer code, int at) {
        int opcode = opcode(code, at);
        if (opcode == 0xc8 || opcode == 0xc9) return new int[] {at + 1};
        if (opcode != TABLE_SWITCH && opcode != LOOKUP_SWITCH) return new int[0];
        int table = tableOf(at);
        int stride = opcode == TABLE_SWITCH ? 4 : 8;
        int[] places = new int[1 + (at + length(code, at) - table - 12 + stride - 1) / stride];
        places[0] = table;
        for (int i = 1; i < places.length; i++) places[i] = table + 12 + (i - 1) * stride;
        return places;
    }

    /** A switch's table begins at a multiple of four. */
    private static int tableOf(int at) {
        return at + 4 & ~3;
    }
}
