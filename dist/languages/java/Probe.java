// Copied, from the class's comment on, to the end of a file with probes or traps. Each file has
// its own name for the class, and its own FOLDER and KEY_LIMIT. A trap has no folder.
// It needs no import, and compiles at every language level.

/** Tells which code ran. */
@java.lang.SuppressWarnings("all")
final class HELPER {
  /** By key. */
  private static final boolean[] SEEN = new boolean[KEY_LIMIT];

  /** Has no instances. */
  private HELPER() {}

  /**
   * Uses java.io, which works in an interrupted thread.
   *
   * @param key the site's number
   * @return false
   */
  static boolean hit(int key) {
    if (SEEN[key]) {
      return false;
    }
    java.lang.String folder = FOLDER;
    if (folder.length() == 0) {
      java.lang.Runtime.getRuntime().halt(97);
    }
    try {
      new java.io.File(folder, java.lang.Integer.toString(key)).createNewFile();
    } catch (java.lang.Exception ignored) {
      // Traps settle what probes cannot report.
    }
    SEEN[key] = true;
    return false;
  }
}
