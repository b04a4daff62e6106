#include <gtest/gtest.h>
#include <stdlib.h>

#include <cstring>

/// GoogleTest captures output in a file under /tmp, which not every isolation can give a run.
extern "C" __attribute__((weak)) int mkstemp(char* name) {
  if (std::strncmp(name, "/tmp/", 5) == 0) std::memcpy(name, ".////", 5);
  return mkostemp(name, 0);
}

namespace judge_harness {
namespace {

int cases_passed = 0;

struct Listener : testing::EmptyTestEventListener {
  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.skipped()) failure.note("failed", "the case was skipped");
    if (!part.failed()) return;
    // Neither an exception nor a mock's unexpected call has a place.
    const bool threw = std::string(part.summary()).find("C++ exception") != std::string::npos;
    if (part.file_name() == nullptr) return failure.note(threw ? "error" : "failed", part.summary());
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
        listing += listed(id, id, id.find("DISABLED_") != std::string::npos);
      }
    }
    return report("cases", listing);
  }
  testing::GTEST_FLAG(filter) = wanted;
  testing::GTEST_FLAG(also_run_disabled_tests) = true;
  delete all.listeners().Release(all.listeners().default_result_printer());
  all.listeners().Append(new Listener);
  const bool succeeded = RUN_ALL_TESTS() == 0;
  return all.test_to_run_count() == 0 ? report("absent", "") : conclude(succeeded && cases_passed > 0);
}

}  // namespace
}  // namespace judge_harness
