package bugbait;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;

/** Carries out the orders of ../jvm.cjs: one a line, as URL-encoded words. */
public final class Resident {
  /** Has its own copy of the project's classes, so that their static initialisers run again. */
  private static final class Loader extends URLClassLoader {
    static {
      registerAsParallelCapable();
    }

    Loader(List<URL> urls) {
      super(urls.toArray(new URL[0]), ClassLoader.getSystemClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      synchronized (getClassLoadingLock(name)) {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        boolean isOwn = findResource(name.replace('.', '/') + ".class") != null;
        return isOwn ? findClass(name) : getParent().loadClass(name);
      }
    }

    /** The parent has the whole class path. */
    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
      return getParent().getResources(name);
    }
  }

  private static PrintStream replies;
  private static Loader loader;

  private static void say(String event, String name) {
    replies.print("\nbugbait-jvm " + event + " " + name + "\n");
    replies.flush();
  }

  private static void load(List<String> paths) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String path : paths) urls.add(new File(path).toURI().toURL());
    loader = new Loader(urls);
    Shared.ORDER.set(new String(""));
  }

  /** With a key, only that switch is on: from the start, or else during the test `at`. */
  private static void run(String key, String at, List<String> ids) throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    boolean[] failed = {false};
    if (!key.isEmpty()) Shared.ORDER.set(at.isEmpty() ? key : "0");
    Tests.observer =
        (event, name) -> {
          if (event.equals("started") && name.equals(at)) Shared.ORDER.set(key);
          failed[0] |= event.equals("failed");
          say(event, name);
        };
    Thread.currentThread().setContextClassLoader(loader);
    List<String> own = new ArrayList<>();
    for (String id : ids) own.add(id.split(" ", 3)[2]);
    String[] first = ids.get(0).split(" ", 3);
    if (first[0].equals("4")) JUnit4.run(loader.loadClass(first[1]), own);
    else JUnit5.run(own);
    Thread.interrupted();
    // A test that JUnit gave up on may still be spinning.
    for (Thread one : Thread.getAllStackTraces().keySet()) {
      boolean isBusy = one.getState() == Thread.State.RUNNABLE;
      if (failed[0] && isBusy && !before.contains(one)) say("spoilt", "");
    }
  }

  private static void obey(String order, List<String> words) throws Exception {
    if (order.equals("property")) System.setProperty(words.get(0), words.get(1));
    if (order.equals("load")) load(words);
    if (order.equals("run")) run(words.get(0), words.get(1), words.subList(2, words.size()));
    if (order.equals("inspect") && !Tests.hasSetUp(loader.loadClass(words.get(0)))) say("plain", "");
  }

  public static void main(String[] args) throws IOException {
    BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    replies = new PrintStream(System.out, false, "UTF-8");
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(System.err);
    for (String line; (line = orders.readLine()) != null; ) {
      List<String> words = new ArrayList<>();
      for (String word : line.split(" ", -1)) words.add(URLDecoder.decode(word, "UTF-8"));
      try {
        obey(words.remove(0), words);
      } catch (Throwable failure) {
        failure.printStackTrace();
        Tests.set("");
        say("failed", "");
      }
      say("done", "");
    }
    System.exit(0);
  }
}
