package ludus.kit;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;

/** A player's compiled classes, which are read once and loaded for each match. */
final class Code {
    /** By name, with slashes. */
    final Map<String, ClassFile> classes = new TreeMap<>();
    private final URL folder;

    Code(File root) throws IOException {
        folder = root.toURI().toURL();
        read(root, "");
    }

    /** `rewriter` is null unless the run is inspected. */
    URLClassLoader newLoader(Rewriter rewriter) {
        return new URLClassLoader(Student.LOADER, new URL[] {folder}, Code.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                ClassFile file = classes.get(name.replace('.', '/'));
                if (file == null) throw new ClassNotFoundException(name);
                try {
                    byte[] bytes = rewriter == null ? file.seeded() : rewriter.rewrite(name, file.seeded());
                    return defineClass(name, bytes, 0, bytes.length);
                } catch (IOException unreadable) {
                    throw new ClassNotFoundException(name, unreadable);
                }
            }
        };
    }

    private void read(File from, String prefix) throws IOException {
        File[] files = from.listFiles();
        if (files == null) throw new IOException("Cannot read " + from);
        for (File file : files) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                read(file, name + "/");
            } else if (name.endsWith(".class")) {
                classes.put(name.substring(0, name.lastIndexOf('.')), new ClassFile(Files.readAllBytes(file.toPath())));
            }
        }
    }
}
