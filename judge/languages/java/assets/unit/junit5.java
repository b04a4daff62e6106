package judge_harness;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A method is one case, however many times its parameters repeat it. */
public class Cases extends Harness implements TestExecutionListener, PostDiscoveryFilter {
  /** The method that is running. The runs for its parameters, and its dynamic tests, lie under it. */
  private TestIdentifier method;

  @Override
  protected void listOrRun(Class<?> tests) {
    Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
        .enableTestEngineAutoRegistration(false)
        .enableTestExecutionListenerAutoRegistration(false)
        .addTestEngines(new JupiterTestEngine())
        .build());
    if (!wanted.isEmpty()) {
      launcher.execute(request(DiscoverySelectors.selectClass(tests)).filters(this).build(), this);
      return;
    }
    TestPlan plan = launcher.discover(request(DiscoverySelectors.selectClass(tests)).build());
    for (TestIdentifier node : plan.getDescendants(plan.getRoots().iterator().next())) {
      MethodSource source = methodOf(node.getSource());
      if (source == null) continue;
      // A graded method earns its points once for each set of parameters, and only a run tells how many it has.
      boolean counts = markOf(source) != null && node.isContainer();
      current.runs = 0;
      if (counts) launcher.execute(request(DiscoverySelectors.selectUniqueId(node.getUniqueId())).build(), this);
      list(idOf(source), source.getMethodName(), markOf(source), counts ? current.runs : 1, isDisabled(source));
    }
  }

  private static MethodSource methodOf(Optional<TestSource> source) {
    return source.orElse(null) instanceof MethodSource ? (MethodSource) source.get() : null;
  }

  private static String idOf(MethodSource source) {
    return source.getJavaClass().getSimpleName() + "." + source.getMethodName();
  }

  private static Annotation markOf(MethodSource source) {
    return gradedMark(List.of(source.getJavaMethod().getAnnotations()));
  }

  private static boolean isDisabled(MethodSource source) {
    for (Class<?> owner = source.getJavaClass(); owner != null; owner = owner.getEnclosingClass()) {
      if (AnnotationSupport.isAnnotated(owner, Disabled.class)) return true;
    }
    return AnnotationSupport.isAnnotated(source.getJavaMethod(), Disabled.class);
  }

  private static LauncherDiscoveryRequestBuilder request(DiscoverySelector selector) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selector)
        .enableImplicitConfigurationParameters(false)
        .configurationParameter("junit.jupiter.conditions.deactivate", "org.junit.*.DisabledCondition");
  }

  @Override
  public FilterResult apply(TestDescriptor node) {
    MethodSource source = methodOf(node.getSource());
    Case one = source == null ? null : wanted.get(idOf(source));
    if (one == null) return FilterResult.includedIf(source == null);
    one.isListed = true;
    one.earnsByRun = markOf(source) != null && node.isContainer();
    return FilterResult.included("it is requested");
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    MethodSource source = methodOf(node.getSource());
    if (method != null || source == null) return;
    method = node;
    begin(idOf(source));
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    if (node.isTest()) current.runs++;
    if (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
      fail(result.getThrowable().orElse(new AssertionError()));
    } else if (node.isTest()) {
      current.passes++;
    }
    if (!node.equals(method)) return;
    method = null;
    end();
  }
}
