package judge_harness;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lists a class's cases, or runs some. kinds/frameworks.hpp describes the request and the report. */
public abstract class Harness {
  protected static final class Case {
    boolean isListed;
    boolean hasBegun;
    boolean earnsByRun;
    int runs;
    int passes;
    long nanoseconds;
    String outcome;
    String text = "";
  }

  protected final Map<String, Case> wanted = new LinkedHashMap<>();
  /** Takes what happens between the cases. A case that runs alone answers for all of that. */
  private Case outside = new Case();
  protected Case current;
  private String testFile;
  private final StringBuilder listing = new StringBuilder();
  private final PrintStream progress = new PrintStream(new FileOutputStream(FileDescriptor.err));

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
    Object report = cases.getMethod("answer", List.class, Class.class)
        .invoke(cases.getConstructor().newInstance(), lines, loader.loadClass(settings.get(0)));
    Files.write(request.resolveSibling("judge-report"), report.toString().getBytes("UTF-8"));
    System.out.flush();
    Runtime.getRuntime().halt(0);
  }

  public CharSequence answer(List<String> request, Class<?> tests) throws Exception {
    for (String id : request.get(1).split("\t")) {
      if (!id.isEmpty()) wanted.put(id, new Case());
    }
    if (wanted.size() == 1) outside = wanted.get(request.get(1));
    current = outside;
    testFile = request.get(2);
    listOrRun(tests);
    StringBuilder report = new StringBuilder();
    if (wanted.isEmpty()) return report.append(request.get(0)).append("\ncases\n").append(listing);
    for (Case one : outside.outcome != null ? List.of(outside) : wanted.values()) {
      report.append(request.get(0)).append('\n').append(outcomeOf(one)).append('\t');
      if (one.earnsByRun && one.runs > 0) report.append((double) one.passes / one.runs);
      report.append('\t').append(one.nanoseconds / 1e9).append('\n').append(one.text);
    }
    return report;
  }

  private String outcomeOf(Case one) {
    if (!one.isListed) return "absent";
    if (one.outcome != null) return one.outcome;
    return one.passes > 0 ? "passed" : one.hasBegun || wanted.size() == 1 ? "failed" : "absent";
  }

  protected void begin(String id) {
    if (wanted.size() > 1) progress.print("\njudge-begins: " + id + "\n");
    current = wanted.getOrDefault(id, outside);
    current.hasBegun = true;
    current.nanoseconds -= System.nanoTime();
  }

  protected void end() {
    current.nanoseconds += System.nanoTime();
    current = outside;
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
    if (current.outcome != null) return;
    current.outcome = error instanceof AssertionError ? "failed" : "error";
    String text = error instanceof AssertionError ? error.getMessage() : error.toString();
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
    current.text = text;
    if (error instanceof AssertionError) return;
    System.err.println("Exception in thread \"main\" " + error);
    for (StackTraceElement frame : inside) System.err.println("\tat " + frame);
  }
}
