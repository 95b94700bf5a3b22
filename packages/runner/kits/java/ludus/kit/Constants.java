package ludus.kit;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Entries to add to a class's table of constants. Each method gives the index of its entry. */
final class Constants {
    final ByteArrayOutputStream added = new ByteArrayOutputStream();
    /** The size of the table, with what has been added. */
    int count;
    private final DataOutputStream out = new DataOutputStream(added);
    private final Map<String, Integer> known = new HashMap<>();

    Constants(int count) {
        this.count = count;
    }

    int text(String text) throws IOException {
        if (known.putIfAbsent("text " + text, count) != null) return known.get("text " + text);
        out.writeByte(ClassFile.TEXT);
        out.writeUTF(text);
        return count++;
    }

    int type(String name) throws IOException {
        return entry(ClassFile.CLASS, text(name));
    }

    int method(String owner, String name, String type) throws IOException {
        return entry(ClassFile.METHOD, type(owner), entry(ClassFile.NAME_AND_TYPE, text(name), text(type)));
    }

    private int entry(int tag, int... indexes) throws IOException {
        String key = tag + Arrays.toString(indexes);
        if (known.putIfAbsent(key, count) != null) return known.get(key);
        out.writeByte(tag);
        for (int index : indexes) out.writeShort(index);
        return count++;
    }
}
