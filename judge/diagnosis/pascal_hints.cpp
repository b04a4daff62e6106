#include "diagnosis/rerun.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "diagnosis/rewording.hpp"
#include "diagnosis/traces.hpp"
#include "grading/test_run.hpp"

namespace judge {

Hint pascal_line_hint(const FailedRun& failed, const StudentCode& code) {
  if (code.family() != Family::Pascal || failed.result.verdict != Verdict::RE || !failed.result.evidence) {
    return {};
  }
  const auto words = pascal_error_words(failed.result.evidence->errors);
  if (!words) return {};
  const Problem& problem = failed.programs.problem();
  const auto& tested = failed.data.step(problem).build;
  Recipe recipe = tested ? *tested : Recipe();
  recipe.flags.insert(recipe.flags.end(), {"-O-", "-gl", "-Xs-"});
  const Build build =
      build_submission(failed.programs.engine(), failed.job, problem, failed.submission, &recipe);
  if (!build.executable) throw JudgeError("it does not build with line numbers");
  RunRequest request = test_request(failed.programs, *build.executable, failed.data);
  request.reads_own_proc = true;
  const std::string errors = run_request(failed.programs, failed.job, *build.executable->language, request,
                                         failed.data, request.limits.cpu)
                                 .run.errors;
  if (pascal_error_words(errors) != words) return {};
  std::vector<CodePlace> frames;
  for (const auto line : split_lines(errors)) {
    const auto frame = match(line, " line {} of {}");
    const auto place =
        frame ? parse_place(fmt::format("{}:{}", trim(frame->back()), frame->front())) : std::nullopt;
    if (place && code.owns(*place)) frames.push_back(*place);
  }
  if (frames.empty()) return {};
  return {.findings = trace_findings(*words, frames, code), .conclusive = true, .replaces = true};
}

}  // namespace judge
