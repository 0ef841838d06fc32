package bugbait;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Follows and runs the JUnit Platform's tests. An id is `5 CLASS UNIQUE-ID`. */
public final class JUnit5 implements TestExecutionListener {
  /** A test may run JUnit itself. */
  private final boolean isNested = Tests.isInTest();
  /** By unique id: the name of each node that has started, and the class that it lies in. */
  private final Map<String, String> names = new ConcurrentHashMap<>();
  private final Map<String, String> classes = new ConcurrentHashMap<>();

  public JUnit5() {
    if (isNested) return;
    Tests.areOnPlatform = true;
    Recording.begin();
  }

  private static String above(Map<String, String> values, TestIdentifier node) {
    return values.getOrDefault(node.getParentId().orElse(""), "");
  }

  public void executionStarted(TestIdentifier node) {
    if (isNested) return;
    Object source = node.getSource().orElse(null);
    String id = node.getUniqueId();
    String name = above(names, node);
    String type = above(classes, node);
    // Each turn of a parameterised test has its method's name.
    boolean isNew = !name.contains("::") && (source instanceof MethodSource || node.isTest());
    if (source instanceof ClassSource && !name.contains("::")) {
      type = ((ClassSource) source).getClassName();
      name = Tests.fileOf(type);
    }
    if (isNew) {
      String method = node.getDisplayName();
      if (source instanceof MethodSource) method = ((MethodSource) source).getMethodName();
      if (type.isEmpty()) type = "tests";
      name = Tests.nameOf(type, method);
      Tests.start(name, "5 " + type + " " + id);
    } else Tests.set(name);
    names.put(id, name);
    classes.put(id, type);
  }

  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    String name = names.remove(node.getUniqueId());
    if (name == null) return;
    classes.remove(node.getUniqueId());
    Tests.set(above(names, node));
    if (result.getStatus().name().equals("FAILED")) Tests.observer.accept("failed", name);
    if (!name.equals(above(names, node))) Tests.observer.accept("ended", name);
  }

  /** The launcher finds this listener by itself. */
  static void run(List<String> uniqueIds) {
    List<Object> selectors = new ArrayList<>();
    for (String id : uniqueIds) selectors.add(DiscoverySelectors.selectUniqueId(id));
    LauncherFactory.create()
        .execute(LauncherDiscoveryRequestBuilder.request().selectors(selectors).build());
  }
}
