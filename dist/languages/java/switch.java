// Copied, from the class's comment on, to the end of a switched file. See model/switch.ts.
// Each file has its own name for the class, and its own FOLDER and KEY_LIMIT.
// It needs no import, and compiles at every language level. What it knows of the running test, and
// of when to read the switches again, comes from runners/jvm/agent/Shared.java, if that is there.

/** Turns mutants on, and tells which code ran. */
@java.lang.SuppressWarnings("all")
final class HELPER {
  private static final java.lang.Object TEST = shared("TEST", "");
  private static final java.util.concurrent.atomic.AtomicReference<?> ORDER =
      (java.util.concurrent.atomic.AtomicReference<?>)
          shared("ORDER", new java.util.concurrent.atomic.AtomicReference<java.lang.String>(""));
  private static HELPER current;

  private final java.lang.Object order = ORDER.get();
  private final boolean[] on = new boolean[KEY_LIMIT];
  private final java.lang.String[] lastTest = new java.lang.String[KEY_LIMIT];
  private final java.util.Map<java.lang.String, java.lang.String> logged =
      new java.util.concurrent.ConcurrentHashMap<java.lang.String, java.lang.String>();
  private final java.io.File slot;
  private final boolean watching;
  private long count;

  private HELPER() {
    java.lang.String number = java.lang.System.getenv("BUGBAIT_SLOT");
    slot = new java.io.File(FOLDER, number == null ? "0" : number);
    java.lang.String words = order.equals("") ? read() : order.toString();
    watching = words.contains("watch");
    for (java.lang.String word : words.split("[^0-9]+")) {
      if (word.length() > 0 && java.lang.Integer.parseInt(word) < on.length) {
        on[java.lang.Integer.parseInt(word)] = true;
      }
    }
    if (watching) {
      waitToBeSeen();
    }
  }

  // Sleeping would clear a thread's interruption.
  private void waitToBeSeen() {
    try {
      java.lang.String pid = new java.io.File("/proc/self").getCanonicalFile().getName();
      java.io.File own = new java.io.File(slot, "waiting/".concat(pid));
      long end = java.lang.System.nanoTime() + (own.mkdir() ? 2000000000L : 0L);
      while (java.lang.System.nanoTime() < end && !new java.io.File(own, "seen").exists()) {
        java.lang.Thread.yield();
      }
    } catch (java.lang.Exception unasked) {
      return;
    }
  }

  private static java.lang.Object shared(java.lang.String name, java.lang.Object otherwise) {
    try {
      java.lang.ClassLoader loader = java.lang.ClassLoader.getSystemClassLoader();
      return loader.loadClass("bugbait.Shared").getField(name).get(null);
    } catch (java.lang.Exception absent) {
      // See runners/jvm/agent/Recording.java.
      java.lang.String records = java.lang.System.getenv("BUGBAIT_RECORD");
      if (records != null) {
        new java.io.File(records, "other.unknown").mkdir();
      }
      return otherwise;
    }
  }

  private static HELPER state() {
    HELPER state = current;
    if (state == null || state.order != ORDER.get()) {
      state = new HELPER();
      current = state;
    }
    return state;
  }

  // Both use java.io, which works in an interrupted thread.
  private java.lang.String read() {
    try {
      java.io.RandomAccessFile file =
          new java.io.RandomAccessFile(new java.io.File(slot, "active"), "r");
      java.lang.String words = file.readLine();
      file.close();
      return words == null ? "" : words;
    } catch (java.lang.Exception failure) {
      java.lang.Runtime.getRuntime().halt(97);
      return "";
    }
  }

  private void write(java.lang.String line) {
    try {
      java.io.OutputStream log = new java.io.FileOutputStream(new java.io.File(slot, "log"), true);
      log.write(line.getBytes("UTF-8"));
      log.close();
    } catch (java.lang.Exception failure) {
      java.lang.Runtime.getRuntime().halt(97);
    }
  }

  private static java.lang.String line(char kind, long number, java.lang.String test) {
    java.lang.StringBuilder line = new java.lang.StringBuilder().append(kind).append(' ');
    return line.append(number).append(' ').append(test).append('\n').toString();
  }

  private static boolean isLoading() {
    for (java.lang.StackTraceElement frame : new java.lang.Throwable().getStackTrace()) {
      if (frame.getMethodName().equals("<clinit>")) {
        return true;
      }
    }
    return false;
  }

  private void log(char kind, int key) {
    java.lang.String test = TEST.toString();
    if (lastTest[key] == (java.lang.Object) test) {
      return;
    }
    java.lang.String line = line(kind, key, test);
    if (!logged.containsKey(line)) {
      // A static initialiser bears on all tests. The one that sets it off is the first to try.
      write(isLoading() ? line(kind, key, "").concat(line) : line);
      logged.put(line, line);
    }
    lastTest[key] = test;
  }

  /** Logs a site, and gives false. */
  static boolean hit(int key) {
    HELPER state = state();
    state.log('r', key);
    long count = ++state.count;
    if (count >= 1024 && (count & (count - 1)) == 0) {
      state.write(line('c', count, TEST.toString()));
    }
    return false;
  }

  /** Logs that a mutant's value differs, and gives false. */
  static boolean differs(int key) {
    if (key != 0 && state().watching) {
      state().log('d', key);
    }
    return false;
  }

  static boolean on(int key) {
    return state().on[key];
  }
}
