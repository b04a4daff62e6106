#include "grading/test_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/builds.hpp"
#include "grading/inputs.hpp"
#include "grading/test_data.hpp"
#include "grading/test_run.hpp"
#include "grading/wording.hpp"

namespace judge {
namespace {

/// Each test keeps its points, because a testlib checker's score is compared with them.
Problem unscored(Problem problem, std::vector<TestCase> tests) {
  problem.tests.clear();
  const ScoreTree groups = std::exchange(problem.score_tree, ScoreTree(1));
  for (auto& test : tests) {
    if (groups[test.group].checker_score != ScoreNode::CheckerScore::Share) test.points = 0;
    test.group = 0;
    problem.add_test(std::move(test));
  }
  problem.score_tree.front().max_score = 0;
  return problem;
}

[[noreturn]] void refuse_test_name(const Problem& problem, const std::string& name) {
  std::vector<std::string> names;
  names.reserve(problem.tests.size());
  for (const auto& test : problem.tests) names.push_back(test.name);
  const auto closest = closest_word(name, names);
  const std::string advice = closest ? fmt::format("did you mean {}?", *closest) : "--verbose lists them";
  throw InputError(fmt::format("{} has no test or group named {}; {}", problem.id, name, advice));
}

/// Whether the problem can tell a right output from a wrong one on any input.
bool can_judge_any_input(const Problem& problem) {
  return problem.reference || (problem.default_step.rules->interactor);
}

Excerpt excerpt_of_start(const Blob& data) {
  constexpr Bytes longest = 64 * KiB;
  return {.text = std::string(data.view().substr(0, longest)),
          .whole_size = data.size(),
          .cut_at_end = data.size() > longest};
}

}  // namespace

Problem with_named_tests(Problem problem, const std::string& name) {
  std::vector<TestCase> tests;
  const auto take = [&](const auto& is_meant) {
    if (tests.empty()) {
      std::copy_if(problem.tests.begin(), problem.tests.end(), std::back_inserter(tests), is_meant);
    }
  };
  take([&](const TestCase& test) { return test.name == name; });
  take([&](const TestCase& test) { return test.name.starts_with(name + "/"); });
  take([&](const TestCase& test) { return test.name.ends_with("/" + name); });
  if (tests.empty()) refuse_test_name(problem, name);
  return unscored(std::move(problem), std::move(tests));
}

void drop_scores(Result& result) {
  if (result.score) result.score = 0;
  for (auto& group : result.groups) {
    if (group.score) group.score = 0;
    group.max_score = 0;
  }
}

void require_plain_input(const Problem& problem, std::string_view wish) {
  const auto reads_input = [&](const TestCase& test) {
    const Step& step = test.step;
    const bool has_only_arguments = !step.run.has_input && !step.run.arguments.empty() && !problem.stress;
    return step.runs && !(step.build && step.build->driver) && !runs_a_command(step) && !has_only_arguments;
  };
  const auto runs = [](const TestCase& test) { return test.step.runs; };
  if (std::ranges::any_of(problem.tests, reads_input) || std::ranges::none_of(problem.tests, runs)) return;
  throw InputError(fmt::format(
      "{} suits a whole program that reads an input, but {} is tested by calls, unit tests, commands or "
      "arguments; `judge run --test NAME` runs one of its tests, and `--debug DIR` writes one out",
      wish, problem.id));
}

Problem with_own_input(Engine& engine, Problem problem, const std::string& label, std::string_view input,
                       const fs::path& expected) {
  require_plain_input(problem, "--input");
  const Blob data = clean_test_data(std::string(input));
  ProblemPrograms programs(engine, problem);
  if (const auto complaint =
          why_invalid(programs, engine.first_job(), problem.default_step.run.validators, data)) {
    throw InputError(fmt::format("{} is not a valid input for {}: {}", label, problem.id, *complaint));
  }
  TestCase test{.name = label, .step = problem.default_step};
  test.step.run.input = data;
  test.step.run.validators.clear();
  if (!expected.empty()) {
    if (is_interactive(*test.step.rules)) {
      throw InputError(
          fmt::format("--expect does not suit {}, where an interactor answers your program", problem.id));
    }
    test.step.expect.front().answer = clean_test_data(read_file(expected));
    problem.has_students_answer = true;
    problem.reference.reset();  // The student's answer stands, whatever the reference's is.
  } else if (!can_judge_any_input(problem)) {
    test.step.expect.front().answer = Blob();
    test.step.rules = std::make_shared<OutputRules>();
  }
  return unscored(std::move(problem), {test});
}

void finish_own_input(Engine& engine, const Problem& problem, const Program& submission, Result& result) {
  const bool is_judged = can_judge_any_input(problem) || problem.has_students_answer;
  if (result.verdict != Verdict::AC && (is_judged || result.verdict != Verdict::WA)) return;
  ProblemPrograms programs(engine, problem);
  Job& job = engine.first_job();
  const TestData data = prepare_test(programs, job, problem.tests.front());
  const Build build = build_submission(programs.engine(), job, programs.problem(), submission);
  if (!build.executable) {
    throw JudgeError("the submission compiled once, but not a second time: " + build.failure.text);
  }
  const TestRun run = run_test(programs, job, *build.executable, data);

  TestResult& test = result.tests.front();
  test.evidence =
      std::make_shared<Evidence>(Evidence{excerpt_of_start(data.input), excerpt_of_start(data.answer()),
                                          excerpt_of_start(run.output), run.run.errors});
  if (is_judged) return;
  result.verdict = test.verdict = Verdict::SKIP;
  const Message why(cause::not_judged, {{"holder", problem.kit ? "this kit" : "the problem"}});
  set_cause(test, why);
  set_cause(result, why);
}

}  // namespace judge
