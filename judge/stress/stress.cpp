#include "stress/stress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "diagnosis/diagnose.hpp"
#include "grading/builds.hpp"
#include "grading/scoring.hpp"
#include "grading/test_choice.hpp"
#include "stress/report.hpp"

namespace judge {
namespace {

/// For a problem without a generator: its own tests, the shortest first.
Inputs stored_inputs(const Problem& problem, bool with_hidden) {
  std::vector<TestData> tests;
  for (const TestCase& test : problem.tests) {
    if (!test.step.run.generator && (with_hidden || !test.hidden)) {
      tests.push_back({&test, load_stored(test.step.run.input)});
    }
  }
  if (tests.empty()) {
    throw InputError(problem.id +
                     " has no stress generator and no visible test; --reveal tries the hidden ones");
  }
  std::ranges::stable_sort(tests, {}, [](const TestData& data) { return data.input.size(); });
  return {.count = tests.size(),
          .make = [tests](Job&, std::size_t index) { return tests[index]; },
          .describe = [tests](std::size_t index) { return "test " + tests[index].test->name; }};
}

Inputs inputs_for(const Trials& trials, const StressOptions& options) {
  const Problem& problem = trials.problem();
  if (!problem.stress) return stored_inputs(problem, options.uses_hidden_tests);
  const auto& [generator, smallest, own_largest] = *problem.stress;
  const auto largest = std::min(own_largest, options.largest_size.value_or(own_largest));
  if (largest < smallest) {
    throw InputError(
        fmt::format("--max-size is below the smallest size of {}, which is {}", problem.id, smallest));
  }
  return generated_inputs(trials, Schedule(smallest, largest, options.seed), unlimited);
}

}  // namespace

void require_stressable(const Problem& problem) {
  if (!problem.stress) require_plain_input(problem, "`judge stress`");
  const bool can_judge = problem.reference || is_interactive(*problem.default_step.rules);
  if (problem.kit && !(can_judge && problem.stress)) {
    throw InputError(fmt::format(
        "{} is a student kit, which holds no {}, so it cannot be stressed. Use `judge run`, or ask the "
        "instructor to make it a practice problem",
        problem.id, problem.reference ? "generator" : "reference solution or generator"));
  }
  if (!can_judge) throw InputError(problem.id + " has no reference solution to compare with");
  if (!problem.stress && !problem.package) {
    throw InputError(
        fmt::format("{} has no stress generator. Add one to {}:\n"
                    "  stress:\n    generate: gen.py {{size}} {{seed}}\n    size: [1, 100]",
                    problem.id, display_path(problem.folder / "problem.yaml")));
  }
}

Searched first_failures(const Trials& trials, const std::vector<Executable>& submissions,
                        const StressOptions& options) {
  Inputs inputs = inputs_for(trials, options);
  inputs.count = std::min(inputs.count, options.most_tries);
  const Attempt attempt = [&](Job& job, std::size_t submission, const TestData& data) {
    return trials.attempt(job, submissions[submission], data);
  };
  const auto on_progress = [&](std::size_t done) {
    if (inputs.count != unlimited) return options.on_progress("trying inputs", done, inputs.count);
    options.on_progress(fmt::format("trying inputs: {}", done), done, 0);
  };
  Searched searched =
      search(trials, inputs, submissions.size(), attempt, Deadline(options.search_budget), on_progress);
  const std::string& id = trials.problem().id;
  if (searched.coverage.tried == 0) {
    throw JudgeError(fmt::format("{} gave no input to try: {}", id, searched.first_unusable));
  }
  if (searched.unusable > 0) {
    options.warn(fmt::format("passed over {} of {}; {}", plural(searched.unusable, "input"), id,
                             searched.first_unusable));
  }
  return searched;
}

SubmissionStress stress_submission(Engine& engine, const Problem& problem, const Program& submission,
                                   const StressOptions& options) {
  SubmissionStress outcome{&problem};
  ProblemPrograms programs(engine, problem);
  const Build build = build_submission(engine, engine.first_job(), problem, submission);
  if (!build.executable) {
    Result& result = outcome.compile_error.emplace(unjudged_result(problem, Verdict::CE, build.failure));
    result.compiler_output = build.compiler_output;
    if (const Language* language = plan_submission(engine, problem, submission).language) {
      result.support = language->support;
    }
    add_hints(problem, submission, result);
    return outcome;
  }

  options.on_progress("building the problem's programs", 0, 0);
  const Trials trials(programs);
  const Searched searched = first_failures(trials, {*build.executable}, options);
  outcome.coverage = searched.coverage;
  const auto& hit = searched.hits.front();
  if (!hit) return outcome;

  const Failure& failure = outcome.found.emplace(reduce(trials, *build.executable, *hit, options)).failure;
  options.on_progress("looking for the cause", 0, 0);
  outcome.findings = diagnose_run(programs, engine.first_job(), submission, *build.executable->language,
                                  failure.data, failure.run.result);
  outcome.has_validator = !trials.validators(failure.data).empty();
  outcome.has_expected_output = !is_interactive(*failure.data.step(problem).rules);
  if (!options.out.empty()) {
    outcome.saved_input = write_stress_test(options.out, problem, failure.data);
    write_file(fs::path(outcome.saved_input).replace_extension(".output"), failure.run.output.view());
  }
  return outcome;
}

}  // namespace judge
