package bugbait;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Follows and runs the tests of JUnit 4.12 and later. An id is `4 CLASS DISPLAY-NAME`. */
public final class JUnit4 extends RunListener {
  /** See `Agent.transform`. */
  public static final class Listeners extends CopyOnWriteArrayList<Object> {
    private static final long serialVersionUID = 1;

    public Listeners() {
      if (Tests.areOnPlatform || Tests.isInTest()) return;
      Recording.begin();
      add(new JUnit4());
    }
  }

  private static String nameOf(Description test) {
    String method = test.getMethodName();
    if (method == null) return Tests.fileOf(test.getClassName());
    return Tests.nameOf(test.getClassName(), method.replaceFirst("(?s)\\[.*", ""));
  }

  /** `getTestClass` would initialise it, and in the wrong class loader. */
  private static boolean isClass(Description suite) {
    return ClassLoader.getSystemResource(suite.getClassName().replace('.', '/') + ".class") != null;
  }

  // JUnit 4.12 does not call these two.
  public void testSuiteStarted(Description suite) {
    if (isClass(suite)) Tests.set(Tests.fileOf(suite.getClassName()));
  }

  public void testSuiteFinished(Description suite) {
    if (isClass(suite)) Tests.set("");
  }

  private final ThreadLocal<String> before = new ThreadLocal<>();

  public void testStarted(Description test) {
    before.set(Tests.running().split("::")[0]);
    Tests.start(nameOf(test), "4 " + test.getClassName() + " " + test.getDisplayName());
  }

  public void testFinished(Description test) {
    Tests.set(before.get() == null ? "" : before.get());
    Tests.observer.accept("ended", nameOf(test));
  }

  public void testFailure(Failure failure) {
    Tests.observer.accept("failed", nameOf(failure.getDescription()));
  }

  /** The tests are all of one class. */
  static void run(Class<?> type, List<String> displayNames) {
    Filter filter =
        new Filter() {
          public boolean shouldRun(Description one) {
            if (one.isTest()) return displayNames.contains(one.getDisplayName());
            return one.getChildren().stream().anyMatch(this::shouldRun);
          }

          public String describe() {
            return "chosen tests";
          }
        };
    new JUnitCore().run(Request.aClass(type).filterWith(filter));
  }
}
