#include <doctest/doctest.h>

#include "authoring/verify/checks.hpp"
#include "config/course_folder.hpp"
#include "grading/scoring.hpp"

namespace judge {
namespace {

CourseFolder::Files with_tests(CourseFolder::Files files, const std::vector<std::string>& tests) {
  for (const auto& test : tests) files["data/" + test + ".in"] = files["data/" + test + ".ans"] = "1\n";
  return files;
}

const std::vector<std::string> two_subtasks{"sample/1", "secret/a/1", "secret/a/2", "secret/b/1",
                                            "secret/b/2"};

/// One verdict for each test, such as "AC WA".
Result judged_as(const Problem& problem, std::string_view verdicts) {
  Result result;
  for (const auto code : split_words(verdicts)) {
    result.tests.push_back({.name = problem.tests.at(result.tests.size()).name,
                            .verdict = parse_verdict(code).value_or(Verdict::JE)});
  }
  score_result(problem, result);
  return result;
}

TEST_CASE("a pass-fail package is all or nothing, in the order of base names") {
  const CourseFolder folder(with_tests(
      {{"problem.yaml", "name: {sv: Hej, en: Hi}\nlimits:\n  memory: 64"}, {".timelimit", "2.5\r\n"}},
      {"secret/a-b", "secret/a", "secret/10/x", "secret/9", "sample/1"}));
  const Problem problem = folder.load();
  CHECK(test_names(problem) == "sample/1 secret/10/x secret/9 secret/a secret/a-b");
  CHECK(problem.name == "Hi");
  CHECK(problem.limits.time == 2500ms);
  CHECK(problem.limits.memory == 64 * MiB);
  CHECK(problem.default_step.rules->comparison.ignore_case);
  CHECK((!problem.tests[0].hidden && problem.tests[1].hidden));
  CHECK(judged_as(problem, "AC AC AC AC AC").score == 100.0);
  CHECK(judged_as(problem, "AC AC AC AC WA").score == 0.0);
  CHECK(judged_as(problem, "WA AC AC AC AC").score == 0.0);
}

TEST_CASE("validator flags are inherited, and a test's own outrank them") {
  const Problem problem =
      CourseFolder(
          with_tests({{"problem.yaml", "validator_flags: case_sensitive"},
                      {"data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0.5"},
                      {"data/secret/b/2.yaml", "output_validator_args: [space_change_sensitive]\nargs: [x]"}},
                     two_subtasks))
          .load();
  CHECK(!problem.tests[0].step.rules->comparison.absolute_tolerance);
  CHECK(problem.tests[1].step.rules->comparison.relative_tolerance == 0.5);
  CHECK(!problem.tests[1].step.rules->comparison.ignore_case);
  CHECK(problem.tests[4].step.rules->comparison.exact_spacing);
  CHECK(problem.tests[4].step.run.arguments == std::vector<std::string>{"x"});
}

TEST_CASE("legacy groups score by their grader flags") {
  const CourseFolder folder(
      with_tests({{"problem.yaml", "type: scoring"},
                  {"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample"},
                  {"data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted"},
                  {"data/secret/a/testdata.yaml", "on_reject: break\naccept_score: 30\ngrader_flags: min"},
                  {"data/secret/b/testdata.yaml", "accept_score: 70\ngrader_flags: avg always_accept"}},
                 two_subtasks));
  const Problem problem = folder.load();
  CHECK(problem.max_score() == 100);
  CHECK(judged_as(problem, "WA AC AC AC AC").score == 100.0);
  CHECK(judged_as(problem, "AC AC AC WA AC").score == 65.0);
  const Result result = judged_as(problem, "AC WA AC AC AC");
  CHECK(result.score == 70.0);
  CHECK(result.tests[2].verdict == Verdict::SKIP);
  CHECK(result.groups[2].name == "secret/b");
  CHECK(result.groups[2].max_score == 70);
}

TEST_CASE("2025-09 groups score by their aggregation, once those they require have passed") {
  const Problem problem =
      CourseFolder(with_tests({{"problem.yaml", "problem_format_version: 2025-09\ntype: scoring"},
                               {"data/secret/a/test_group.yaml", "max_score: 40"},
                               {"data/secret/b/test_group.yaml",
                                "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/a"}},
                              two_subtasks))
          .load();
  CHECK(judged_as(problem, "WA AC AC AC AC").score == 100.0);
  CHECK(judged_as(problem, "AC AC AC WA AC").score == 70.0);
  const Result result = judged_as(problem, "AC AC TLE AC AC");
  CHECK(result.score == 0.0);
  CHECK(result.tests[3].verdict == Verdict::SKIP);
}

TEST_CASE("what would change a mark and is not supported is refused by name") {
  for (const auto& [files, part] : std::vector<std::pair<CourseFolder::Files, std::string>>{
           {{{"problem.yaml", "type: submit-answer"}}, "p/problem.yaml:1:7: 'submit-answer'"},
           {{{"problem.yaml", "grading: {objective: min}"}}, "'objective: min' is not supported"},
           {{{"problem.yaml", "validation: custom"}}, "needs a program in output_validator/"},
           {{{"problem.yaml", "validator_flags: float_tolerence 1"}}, "did you mean 'float_tolerance'?"},
           {{{"data/testdata.yaml", "grading: custom"}},
            "p/data/testdata.yaml:1:10: 'grading: custom' needs a program"},
           {{{"data/secret/test_group.yaml", "static_validation_score: 5"}}, "static validators"},
           {{{"output_validators/a.py", ""}, {"output_validators/b.py", ""}},
            "more than one output validator"},
           {{{"data/secret/2.in", ""}}, "p/data/secret/2.in has no answer"},
           {{{".timelimit", "fast"}}, "p/.timelimit:1:1:"}}) {
    const std::string error = CourseFolder(with_tests(files, {"secret/1"})).error();
    CHECK_MESSAGE(has_text(error, part), error);
  }
}

TEST_CASE("the rest is warned of by name") {
  const Problem problem =
      CourseFolder(with_tests({{"problem.yaml", "colour: red\nlanguages: [c]\nlimits: {code: 1}"},
                               {"input_validators/v.ctd", ""}},
                              {"secret/1"}))
          .load();
  const std::string warnings = join(problem.warnings, "\n");
  for (const char* key : {"'colour'", "'languages'", "'code'"}) CHECK(has_text(warnings, key));
  CHECK((problem.package && has_text(join(problem.package->notes, "\n"), "v.ctd is not run")));
}

TEST_CASE("a margin for submissions that are too slow is not checked, and says so") {
  for (const auto& [limits, key] : {std::pair{"time_safety_margin: 4", "'time_safety_margin'"},
                                    {"time_multipliers: {time_limit_to_tle: 4}", "'time_limit_to_tle'"}}) {
    const CourseFolder folder(
        with_tests({{"problem.yaml", std::string("limits:\n  ") + limits}}, {"secret/1"}));
    CHECK(has_text(join(folder.load().warnings, "\n"), key));
  }
}

TEST_CASE("example submissions are held to their folder and to submissions.yaml") {
  const CourseFolder folder(
      with_tests({{"problem.yaml", "problem_format_version: 2025-09"},
                  {"submissions/time_limit_exceeded/slow.py", ""},
                  {"submissions/submissions.yaml", "'*/{slow,other}.py':\n  secret/a: {permitted: [AC]}"}},
                 two_subtasks));
  const Problem problem = folder.load();
  const KnownSubmission slow = read_examples(problem, folder.course()).submissions.at(0);
  const auto unmet = [&](std::string_view verdicts) {
    std::vector<TestResult> tests = judged_as(problem, "AC AC AC AC AC").tests;
    for (std::size_t index = 0; const auto code : split_words(verdicts)) {
      tests[index++].verdict = parse_verdict(code).value_or(Verdict::JE);
    }
    std::string lines;
    for (const auto& expectation : slow.expectations) {
      lines += join(unmet_parts(expectation, judged_as(problem, verdicts), tests), "; ");
    }
    return lines;
  };
  CHECK(!slow.sets_time_limit);
  CHECK(unmet("AC AC AC TLE AC").empty());
  CHECK(unmet("AC AC AC AC AC") == "expected TLE on some test");
  CHECK(unmet("AC AC AC TLE WA") == "expected only AC or TLE, got WA on secret/b/2");
  CHECK(unmet("AC AC TLE AC AC") == "expected only AC, got TLE on secret/a/2");
}

}  // namespace
}  // namespace judge
