#include "stress/submission_stress.hpp"

#include "diagnosis/diagnose.hpp"
#include "grading/builds.hpp"
#include "grading/scoring.hpp"
#include "stress/report.hpp"

namespace judge {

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
