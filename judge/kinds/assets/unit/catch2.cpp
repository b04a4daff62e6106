#define CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_NO_POSIX_SIGNALS
#include <catch2/catch.hpp>

namespace judge_harness {
namespace {

struct Reporter : Catch::StreamingReporterBase<Reporter> {
  using StreamingReporterBase::StreamingReporterBase;

  void assertionStarting(const Catch::AssertionInfo&) override {}

  bool assertionEnded(const Catch::AssertionStats& stats) override {
    const Catch::AssertionResult& result = stats.assertionResult;
    if (result.isOk()) return true;
    const auto kind = result.getResultType();
    if (kind == Catch::ResultWas::ThrewException && result.getTestMacroName().empty()) {
      failure.note("error", "stopped with an uncaught exception: " + result.getMessage());
    }
    std::string text = place(result.getSourceInfo().file, result.getSourceInfo().line);
    if (result.hasExpression()) text += result.getExpressionInMacro() + " failed";
    if (kind == Catch::ResultWas::ThrewException) {
      text += ": it threw " + result.getMessage();
    } else if (kind == Catch::ResultWas::DidntThrowException) {
      text += ": nothing was thrown";
    } else {
      text +=
          result.hasExpression() ? " with the values " + result.getExpandedExpression() : result.getMessage();
    }
    failure.note("failed", text);
    return true;
  }
};

int list_or_run() {
  const auto config = std::make_shared<Catch::Config>(Catch::ConfigData());
  Catch::getCurrentMutableContext().setConfig(config);
  std::string listing;
  for (const Catch::TestCase& one : Catch::getAllTestCasesSorted(*config)) {
    const std::string name = on_one_line(one.name);
    const std::string id = one.className.empty() ? name : one.className + "." + name;
    if (!one.isHidden()) listing += id + "\t" + name + "\n";
    if (id != wanted) continue;
    Catch::RunContext context(config,
                              Catch::IStreamingReporterPtr(new Reporter(Catch::ReporterConfig(config))));
    return conclude(context.runTest(one).testCases.allOk());
  }
  return lists() ? report("cases", listing) : conclude(false);
}

}  // namespace
}  // namespace judge_harness
