import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Starts a Java program at one of its calls. kinds/call_drivers.hpp describes the request and the report. */
public abstract class JudgeCalls {
  interface Value {
    Object get() throws Throwable;
  }

  interface Action {
    void run() throws Throwable;
  }

  private static final Object NO_VALUE = new Object();

  abstract void make() throws Throwable;

  public static void main(String[] arguments) throws Throwable {
    String id = Files.readAllLines(Paths.get("judge-request")).get(0);
    Class<?> call = Class.forName(JudgeCalls.class.getName().replace("JudgeCalls", "judge_call_" + id));
    ((JudgeCalls) call.getDeclaredConstructor().newInstance()).make();
  }

  /** Makes a call that is a method of a compact source file, whose class only reflection can reach. */
  void makeInside(String name) throws Throwable {
    Constructor<?> constructor = Class.forName(name).getDeclaredConstructor();
    try {
      constructor.getDeclaringClass().getDeclaredMethod(getClass().getName()).invoke(constructor.newInstance());
    } catch (InvocationTargetException error) {
      throw error.getCause();
    }
  }

  private static void finish(String report, int exitCode) throws Exception {
    Files.write(Paths.get("judge-report"), report.getBytes("UTF-8"));
    System.out.flush();
    // A thread that the call left running must not hold the process. A program that is hosted starts none.
    if (exitCode != 0 || !Boolean.getBoolean("judge.stays")) Runtime.getRuntime().halt(exitCode);
  }

  static void judge_unusable(String why) throws Exception {
    System.err.println(why);
    finish("unusable\n" + why, 1);
  }

  /** The compiler chooses this one only for a call that has no value. */
  static void JUDGE_REPORT(Action call) throws Exception {
    JUDGE_REPORT(() -> {
      call.run();
      return NO_VALUE;
    });
  }

  static void JUDGE_REPORT(Value call) throws Exception {
    String report;
    try {
      Object value = call.get();
      report = value == NO_VALUE ? "returned void\n" : JudgeValues.report(value);
    } catch (VirtualMachineError error) {
      throw error;
    } catch (Throwable error) {
      StringBuilder names = new StringBuilder();
      for (Class<?> type = error.getClass(); type != Object.class; type = type.getSuperclass()) {
        names.append(type.getName().replace('$', '.')).append('\t');
      }
      report = "raised\n" + names + "\n" + (error.getMessage() == null ? "" : error.getMessage());
      System.err.print("Exception in thread \"main\" ");
      error.printStackTrace();
    }
    finish(report, 0);
  }
}
