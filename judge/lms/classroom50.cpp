// Classroom 50: the `result.json` of an autograding run.

#include <fmt/chrono.h>

#include <cmath>

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "intake/lms.hpp"
#include "report/ci/formats.hpp"
#include "report/json/bytes.hpp"
#include "report/view.hpp"

namespace judge::classroom50 {
namespace {

std::string runner_variable(const char* name) {
  if (auto value = environment_value(name)) return *value;
  throw InputError(
      fmt::format("--format classroom50 needs the variable {}, which that service's runner sets", name));
}

/// The service takes whole numbers. Rounding never turns a partial score into full marks.
void add_whole_score(Json& json, double score, double most) {
  const long whole_most = std::lround(most);
  const long highest = score < most ? std::max(whole_most - 1, 0L) : whole_most;
  json["score"] = std::clamp(std::lround(score), 0L, highest);
  json["max-score"] = whole_most;
}

Json classroom50_test(const ResultPart& part) {
  Json test{
      {"test-name", escape_line(part.name)}, {"passed", part.all_passed()}, {"message", part_summary(part)}};
  add_whole_score(test, part.score.value_or(0), part.max_score);
  return test;
}

struct Classroom50 : Lms {
  Classroom50()
      : Lms({.name = "classroom50",
             .title = "Classroom 50",
             .has_run_report = true,
             .largest_kit = 10 * MiB}) {}

  /// Throws InputError without the variables of the service's runner.
  std::string run_report(const Result& result) const override {
    Json report{{"schema", "classroom50/result/v1"},
                {"classroom", runner_variable("CLASSROOM")},
                {"assignment", runner_variable("ASSIGNMENT")},
                {"assignment_type", environment_value("MODE").value_or("individual")},
                {"owner", runner_variable("USERNAME")},
                {"submission", runner_variable("SUBMISSION_TAG")},
                {"commit", runner_variable("COMMIT_URL")},
                {"release", runner_variable("RELEASE_URL")},
                {"review", environment_value("REVIEW_URL").value_or(runner_variable("COMMIT_URL"))},
                {"datetime", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)))},
                {"tests", Json::array()}};
    // No tests and 0 of 0 is how the service records an error, which is not a mark of zero. A held score is
    // recorded in the same way.
    const auto score = result.held ? std::nullopt : automatic_score_of(result);
    add_whole_score(report, score.value_or(0), score ? automatic_maximum(result) : 0);
    if (score) report["tests"] = list_of(parts_of(result), classroom50_test);
    return escape_ci_commands_in_json(json_document(std::move(report), 2));
  }
};

const LmsRegistration<Classroom50> registration;

}  // namespace
}  // namespace judge::classroom50
