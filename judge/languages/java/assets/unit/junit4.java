package judge_harness;

import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

public class Cases extends Harness {
  private final JUnitCore core = new JUnitCore();

  @Override
  protected void listOrRun(Class<?> tests) {
    core.addListener(new RunListener() {
      @Override
      public void testFailure(Failure failure) {
        fail(failure.getException());
      }

      @Override
      public void testAssumptionFailure(Failure failure) {
        fail(new AssertionError("the case was skipped"));
      }
    });
    Request all = Request.aClass(tests);
    visit(all, all.getRunner().getDescription(), false);
  }

  private void visit(Request all, Description node, boolean inIgnored) {
    boolean isIgnored = inIgnored || node.getAnnotations().stream()
        .anyMatch(mark -> mark.annotationType().getSimpleName().matches("(Judge)?Ignore"));
    for (Description child : node.getChildren()) visit(all, child, isIgnored);
    if (node.getMethodName() == null) return;
    String name = oneLine(node.getMethodName());
    String id = node.getClassName().substring(node.getClassName().lastIndexOf('.') + 1) + "." + name;
    // JUnit makes up a case of this name for a class that has none, or that it cannot run.
    if (name.equals("initializationError")) return;
    list(id, name, gradedMark(node.getAnnotations()), 1, isIgnored);
    if (id.equals(wanted)) passed = core.run(all.filterWith(node)).getRunCount() > 0;
  }
}
