#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/ci/formats.hpp"
#include "report/json/bytes.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

std::string gradescope_listing(const ResultPart& part) {
  constexpr std::size_t most_listed = 50;
  std::vector<std::string> lines;
  for (const TestResult* test : part.tests) {
    if (!is_failure(test->verdict)) continue;
    const std::string message = full_message(*test);
    lines.push_back(fmt::format("{}: {}{}{}", test->name, verdict_words(test->verdict),
                                message.empty() ? "" : ": ", message));
  }
  return part_summary(part) + "\n" + join(at_most(most_listed, lines), "\n") + (lines.empty() ? "" : "\n");
}

/// Points belong to groups, so each group is one of Gradescope's tests.
Json gradescope_test(const Result& result, const ResultPart& part) {
  const bool passed =
      std::ranges::all_of(part.tests, [](const TestResult* test) { return test->verdict == Verdict::AC; });
  return {{"name", escape_line(part.name.empty() ? result.problem : part.name)},
          {"name_format", "text"},
          {"score", round_score(part.score.value_or(0))},
          {"max_score", round_score(part.max_score)},
          {"status", passed ? "passed" : "failed"},
          {"output", gradescope_listing(part)},
          {"output_format", "text"},
          {"visibility", "visible"}};
}

}  // namespace

std::string gradescope_report(const Result& result) {
  std::vector<std::string> blocks{fmt::format("{}: {}", result.problem, result_summary(result)),
                                  full_message(result), failure_details(result)};
  if (!result.score) blocks.emplace_back("This is no fault of the submission. Please tell the course staff.");
  std::erase(blocks, "");
  Json report{{"output", join(blocks, "\n\n")}, {"output_format", "text"}, {"stdout_visibility", "hidden"}};
  if (result.score) {
    report["score"] = round_score(*result.score);
    auto& tests = report["tests"] = Json::array();
    if (was_tested(result)) {
      for (const auto& part : parts_with_ungrouped_joined(result)) {
        tests.push_back(gradescope_test(result, part));
      }
    } else {
      tests.push_back(gradescope_test(result, {.max_score = automatic_maximum(result)}));
      tests.back().update({{"status", result.verdict == Verdict::AC ? "passed" : "failed"},
                           {"output", verdict_words(result.verdict)}});
    }
  } else {
    // Gradescope refuses a file that has neither a score nor tests.
    report["tests"].push_back({{"name", "NOT GRADED: the judge failed"}, {"status", "failed"}});
  }
  return escape_ci_commands_in_json(json_document(std::move(report), 2));
}

}  // namespace judge
