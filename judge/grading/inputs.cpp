#include "grading/inputs.hpp"

#include <csignal>

#include "grading/run_failure.hpp"
#include "model/fingerprint.hpp"
#include "sandbox/shortage.hpp"

namespace judge {
namespace {

/// Empty if the input is valid.
std::string complaint_of(ProblemPrograms& programs, Job& job, const Command& validator, const Blob& input) {
  constexpr int kattis_valid = 42;
  RunRequest request = programs.request_for(job, validator, "validator");
  request.input = input;
  const RunResult run = job.tools.run(request);
  const std::string failure = describe_tool_failure(run, request.limits);
  // Many validators reject by failing an assertion.
  if (run.exceeded != Exceeded::Nothing || (run.signal != 0 && run.signal != SIGABRT)) {
    throw ToolFailure("validator", *validator.program, failure);
  }
  if (run.signal == 0 && (run.exit_code == 0 || run.exit_code == kattis_valid)) return "";
  refuse_reported_shortage(run);
  const std::string words = last_words(run);
  return name_program("validator", *validator.program) +
         " rejects the input: " + (words.empty() ? "it " + failure : words);
}

}  // namespace

Blob generate_input(ProblemPrograms& programs, Job& job, const Command& generator, Reuse reuse) {
  constexpr Bytes largest_input = 1 * GiB;
  const auto key = [&] { return Fingerprint()("input", generator.arguments).digest(); };
  return programs.remembered(*generator.program, reuse, key, [&] {
    RunRequest request = programs.request_for(job, generator, "generator");
    request.limits.output = largest_input;
    const RunResult run = job.tools.run(request);
    if (run.succeeded()) return run.output;
    throw ToolFailure("generator", *generator.program, describe_tool_failure(run, request.limits));
  });
}

std::optional<std::string> why_invalid(ProblemPrograms& programs, Job& job,
                                       const std::vector<Command>& validators, const Blob& input,
                                       Reuse reuse) {
  for (const auto& validator : validators) {
    const Blob complaint = programs.remembered(
        *validator.program, reuse,
        [&] { return Fingerprint()("valid", validator.arguments, input).digest(); },
        [&] { return complaint_of(programs, job, validator, input); });
    if (!complaint.empty()) return complaint.str();
  }
  return std::nullopt;
}

}  // namespace judge
