package judge_harness;

import java.io.File;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Lists a class's cases, or runs one. kinds/frameworks.hpp describes the request and the report. */
public abstract class Harness {
  protected String wanted;
  protected boolean passed;
  protected String share = "";
  private boolean isListed;
  private String testFile;
  private String outcome;
  private String text = "";
  private final StringBuilder listing = new StringBuilder();

  protected abstract void listOrRun(Class<?> tests) throws Exception;

  /** Starts again with the framework's jars on the class path, which the language's command knows nothing of. */
  public static void main(String[] arguments) throws Exception {
    Path request = Paths.get("judge-request").toAbsolutePath();
    List<String> lines = Files.readAllLines(request);
    Files.delete(request);
    URL program = Harness.class.getProtectionDomain().getCodeSource().getLocation();
    List<String> settings = Files.readAllLines(Paths.get(program.toURI()).resolve("judge-settings"));
    List<URL> places = new ArrayList<>();
    for (String jar : settings.get(1).split(":")) places.add(new File(jar).toURI().toURL());
    for (String own : System.getProperty("java.class.path").split(":")) places.add(new File(own).toURI().toURL());
    ClassLoader loader = new URLClassLoader(places.toArray(new URL[0]), ClassLoader.getSystemClassLoader().getParent());
    loader.setDefaultAssertionStatus(true);
    Thread.currentThread().setContextClassLoader(loader);
    Class<?> cases = loader.loadClass("judge_harness.Cases");
    Object report = cases.getMethod("answer", String.class, String.class, Class.class)
        .invoke(cases.getConstructor().newInstance(), lines.get(1), lines.get(2), loader.loadClass(settings.get(0)));
    Files.write(request.resolveSibling("judge-report"), (lines.get(0) + "\n" + report).getBytes("UTF-8"));
    System.out.flush();
    Runtime.getRuntime().halt(0);
  }

  public String answer(String id, String file, Class<?> tests) throws Exception {
    wanted = id;
    testFile = file;
    listOrRun(tests);
    if (wanted.isEmpty()) return "cases\n" + listing;
    if (!isListed) return "absent\n";
    return (outcome != null ? outcome : passed ? "passed" : "failed") + "\t" + share + "\n" + text;
  }

  /** The GradedTest annotation of Gradescope's graders, or null. */
  protected static Annotation gradedMark(Collection<Annotation> annotations) {
    for (Annotation mark : annotations) {
      if (mark.annotationType().getSimpleName().equals("GradedTest")) return mark;
    }
    return null;
  }

  /** Each of the runs of a case is worth the points of its mark, which jh61b calls max_score and JGrade points. */
  protected void list(String id, String name, Annotation mark, int runs, boolean isDisabled) {
    isListed |= id.equals(wanted);
    Object points = member(mark, "max_score") instanceof Number ? member(mark, "max_score") : member(mark, "points");
    listing.append(id).append('\t').append(name).append('\t')
        .append(points instanceof Number ? ((Number) points).doubleValue() * runs : "").append('\t')
        .append(member(mark, "visibility")).append(isDisabled ? "\tdisabled\n" : "\n");
  }

  private static Object member(Annotation mark, String name) {
    try {
      if (mark == null) return "";
      Method method = mark.annotationType().getMethod(name);
      method.setAccessible(true);
      return method.invoke(mark);
    } catch (ReflectiveOperationException absent) {
      return "";
    }
  }

  protected static String oneLine(String name) {
    return name.replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
  }

  protected void fail(Throwable error) {
    if (outcome != null) return;
    outcome = error instanceof AssertionError ? "failed" : "error";
    text = error instanceof AssertionError ? error.getMessage() : error.toString();
    if (text == null) text = "the assertion does not hold";
    // These line ends belong to the values that were compared.
    if (text.contains("> but was:")) text = text.replace("\n", "\\n");
    List<StackTraceElement> inside = new ArrayList<>();
    for (StackTraceElement frame : error.getStackTrace()) {
      if (testFile.equals(frame.getFileName())) {
        text = testFile + ":" + frame.getLineNumber() + ": " + text;
        break;
      }
      inside.add(frame);
    }
    if (error instanceof AssertionError) return;
    System.err.println("Exception in thread \"main\" " + error);
    for (StackTraceElement frame : inside) System.err.println("\tat " + frame);
  }
}
