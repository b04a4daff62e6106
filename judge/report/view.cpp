#include "report/view.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace judge {
namespace {

/// A test is named `group/name`, and a group's own name may hold slashes.
const GroupResult* group_of_test(const Result& result, std::string_view test) {
  const GroupResult* found = nullptr;
  for (const auto& group : result.groups) {
    const bool fits = test.starts_with(group.name) && test.substr(group.name.size()).starts_with('/');
    if (fits && (found == nullptr || group.name.size() > found->name.size())) found = &group;
  }
  return found;
}

/// `Result::groups` also has lines for the samples and the other tests that are in no group.
ResultPart ungrouped_part(const Result& result) {
  ResultPart part{.score = result.score, .max_score = result.max_score};
  for (const auto& group : result.groups) {
    const auto is_member = [&](const TestResult& test) { return group_of_test(result, test.name) == &group; };
    if (std::ranges::none_of(result.tests, is_member)) continue;
    if (part.score) part.score = std::max(0.0, round_score(*part.score - group.score.value_or(0)));
    part.max_score = std::max(0.0, round_score(part.max_score - group.max_score));
  }
  return part;
}

}  // namespace

TestResult worst_of(const std::vector<const TestResult*>& tests) {
  TestResult worst{.hidden = true};
  for (const TestResult* test : tests) {
    worst.verdict = combined_verdict(worst.verdict, test->verdict);
    worst.cpu = std::max(worst.cpu, test->cpu);
    worst.memory = std::max(worst.memory, test->memory);
    worst.hidden = worst.hidden && test->hidden;
  }
  return worst;
}

std::vector<ResultPart> parts_of(const Result& result) {
  std::vector<ResultPart> parts;
  for (const auto& test : result.tests) {
    const GroupResult* group = group_of_test(result, test.name);
    auto part = std::ranges::find(parts, group != nullptr ? group->name : "", &ResultPart::name);
    if (part == parts.end()) {
      part = parts.insert(part, group != nullptr ? ResultPart{group->name, group->score, group->max_score}
                                                 : ungrouped_part(result));
    }
    part->tests.push_back(&test);
  }
  return parts;
}

bool was_tested(const Result& result) {
  return std::ranges::any_of(result.tests, [](const TestResult& test) {
    return test.verdict != Verdict::SKIP && test.verdict != Verdict::CE && test.verdict != Verdict::JE &&
           test.verdict != Verdict::MISSING;
  });
}

const TestResult* failure_to_explain(const Result& result) {
  const auto found = std::ranges::find_if(result.tests, [&](const TestResult& test) {
    if (result.verdict == Verdict::JE) return test.verdict == Verdict::JE && !full_message(test).empty();
    return is_failure(test.verdict) && (test.evidence || !test.hidden);
  });
  return found == result.tests.end() || !was_tested(result) ? nullptr : &*found;
}

bool has_only_concealed_failures(const Result& result) {
  return was_tested(result) && result.verdict != Verdict::JE && first_failure(result) != nullptr &&
         failure_to_explain(result) == nullptr;
}

std::string_view expected_title(const Evidence& evidence, Verdict verdict) {
  if (evidence.expected.mark || evidence.output.mark) return "Expected";
  if (evidence.expected.text.empty()) return "";
  return verdict == Verdict::WA ? "One right answer" : "Expected";
}

std::string score_out_of(std::optional<double> score, double most) {
  return fmt::format("{}/{}", score ? format_score(*score) : "?", format_score(most));
}

std::string part_summary(const ResultPart& part) {
  const auto passed = std::ranges::count(part.tests, Verdict::AC, &TestResult::verdict);
  const std::string points =
      part.max_score > 0 ? ", " + score_out_of(part.score, part.max_score) + " points" : "";
  return fmt::format("{}/{} passed{}", passed, part.tests.size(), points);
}

std::string result_summary(const Result& result) {
  return fmt::format("{}, {} points", verdict_words(result.verdict),
                     score_out_of(result.score, result.max_score));
}

}  // namespace judge
