package judge_harness;

import java.util.List;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.engine.JupiterTestEngine;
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
      if (source.getJavaMethod().isAnnotationPresent(Disabled.class)) continue;
      if (source.getJavaClass().isAnnotationPresent(Disabled.class)) continue;
      String id = source.getJavaClass().getSimpleName() + "." + source.getMethodName();
      list(id, source.getMethodName(), List.of(source.getJavaMethod().getAnnotations()));
      if (id.equals(wanted)) launcher.execute(request(DiscoverySelectors.selectUniqueId(node.getUniqueId())), this);
    }
  }

  private static LauncherDiscoveryRequest request(DiscoverySelector selector) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selector)
        .enableImplicitConfigurationParameters(false)
        .build();
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    if (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
      fail(result.getThrowable().orElse(new AssertionError()));
    } else if (node.isTest()) {
      passed = true;
    }
  }
}
