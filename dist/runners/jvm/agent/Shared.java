package bugbait;

import java.util.concurrent.atomic.AtomicReference;

/** What the switch runtimes of all files and class loaders look up. See languages/java/switch.java. */
public final class Shared {
  /** Its text is the running test's name. */
  public static final Object TEST =
      new Object() {
        @Override
        public String toString() {
          return Tests.running();
        }
      };

  /** The keys to turn on, or empty for those in `active`. Each new object starts the log anew. */
  public static final AtomicReference<String> ORDER = new AtomicReference<>("");

  private Shared() {}
}
