#include "stress/submission_stress.hpp"

#include "diagnosis/diagnose.hpp"
#include "grading/builds.hpp"
#include "grading/scoring.hpp"
#include "stress/report.hpp"

namespace judge {

SubmissionStress stress_submission(Engine& engine, const Problem& problem, const Program& submission,
                                   const StressOptions& options, const fs::path& out,
                                   const OnProgress& on_step) {
  SubmissionStress outcome{&problem};
  ProblemPrograms programs(engine, problem);
  const Build build = build_submission(programs.engine(), engine.first_job(), programs.problem(), submission);
  if (!build.executable) {
    Result& result = outcome.compile_error.emplace(unjudged_result(problem, Verdict::CE, build.failure));
    result.compiler_output = build.compiler_output;
    add_hints(problem, submission, result);
    return outcome;
  }

  on_step("building the problem's programs", 0, 0);
  const Trials trials(programs);
  outcome.stressed = stress(trials, *build.executable, options);
  if (!outcome.stressed.found) return outcome;

  const Failure& failure = outcome.stressed.found->reduced.failure;
  on_step("looking for the cause", 0, 0);
  outcome.findings = diagnose_run(programs, engine.first_job(), submission, *build.executable->language,
                                  failure.data, failure.run.result);
  outcome.has_validator = !trials.validators(failure.data).empty();
  outcome.has_expected_output = !is_interactive(*failure.data.step(problem).rules);
  if (!out.empty()) {
    outcome.saved_input = write_stress_test(out, problem, failure.data);
    write_file(fs::path(outcome.saved_input).replace_extension(".output"), failure.run.output.view());
  }
  return outcome;
}

}  // namespace judge
