#define CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_NO_POSIX_SIGNALS
#include "judge-catch.hpp"  // Either version, as the tests get it.
#if CATCH_VERSION_MAJOR >= 3
#include <catch2/internal/catch_run_context.hpp>
#include <csignal>
#endif

namespace judge_harness {
namespace {

void note_assertion(const Catch::AssertionResult& result) {
  if (result.isOk()) return;
  const auto kind = result.getResultType();
  const std::string message(result.getMessage());
  if (kind == Catch::ResultWas::ThrewException && result.getTestMacroName().empty()) {
    run.note("error", "stopped with an uncaught exception: " + message);
  }
  std::string text = place(result.getSourceInfo().file, result.getSourceInfo().line);
  if (result.hasExpression()) text += result.getExpressionInMacro() + " failed";
  if (kind == Catch::ResultWas::ThrewException) {
    text += ": it threw " + message;
  } else if (kind == Catch::ResultWas::DidntThrowException) {
    text += ": nothing was thrown";
  } else {
    text += result.hasExpression() ? " with the values " + result.getExpandedExpression() : message;
  }
  run.note("failed", text);
}

#if CATCH_VERSION_MAJOR >= 3

struct Listener : Catch::EventListenerBase {
  using EventListenerBase::EventListenerBase;

  void assertionEnded(const Catch::AssertionStats& stats) override { note_assertion(stats.assertionResult); }
};

/// The compiled library catches a crash's signal. This puts the handlers back, so that a crash stays a crash.
class Unguarded : public Catch::ITestInvoker {
 public:
  explicit Unguarded(const Catch::TestCaseHandle& test) : test_(test) {
    for (int number = 1; number < NSIG; ++number) sigaction(number, nullptr, &handlers_[number]);
    sigaltstack(nullptr, &stack_);
  }

  void invoke() const override {
    for (int number = 1; number < NSIG; ++number) sigaction(number, &handlers_[number], nullptr);
    sigaltstack(&stack_, nullptr);
    test_.invoke();
  }

#if CATCH_VERSION_MAJOR > 3 || CATCH_VERSION_MINOR >= 7
  void prepareTestCase() override { test_.prepareTestCase(); }
  void tearDownTestCase() override { test_.tearDownTestCase(); }
#endif

 private:
  const Catch::TestCaseHandle& test_;
  struct sigaction handlers_[NSIG] = {};
  stack_t stack_ = {};
};

std::shared_ptr<Catch::Config> configure() {
  Catch::ConfigData data;
  data.rngSeed = 0;
  data.runOrder = Catch::TestRunOrder::Declared;
  const auto config = std::make_shared<Catch::Config>(data);
  Catch::getCurrentMutableContext().setConfig(config.get());
  return config;
}

bool passes(const Catch::TestCaseHandle& test, const std::shared_ptr<Catch::Config>& config) {
  Unguarded unguarded(test);
  Catch::RunContext context(config.get(), Catch::Detail::make_unique<Listener>(config.get()));
  const Catch::TestCaseHandle handle(const_cast<Catch::TestCaseInfo*>(&test.getTestCaseInfo()), &unguarded);
  const Catch::Counts counts = context.runTest(handle).testCases;
  return counts.allOk() && counts.passed + counts.failedButOk > 0;
}

#else

struct Reporter : Catch::StreamingReporterBase<Reporter> {
  using StreamingReporterBase::StreamingReporterBase;

  void assertionStarting(const Catch::AssertionInfo&) override {}

  bool assertionEnded(const Catch::AssertionStats& stats) override {
    note_assertion(stats.assertionResult);
    return true;
  }
};

std::shared_ptr<Catch::Config> configure() {
  const auto config = std::make_shared<Catch::Config>(Catch::ConfigData());
  Catch::getCurrentMutableContext().setConfig(config);
  return config;
}

bool passes(const Catch::TestCase& test, const std::shared_ptr<Catch::Config>& config) {
  Catch::RunContext context(config,
                            Catch::IStreamingReporterPtr(new Reporter(Catch::ReporterConfig(config))));
  return context.runTest(test).testCases.allOk();
}

#endif

int list_or_run() {
  const auto config = configure();
  std::string listing;
  for (const auto& test : Catch::getAllTestCasesSorted(*config)) {
    const Catch::TestCaseInfo& about = test.getTestCaseInfo();
    const std::string name = on_one_line(about.name);
    const std::string id = about.className.empty() ? name : std::string(about.className) + "." + name;
    listing += listed(id, name, about.isHidden() || about.okToFail());
    if (!run.wants(id)) continue;
    const_cast<Catch::TestCaseInfo&>(about).properties = {};
    run.begin(id);
    run.end(passes(test, config));
  }
  return run.lists() ? report_listing(listing) : run.conclude(true);
}

}  // namespace
}  // namespace judge_harness
