// Tries your player on a few stage 1 questions, with nothing but Java. In this folder, run: java TryStage1.java
// Written by Ludus. You need not read it or change it.
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

public final class TryStage1 {
    private TryStage1() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        if (!Files.exists(Path.of(".ludus", "stage1.json"))) {
            System.out.println("Run this in the folder that `ludus new` made, where Player.java and .ludus are.");
            System.exit(2);
        }
        if (ToolProvider.getSystemJavaCompiler() == null) {
            System.out.println("This Java has no compiler. Install a JDK from https://adoptium.net.");
            System.exit(2);
        }
        Path build = Files.createTempDirectory("ludus-try");
        boolean answered;
        try {
            answered = run(build.resolve("kit"), build.resolve("player"));
        } finally {
            List<Path> made = under(build);
            made.sort(Comparator.reverseOrder());
            for (Path file : made) Files.delete(file);
        }
        System.exit(answered ? 0 : 1);
    }

    private static boolean run(Path kit, Path player) throws IOException, ReflectiveOperationException {
        List<Path> ours = under(Path.of(".ludus", "kit"));
        ours.addAll(under(Path.of("ludus")));
        List<Path> yours = under(Path.of(""));
        yours.removeIf(file -> file.toString().startsWith(".") || file.startsWith("ludus")
            || file.toString().matches(".*(TryStage1|Tests?)\\.java"));
        if (!compile(ours, kit, kit) || !compile(yours, kit, player)) return false;
        List<String> classes = new ArrayList<>();
        for (Path file : under(player)) {
            if (!file.endsWith("Player.class")) continue;
            classes.add(player.relativize(file).toString().replaceAll("\\.class$", "").replaceAll("[/\\\\]", "."));
        }
        if (classes.isEmpty()) {
            System.out.println("There is no class called Player in this folder.");
            return false;
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {kit.toUri().toURL()}, null)) {
            return (Boolean) loader.loadClass("ludus.kit.Samples").getMethod("run", Path.class, URL.class, List.class)
                .invoke(null, Path.of(".ludus", "stage1.json"), player.toUri().toURL(), classes);
        }
    }

    private static boolean compile(List<Path> files, Path classPath, Path target) throws IOException {
        Files.createDirectories(target);
        List<String> args = new ArrayList<>(
            List.of("-g", "-proc:none", "-encoding", "UTF-8", "-cp", classPath.toString(), "-d", target.toString()));
        for (Path file : files) {
            if (file.toString().endsWith(".java")) args.add(file.toString());
        }
        return ToolProvider.getSystemJavaCompiler().run(null, null, null, args.toArray(new String[0])) == 0;
    }

    private static List<Path> under(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return new ArrayList<>(files.toList());
        }
    }
}
