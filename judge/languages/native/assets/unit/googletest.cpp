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

std::string id_of(const testing::TestInfo& test) {
  return std::string(test.test_suite_name()) + "." + test.name();
}

struct Listener : testing::EmptyTestEventListener {
  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.skipped()) run.note("failed", "the case was skipped");
    if (!part.failed()) return;
    // Neither an exception nor a mock's unexpected call has a place.
    const bool threw = std::string(part.summary()).find("C++ exception") != std::string::npos;
    if (part.file_name() == nullptr) return run.note(threw ? "error" : "failed", part.summary());
    run.note("failed", place(part.file_name(), part.line_number()) + part.summary());
  }

  void OnTestStart(const testing::TestInfo& test) override { run.begin(id_of(test)); }
  void OnTestEnd(const testing::TestInfo& test) override { run.end(test.result()->Passed()); }
};

int list_or_run() {
  testing::InitGoogleTest();
  testing::UnitTest& all = *testing::UnitTest::GetInstance();
  std::string listing;
  std::string filter;
  for (int number = 0; number < all.total_test_suite_count(); ++number) {
    const testing::TestSuite& suite = *all.GetTestSuite(number);
    for (int index = 0; index < suite.total_test_count(); ++index) {
      const std::string id = id_of(*suite.GetTestInfo(index));
      listing += listed(id, id, id.find("DISABLED_") != std::string::npos);
      if (run.wants(id)) filter += id + ":";
    }
  }
  if (run.lists()) return report_listing(listing);
  if (filter.empty()) return run.conclude(false);
  testing::GTEST_FLAG(filter) = filter;
  testing::GTEST_FLAG(also_run_disabled_tests) = true;
  delete all.listeners().Release(all.listeners().default_result_printer());
  all.listeners().Append(new Listener);
  return run.conclude(RUN_ALL_TESTS() == 0);
}

}  // namespace
}  // namespace judge_harness
