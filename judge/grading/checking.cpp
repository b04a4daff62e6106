#include "grading/checking.hpp"

#include "base/text.hpp"
#include "compare/loose.hpp"
#include "compare/pattern.hpp"

namespace judge {

Ruling ruling_of(const StepContext& context, const Checker& checker, std::string_view role,
                 const RunRequest& request, const RunResult& run) {
  const Program& program = *checker.command.program;
  const double points = context.data.test != nullptr ? context.data.test->points : 0;
  const Language& language = *context.programs.executable(context.job, program, role).language;
  const SandboxFile* output = find_named(request.files, checked_output_file);
  const std::string_view judged = output != nullptr ? output->content.view() : "";
  if (auto ruling = read_ruling(run, checker.protocol, language, points, role, judged)) return *ruling;
  std::string how = describe_tool_failure(run, request.limits);
  if (checker.protocol == Protocol::Kattis && run.signal == 0 && run.exceeded == Exceeded::Nothing) {
    how += " (it must exit with 42 or 43, and any score must be a number in range)";
  }
  throw ToolFailure(role, program, how);
}

bool wants_patterns(const Step& step) {
  const OutputRules& rules = *step.rules;
  return !rules.checker && !rules.interactor && rules.comparison.mode == Comparison::Mode::Regex;
}

std::optional<Blob> as_expected_text(const Step& step, const Blob& answer) {
  if (answer.empty() || !wants_patterns(step)) return answer;
  const auto text = text_of_pattern(pattern_in(answer.view()));
  return text ? std::optional(Blob(*text + '\n')) : std::nullopt;
}

Ruling check_output(const StepContext& context, const Blob& answer, const Blob& output) {
  const OutputRules& rules = *context.step().rules;
  if (!rules.checker && is_loose(rules.comparison)) {
    const auto mismatch = loose_mismatch(answer.view(), output.view(), rules.comparison);
    return {.accepted = !mismatch, .message = mismatch.value_or(Message())};
  }
  if (!rules.checker) {
    const auto difference = first_difference(answer.view(), output.view(), rules.comparison);
    if (!difference) return {.accepted = true};
    return {.message = describe_difference(answer.view(), output.view(), rules.comparison, *difference),
            .difference = difference};
  }
  RunRequest request = context.programs.request_for(context.job, rules.checker->command, "checker");
  hand_to_checker(request, *rules.checker, context.data.input, answer, output, context.feedback);
  return ruling_of(context, *rules.checker, "checker", request, context.job.tools.run(request));
}

}  // namespace judge
