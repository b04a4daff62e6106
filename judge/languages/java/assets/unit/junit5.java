package judge_harness;

import java.lang.annotation.Annotation;
import java.util.List;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A method is one case, however many times its parameters repeat it. */
public class Cases extends Harness implements TestExecutionListener {
  private int runs;
  private int passes;

  @Override
  protected void listOrRun(Class<?> tests) {
    Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
        .enableTestEngineAutoRegistration(false)
        .enableTestExecutionListenerAutoRegistration(false)
        .addTestEngines(new JupiterTestEngine())
        .build());
    TestPlan plan = launcher.discover(request(DiscoverySelectors.selectClass(tests)));
    for (TestIdentifier node : plan.getDescendants(plan.getRoots().iterator().next())) {
      if (!(node.getSource().orElse(null) instanceof MethodSource)) continue;
      MethodSource source = (MethodSource) node.getSource().get();
      String id = source.getJavaClass().getSimpleName() + "." + source.getMethodName();
      Annotation mark = gradedMark(List.of(source.getJavaMethod().getAnnotations()));
      // A graded method earns its points once for each set of parameters, and only a run tells how many it has.
      boolean counts = mark != null && node.isContainer();
      runs = passes = 0;
      if (id.equals(wanted) || (wanted.isEmpty() && counts)) {
        launcher.execute(request(DiscoverySelectors.selectUniqueId(node.getUniqueId())), this);
        if (counts && runs > 0) share = String.valueOf((double) passes / runs);
      }
      list(id, source.getMethodName(), mark, counts ? runs : 1, isDisabled(source));
    }
  }

  private static boolean isDisabled(MethodSource source) {
    for (Class<?> owner = source.getJavaClass(); owner != null; owner = owner.getEnclosingClass()) {
      if (AnnotationSupport.isAnnotated(owner, Disabled.class)) return true;
    }
    return AnnotationSupport.isAnnotated(source.getJavaMethod(), Disabled.class);
  }

  private static LauncherDiscoveryRequest request(DiscoverySelector selector) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selector)
        .enableImplicitConfigurationParameters(false)
        .configurationParameter("junit.jupiter.conditions.deactivate", "org.junit.*.DisabledCondition")
        .build();
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    if (node.isTest()) runs++;
    if (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
      fail(result.getThrowable().orElse(new AssertionError()));
    } else if (node.isTest()) {
      passed = true;
      passes++;
    }
  }
}
