import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;

/**
 * Usage: CLASS [ARGUMENT...]. Runs its main method, and reports where it prints a byte or spends its time.
 * watch.hpp describes the variables and the reports.
 */
public class JudgeWatcher extends OutputStream implements Runnable {
  private static final int MOST_FRAMES = 64;

  private final PrintStream reports = System.err;
  private final OutputStream output = new FileOutputStream(FileDescriptor.out);
  private long before;

  public static void main(String[] arguments) throws Exception {
    JudgeWatcher watcher = new JudgeWatcher();
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    if (System.getenv("JUDGE_WATCH_DISCARD") != null) System.setOut(System.err);
    if (System.getenv("JUDGE_WATCH_BYTE") != null) {
      watcher.before = Long.parseLong(System.getenv("JUDGE_WATCH_BYTE"));
      System.setOut(new PrintStream(watcher, false, "UTF-8"));
    } else {
      Thread sampler = new Thread(watcher);
      sampler.setDaemon(true);
      sampler.start();
    }
    Class<?> type = Class.forName(arguments[0]);
    Method main = findMain(type, String[].class);
    if (main == null) main = findMain(type);
    main.setAccessible(true);
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    Object[] given = {Arrays.copyOfRange(arguments, 1, arguments.length)};
    main.invoke(instance, Arrays.copyOf(given, main.getParameterCount()));
  }

  /** From Java 25 on, a main method need not be public or static, nor take the arguments. */
  private static Method findMain(Class<?> type, Class<?>... parameters) {
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters)
          && !Modifier.isPrivate(method.getModifiers())) {
        return method;
      }
    }
    return type.getSuperclass() == null ? null : findMain(type.getSuperclass(), parameters);
  }

  private void report(String kind, StackTraceElement[] frames) {
    StringBuilder places = new StringBuilder();
    int count = 0;
    for (StackTraceElement frame : frames) {
      if (frame.getModuleName() != null || frame.getClassName().equals("JudgeWatcher")) continue;
      if (frame.getMethodName().contains("judge_call_")) continue;
      if (++count > MOST_FRAMES) break;
      places.append('\t').append(frame.getFileName()).append(':').append(frame.getLineNumber());
    }
    if (count > 0) reports.println(places.insert(0, "\t1").insert(0, kind).insert(0, "\njudge-watch\t"));
  }

  @Override
  public void write(int one) throws IOException {
    write(new byte[] {(byte) one}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int start, int size) throws IOException {
    if (0 <= before && before < size) report("printed", new Throwable().getStackTrace());
    before -= size;
    output.write(bytes, start, size);
  }

  @Override
  public void run() {
    try {
      for (;; Thread.sleep(10)) {
        for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
          if (thread.getKey().getState() == Thread.State.RUNNABLE) report("sample", thread.getValue());
        }
      }
    } catch (InterruptedException stopped) {
      return;
    }
  }
}
