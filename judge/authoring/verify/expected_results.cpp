#include "authoring/verify/expected_results.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace judge {
namespace {

std::string verdict_list(const std::vector<Verdict>& verdicts) {
  return join(list_of(verdicts, [](Verdict one) { return std::string(verdict_code(one)); }), " or ");
}

double score_within(const std::string& pattern, const Result& result) {
  if (pattern.empty() || pattern == "secret") return result.score.value_or(0);
  double sum = 0;
  for (const auto& group : result.groups) {
    sum += pattern_covers(pattern, group.name) ? group.score.value_or(0) : 0;
  }
  return round_score(sum);
}

void check_test_verdicts(const ExpectedResult& expectation, const std::vector<TestResult>& tests,
                         std::vector<std::string>& unmet) {
  const auto& [pattern, verdict, permitted, required, score] = expectation;
  const TestResult* forbidden = nullptr;
  bool has_required = required.empty();
  for (const auto& test : tests) {
    if (test.verdict == Verdict::SKIP || (!pattern.empty() && !pattern_covers(pattern, test.name))) continue;
    has_required |= contains(required, test.verdict);
    if (forbidden == nullptr && !permitted.empty() && !contains(permitted, test.verdict)) forbidden = &test;
  }
  if (forbidden != nullptr) {
    unmet.push_back(fmt::format("expected only {}, got {} on {}", verdict_list(permitted),
                                verdict_code(forbidden->verdict), forbidden->name));
  }
  if (!has_required) {
    unmet.push_back(fmt::format("expected {} on some test{}", verdict_list(required),
                                pattern.empty() ? "" : " of " + pattern));
  }
}

}  // namespace

std::vector<std::string> unmet_parts(const ExpectedResult& expectation, const Result& scored,
                                     const std::vector<TestResult>& tests) {
  std::vector<std::string> unmet;
  if (expectation.verdict && *expectation.verdict != scored.verdict) {
    unmet.push_back(
        fmt::format("expected {}, got {}", verdict_code(*expectation.verdict), verdict_code(scored.verdict)));
  }
  if (!expectation.verdict && scored.verdict == Verdict::CE) return {"it does not compile"};
  check_test_verdicts(expectation, tests, unmet);
  if (!expectation.score) return unmet;
  const double score = score_within(expectation.tests, scored);
  const double least = round_score(expectation.score->least);
  const double most = round_score(expectation.score->most);
  if (score < least || score > most) {
    unmet.push_back(
        fmt::format("expected {} points{}, got {}",
                    least == most ? format_score(least) : format_score(least) + " to " + format_score(most),
                    expectation.tests.empty() ? "" : " for " + expectation.tests, format_score(score)));
  }
  return unmet;
}

}  // namespace judge
