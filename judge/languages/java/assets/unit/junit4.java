package judge_harness;

import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

public class Cases extends Harness {
  @Override
  protected void listOrRun(Class<?> tests) {
    Request all = Request.aClass(tests);
    if (wanted.isEmpty()) {
      listUnder(all.getRunner().getDescription(), false);
      return;
    }
    JUnitCore core = new JUnitCore();
    core.addListener(new Listener());
    Runner runner = all.filterWith(new Wanted()).getRunner();
    if (marksWanted(runner.getDescription())) core.run(runner);
  }

  /** Empty for a class, and for the case that JUnit makes up for a class that it cannot run. */
  private static String idOf(Description node) {
    String name = node.getMethodName();
    if (name == null || name.equals("initializationError")) return "";
    return node.getClassName().substring(node.getClassName().lastIndexOf('.') + 1) + "." + oneLine(name);
  }

  private void listUnder(Description node, boolean inIgnored) {
    boolean isIgnored = inIgnored || node.getAnnotations().stream()
        .anyMatch(mark -> mark.annotationType().getSimpleName().matches("(Judge)?Ignore"));
    for (Description child : node.getChildren()) listUnder(child, isIgnored);
    if (idOf(node).isEmpty()) return;
    list(idOf(node), oneLine(node.getMethodName()), gradedMark(node.getAnnotations()), 1, isIgnored);
  }

  /** Notes that the file has the wanted cases at or under this node. False if there are none. */
  private boolean marksWanted(Description node) {
    Case one = wanted.get(idOf(node));
    if (one != null) one.isListed = true;
    boolean hasAny = one != null;
    for (Description child : node.getChildren()) hasAny |= marksWanted(child);
    return hasAny;
  }

  private class Wanted extends Filter {
    @Override
    public boolean shouldRun(Description node) {
      return marksWanted(node);
    }

    @Override
    public String describe() {
      return "the requested cases";
    }
  }

  private class Listener extends RunListener {
    @Override
    public void testStarted(Description node) {
      begin(idOf(node));
    }

    @Override
    public void testFinished(Description node) {
      if (current.outcome == null) current.passes++;
      end();
    }

    @Override
    public void testFailure(Failure failure) {
      fail(failure.getException());
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
      fail(new AssertionError("the case was skipped"));
    }
  }
}
