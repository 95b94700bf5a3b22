package ludus.kit;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The student's player for one match. Its classes are loaded afresh, so that no static field survives. */
final class Student {
    static final String LOADER = "player";

    private final URLClassLoader loader;
    private final Map<String, List<Method>> methods = new TreeMap<>();
    private final Map<Method, Method> matched = new HashMap<>();
    private final Class<?> type;
    private final Object instance;

    /** The player is the first of the classes that has a move method, or else the first. */
    Student(URLClassLoader loader, List<?> names) throws ReflectiveOperationException {
        this.loader = loader;
        Thread.currentThread().setContextClassLoader(loader);
        Class<?> chosen = null;
        for (Object name : names) {
            Class<?> candidate = loader.loadClass((String) name);
            if (chosen == null || (!plays(chosen) && plays(candidate))) chosen = candidate;
        }
        type = Class.forName(chosen.getName(), true, loader);
        boolean needsInstance = false;
        for (Method method : methodsOf(type)) {
            methods.computeIfAbsent(method.getName(), name -> new ArrayList<>()).add(method);
            needsInstance |= !Modifier.isStatic(method.getModifiers());
        }
        instance = needsInstance ? construct() : null;
    }

    List<String> functions() {
        return new ArrayList<>(methods.keySet());
    }

    /** Calls the student's version of a method that the game declares. */
    Object call(Method declared, Object[] args) throws ReflectiveOperationException {
        return matched.computeIfAbsent(declared, this::match).invoke(instance, args);
    }

    Object callLine(Object[] args) throws ReflectiveOperationException {
        if (!methods.containsKey(Line.METHOD)) throw mistake(type.getSimpleName(), "A line can be tried only in the class that Ludus calls.");
        return usable(methods.get(Line.METHOD).get(0)).invoke(instance, args);
    }

    void close() throws IOException {
        Thread.currentThread().setContextClassLoader(Student.class.getClassLoader());
        loader.close();
    }

    private boolean plays(Class<?> candidate) {
        return !Modifier.isAbstract(candidate.getModifiers())
            && methodsOf(candidate).stream().anyMatch(method -> method.getName().equals("move"));
    }

    private List<Method> methodsOf(Class<?> owner) {
        List<Method> all = new ArrayList<>();
        for (Class<?> at = owner; at != null && at.getClassLoader() == loader; at = at.getSuperclass()) {
            all.addAll(Arrays.asList(at.getDeclaredMethods()));
        }
        all.addAll(Arrays.asList(owner.getMethods()));
        all.removeIf(method -> method.isSynthetic() || method.getDeclaringClass().getClassLoader() != loader);
        return all;
    }

    /** Null if the class cannot be made, which matters only once a method that is not static is called. */
    private Object construct() throws ReflectiveOperationException {
        if (Modifier.isAbstract(type.getModifiers())) return null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() > 0) continue;
            constructor.setAccessible(true);
            return constructor.newInstance();
        }
        return null;
    }

    private Method match(Method declared) {
        String name = declared.getName();
        List<Method> candidates = methods.getOrDefault(name, List.of());
        for (Method method : candidates) {
            if (accepts(method.getGenericParameterTypes(), declared.getGenericParameterTypes())) return usable(method);
        }
        String wanted = signature(declared);
        if (candidates.isEmpty()) throw mistake(name, "Your player has no method " + wanted + ".");
        String found = signature(candidates.get(0));
        String message = "Ludus calls " + wanted + ", but yours is " + found + ". Give it the same parameters.";
        if (found.equals(wanted)) {
            message = "Ludus calls " + wanted + " with the types in " + declared.getDeclaringClass().getPackageName()
                + ", but yours takes a class of your own with the same name. Rename your class.";
        }
        throw mistake(name, message);
    }

    private Method usable(Method method) {
        if (instance == null && !Modifier.isStatic(method.getModifiers())) {
            String owner = type.getSimpleName();
            throw mistake(owner, "Ludus makes your player with new " + owner + "(), so " + owner
                + " needs a constructor with no parameters, and cannot be abstract. Set things up in init().");
        }
        method.setAccessible(true);
        return method;
    }

    /** Compiled code does not say where a method is declared, so line 0 asks the referee to look for it. */
    private static Mistake mistake(String name, String message) {
        return new Mistake("compile-error", message, List.of(Map.of("file", "", "line", 0, "function", name)));
    }

    private static boolean accepts(Type[] parameters, Type[] given) {
        if (parameters.length != given.length) return false;
        for (int i = 0; i < given.length; i++) if (!accepts(parameters[i], given[i])) return false;
        return true;
    }

    private static boolean accepts(Type parameter, Type given) {
        if (parameter.equals(given) || parameter == Object.class) return true;
        if (parameter instanceof WildcardType wildcard) return accepts(wildcard.getUpperBounds()[0], given);
        if (parameter instanceof GenericArrayType) return false;
        if (given instanceof ParameterizedType list) {
            if (parameter instanceof ParameterizedType mine) {
                return accepts(mine.getRawType(), ArrayList.class)
                    && accepts(mine.getActualTypeArguments(), list.getActualTypeArguments());
            }
            return accepts(parameter, ArrayList.class);
        }
        if (given == int.class) return parameter == Integer.class || parameter == long.class;
        return parameter instanceof Class<?> mine && mine.isAssignableFrom((Class<?>) given);
    }

    private static String signature(Method method) {
        List<String> types = new ArrayList<>();
        for (Type parameter : method.getGenericParameterTypes()) {
            types.add(parameter.getTypeName().replaceAll("\\w+[.$]", ""));
        }
        return method.getName() + "(" + String.join(", ", types) + ")";
    }
}
