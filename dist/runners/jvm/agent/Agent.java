package bugbait;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.jar.JarFile;

/** Makes JUnit tell which test runs, whatever starts it. The argument is our own folder. */
public final class Agent implements ClassFileTransformer {
  public static void premain(String folder, Instrumentation instrumentation) throws IOException {
    Recording.noteStart();
    instrumentation.addTransformer(new Agent());
    // Our listener could not be loaded if JUnit were in another class loader.
    if (ClassLoader.getSystemResource("org/junit/platform/launcher/Launcher.class") != null) {
      instrumentation.appendToSystemClassLoaderSearch(new JarFile(new File(folder, "service.jar")));
    }
  }

  /** A name as a class file's constant pool holds it. */
  private static String constant(String name) {
    return "\1\0" + (char) name.length() + name;
  }

  /** JUnit 4 looks for no listeners, so its notifier gets a list that already holds ours. */
  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
    boolean isNotifier = "org/junit/runner/notification/RunNotifier".equals(name);
    if (!isNotifier || loader != Agent.class.getClassLoader()) return null;
    return new String(bytes, StandardCharsets.ISO_8859_1)
        .replace(
            constant("java/util/concurrent/CopyOnWriteArrayList"),
            constant("bugbait/JUnit4$Listeners"))
        .getBytes(StandardCharsets.ISO_8859_1);
  }
}
