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

std::string ResultPart::passed() const {
  return fmt::format("{}/{}", std::ranges::count(tests, Verdict::AC, &TestResult::verdict), tests.size());
}

std::string ResultPart::points() const { return max_score > 0 ? score_out_of(score, max_score) : ""; }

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

std::vector<Finding> findings_to_explain(const Result& result) {
  const TestResult* failed = failure_to_explain(result);
  std::vector<Finding> findings = result.findings;
  std::erase_if(findings, [&](const Finding& finding) {
    return !finding.test.empty() && (failed == nullptr || finding.test != failed->name);
  });
  return findings;
}

EvidenceLayout layout_of(const Evidence& evidence, Verdict verdict, std::string_view output_title) {
  const bool is_marked = evidence.expected.mark || evidence.output.mark;
  const bool has_answer = is_marked || !evidence.expected.text.empty();
  return {.has_expected = has_answer,
          .is_interactive = !has_answer,
          .expected_title = verdict == Verdict::WA && !is_marked ? "One right answer" : "Expected",
          .output_title = output_title};
}

std::vector<EvidencePane> panes_of(const Evidence& evidence, const EvidenceLayout& layout) {
  std::vector<EvidencePane> panes{{"Input", &evidence.input}};
  if (layout.has_expected) panes.push_back({layout.expected_title, &evidence.expected});
  if (!layout.is_interactive || !evidence.output.text.empty()) {
    panes.push_back({layout.output_title, &evidence.output});
  }
  return panes;
}

std::string name_and_id(const StudentResult& student) {
  const bool has_name = !student.name.empty() && student.name != student.id;
  return has_name ? fmt::format("{} ({})", student.name, student.id) : student.id;
}

const Submission& submission_of(const StudentResult& student, std::size_t problem) {
  static const Submission nothing;
  return problem < student.submissions.size() ? student.submissions[problem] : nothing;
}

std::string score_out_of(std::optional<double> score, double most) {
  return fmt::format("{}/{}", score ? format_score(*score) : "?", format_score(most));
}

std::string part_summary(const ResultPart& part) {
  return part.passed() + " passed" + (part.max_score > 0 ? ", " + part.points() + " points" : "");
}

std::string result_summary(const Result& result) {
  return fmt::format("{}, {} points", verdict_words(result.verdict),
                     score_out_of(result.score, result.max_score));
}

}  // namespace judge
