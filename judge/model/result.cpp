#include "model/result.hpp"

#include <algorithm>

namespace judge {

const TestResult* first_failure(const Result& result) {
  for (const auto& test : result.tests) {
    if (is_failure(test.verdict)) return &test;
  }
  return nullptr;
}

const TestResult* first_visible_failure(const Result& result) {
  for (const auto& test : result.tests) {
    if (is_failure(test.verdict) && !test.hidden) return &test;
  }
  return nullptr;
}

void conceal_hidden(Result& result) {
  for (auto& test : result.tests) {
    if (!test.hidden) continue;
    std::erase_if(result.findings, [&](const Finding& finding) { return finding.test == test.name; });
    test.message.clear();
    test.cause = Cause::None;
    test.output_digest.clear();
    test.evidence.reset();
  }
}

}  // namespace judge
