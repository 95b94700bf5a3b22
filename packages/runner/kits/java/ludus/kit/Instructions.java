package ludus.kit;

import java.nio.ByteBuffer;

/** The layout of a method's instructions, as chapter 6 of the JVM's specification gives it. */
final class Instructions {
    static final int SIPUSH = 0x11;
    static final int ILOAD = 0x15;
    static final int DUP = 0x59;
    static final int INVOKE_SPECIAL = 0xb7;
    static final int INVOKE_STATIC = 0xb8;
    static final int NEW = 0xbb;
    static final int ATHROW = 0xbf;
    static final int WIDE = 0xc4;
    private static final int IINC = 0x84;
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
