package bugbait;

import java.io.File;
import java.lang.annotation.Annotation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** Names tests as model/switch.ts asks, and keeps track of the one that runs. */
final class Tests {
  private static final ThreadLocal<String> OWN = new ThreadLocal<>();
  private static final String HOME = System.getProperty("user.dir");
  private static final List<String> SOURCES =
      Arrays.asList(
          "test/java/%.java",
          "test/groovy/%.groovy",
          "test/kotlin/%.kt",
          "test/java/%.kt",
          "jvmTest/kotlin/%.kt",
          "commonTest/kotlin/%.kt");
  /** For threads that a test started. */
  private static volatile String latest = "";
  /** Hears `started`, `ended` and `failed`, with a name. */
  static volatile BiConsumer<String, String> observer = (event, name) -> {};

  /** The JUnit Platform then runs the tests of JUnit 4 too, and names them. */
  static volatile boolean areOnPlatform;

  private Tests() {}

  static String running() {
    String own = OWN.get();
    return own == null ? latest : own;
  }

  /** Whether what JUnit reports now comes from inside a test. */
  static boolean isInTest() {
    return OWN.get() != null && OWN.get().contains("::");
  }

  /** Empty for none. */
  static void set(String name) {
    OWN.set(name.isEmpty() ? null : name);
    latest = name;
  }

  static void start(String name, String id) {
    Recording.test(name, id);
    observer.accept("started", name);
    set(name);
  }

  static String fileOf(String className) {
    String outer = className.split("(?<=[^.])\\$")[0];
    for (String kind : SOURCES) {
      File source = new File(HOME, "src/" + kind.replace("%", outer.replace('.', '/')));
      if (source.isFile()) return source.getPath();
    }
    return new File(HOME, outer).getPath();
  }

  /** A method of a nested class is `Inner.method`. */
  static String nameOf(String className, String method) {
    String[] parts = className.split("(?<=[^.])\\$", 2);
    String name = parts.length == 2 ? parts[1].replace('$', '.') + "." + method : method;
    return fileOf(className) + "::" + name.replaceAll("[\\x00-\\x1f]", " ");
  }

  /** Whether anything may run once for the whole class, or its tests may share an instance. */
  static boolean hasSetUp(Class<?> type) {
    if (type == null || type == Object.class) return false;
    for (Annotation one : type.getAnnotations()) {
      if (!one.annotationType().getSimpleName().matches("DisplayName|Tags?|Metadata")) return true;
    }
    List<AccessibleObject> members = new ArrayList<>(Arrays.asList(type.getDeclaredMethods()));
    members.addAll(Arrays.asList(type.getDeclaredFields()));
    for (AccessibleObject one : members) {
      boolean isStatic = Modifier.isStatic(((Member) one).getModifiers());
      if (isStatic && one.getAnnotations().length > 0) return true;
    }
    for (Class<?> one : type.getInterfaces()) if (hasSetUp(one)) return true;
    return hasSetUp(type.getSuperclass());
  }
}
