#include <gtest/gtest.h>

namespace judge_harness {
namespace {

int cases_passed = 0;

struct Listener : testing::EmptyTestEventListener {
  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.skipped()) failure.note("failed", "the case was skipped");
    if (!part.failed()) return;
    if (part.file_name() == nullptr) return failure.note("error", part.summary());
    failure.note("failed", place(part.file_name(), part.line_number()) + part.summary());
  }

  void OnTestEnd(const testing::TestInfo& test) override { cases_passed += test.result()->Passed(); }
};

int list_or_run() {
  testing::InitGoogleTest();
  testing::UnitTest& all = *testing::UnitTest::GetInstance();
  if (lists()) {
    std::string listing;
    for (int number = 0; number < all.total_test_suite_count(); ++number) {
      const testing::TestSuite& suite = *all.GetTestSuite(number);
      for (int index = 0; index < suite.total_test_count(); ++index) {
        const std::string id = std::string(suite.name()) + "." + suite.GetTestInfo(index)->name();
        if (id.find("DISABLED_") == std::string::npos) listing += id + "\t" + id + "\n";
      }
    }
    return report("cases", listing);
  }
  testing::GTEST_FLAG(filter) = wanted;
  delete all.listeners().Release(all.listeners().default_result_printer());
  all.listeners().Append(new Listener);
  return conclude(RUN_ALL_TESTS() == 0 && cases_passed > 0);
}

}  // namespace
}  // namespace judge_harness
