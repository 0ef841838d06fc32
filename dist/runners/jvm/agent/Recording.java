package bugbait;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** In the probe run, writes down how this JVM was started and what it ran, for ../records.ts. */
final class Recording {
  private static final String FOLDER = System.getenv("BUGBAIT_RECORD");
  private static final List<String> CLASS_PATH = new ArrayList<>();
  private static Properties atStart;
  private static File tests;
  /** Stays for a JVM that the record cannot repeat. A switch runtime leaves one if it has no agent. */
  private static File unknown;

  private static boolean hasSettings;

  private Recording() {}

  /** Whether it may hand JUnit settings or listeners, which the record lacks. */
  private static boolean surefireHasSettings() {
    String[] words = System.getProperty("sun.java.command", "").split(" ");
    if (!String.join(" ", words).contains("surefire")) return false;
    try {
      byte[] bytes = Files.readAllBytes(Paths.get(words[1], words[3]));
      return new String(bytes, StandardCharsets.ISO_8859_1)
          .matches("(?sm).*^(configurationParameters=|listener=|parallel=(?!none)).*");
    } catch (IOException | RuntimeException unreadable) {
      return true;
    }
  }

  static void noteStart() throws IOException {
    if (FOLDER == null) return;
    atStart = (Properties) System.getProperties().clone();
    unknown = new File(FOLDER, System.nanoTime() + ".unknown");
    unknown.mkdir();
    hasSettings = surefireHasSettings();
    // Surefire soon overwrites the property, and hides the real path in a jar's manifest.
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      File file = new File(entry).getAbsoluteFile();
      if (!file.getName().matches("surefirebooter.*\\.jar")) {
        CLASS_PATH.add(file.getPath());
        continue;
      }
      try (JarFile jar = new JarFile(file)) {
        Manifest manifest = jar.getManifest();
        for (String uri : manifest.getMainAttributes().getValue("Class-Path").trim().split(" +")) {
          CLASS_PATH.add(new File(file.toURI().resolve(uri)).getPath());
        }
      }
    }
  }

  private static void append(File file, String text) throws IOException {
    try (OutputStream stream = new FileOutputStream(file, true)) {
      stream.write(text.getBytes(StandardCharsets.UTF_8));
    }
  }

  /** Entries are a letter for their kind and a value, each ended by NUL. */
  private static String launch() {
    List<String> entries = new ArrayList<>();
    entries.add("j" + new File(atStart.getProperty("java.home"), "bin/java"));
    entries.add("d" + atStart.getProperty("user.dir"));
    // Surefire turns assertions on through the class loader.
    if (Recording.class.desiredAssertionStatus()) entries.add("a-ea");
    for (String one : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      entries.add("a" + one);
    }
    for (String one : CLASS_PATH) entries.add("c" + one);
    for (Map.Entry<String, String> one : System.getenv().entrySet()) entries.add("e" + one);
    for (String name : System.getProperties().stringPropertyNames()) {
      String value = System.getProperty(name);
      if (!value.equals(atStart.get(name))) entries.add("p" + name + "=" + value);
    }
    return String.join("\0", entries) + "\0";
  }

  /** For when the build tool has set the JVM up, and no test has yet changed it. */
  static synchronized void begin() {
    if (FOLDER == null || tests != null) return;
    try {
      tests = File.createTempFile(System.currentTimeMillis() + "-", ".tests", new File(FOLDER));
      append(new File(tests + ".launch"), launch());
      if (!hasSettings) unknown.delete();
    } catch (IOException | RuntimeException | LinkageError failure) {
      // Without a record, the whole command judges.
    }
  }

  static synchronized void test(String name, String id) {
    if (tests == null) return;
    try {
      append(tests, name + "\0" + id + "\0");
    } catch (IOException failure) {
      // As above.
    }
  }
}
