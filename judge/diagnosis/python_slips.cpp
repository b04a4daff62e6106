#include "diagnosis/rerun.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "compare/loose.hpp"
#include "diagnosis/assets.hpp"
#include "diagnosis/traces.hpp"
#include "grading/test_run.hpp"

namespace judge {
namespace {

/// What a call should return, if that is one short text. Otherwise empty.
std::string wanted_value(const FailedRun& failed) {
  constexpr std::string_view mark = "returned\n";
  const Blob answer = failed.data.answer();
  const Comparison& comparison = failed.data.step(failed.programs.problem()).rules->comparison;
  const bool is_exact = !is_loose(comparison) && !comparison.absolute_tolerance &&
                        !comparison.relative_tolerance && !comparison.ignore_case;
  const bool is_short_text = answer.size() < 16 * KiB && !contains(answer.view(), '\0');
  return is_exact && is_short_text && answer.view().starts_with(mark) ? answer.str().substr(mark.size()) : "";
}

bool returned_wrong_value(const TestResult& result) {
  return has_text(result.message, " returned ") && has_text(result.message, ", but should return ");
}

/// Standard error of the test, run again under slip_probe.py. Empty unless it fails in the same way.
std::string traced_errors(const FailedRun& failed) {
  const auto& recipe = failed.data.step(failed.programs.problem()).build;
  const Build build = build_submission(failed.programs.engine(), failed.job, failed.programs.problem(),
                                       failed.submission, recipe.get());
  if (!build.executable) return "";
  RunRequest request = test_request(failed.programs, *build.executable, failed.data);
  auto main = std::next(request.arguments.begin(), std::ssize(build.executable->command) - 1);
  if (main != request.arguments.begin() && *std::prev(main) == "-m") --main;
  request.arguments.insert(main, {"-c", std::string(diagnosis_asset("slip_probe.py"))});
  if (returned_wrong_value(failed.result)) {
    request.environment.push_back("JUDGE_WANTED=" + wanted_value(failed));
  }
  request.limits.cpu = std::min<Duration>(3s, 1s + 10 * failed.result.cpu);
  request.limits.wall = request.limits.cpu + 1s;
  request.limits.memory += 32 * MiB;
  const TestRun again = run_request(failed.programs, failed.job, *build.executable->language, request,
                                    failed.data, request.limits.cpu);
  const bool is_same = again.result.verdict == failed.result.verdict &&
                       again.result.output_digest == failed.result.output_digest;
  return is_same ? again.run.errors : "";
}

/// The last report of that kind about the student's own code.
std::optional<Finding> last_report(std::string_view errors, std::string_view kind, const StudentCode& code) {
  constexpr std::size_t longest = 400;
  std::optional<Finding> last;
  for (const std::string_view report : reported_lines(errors, kind)) {
    const std::size_t tab = report.find('\t');
    const auto place = tab == std::string_view::npos ? std::nullopt : parse_place(report.substr(0, tab));
    if (place && code.owns(*place)) last = code.finding(shorten(report.substr(tab + 1), longest), *place);
  }
  return last;
}

}  // namespace

Hint python_crash_hint(const FailedRun& failed, const StudentCode& code) {
  const TestResult& result = failed.result;
  if (code.family() != Family::Python || result.verdict != Verdict::RE || !result.evidence ||
      result.cause == Cause::StackOverflow) {
    return {};
  }
  Hint hint = exception_hint(result.evidence->errors, result.cause, code);
  if (!hint) return {};
  const std::string errors = traced_errors(failed);
  const Finding crash = hint.findings[0];
  const auto values = last_report(errors, "values", code);
  if (values && !values->message.text.empty() && values->file == crash.file && values->line == crash.line) {
    add_values(hint.findings, {values->message.text});
  }
  if (const auto none =
          has_text(crash.message.text, "NoneType") ? last_report(errors, "none", code) : std::nullopt) {
    hint.findings.push_back(*none);
  }
  return hint;
}

Hint python_slip_hint(const FailedRun& failed, const StudentCode& code) {
  const auto& evidence = failed.result.evidence;
  if (code.family() != Family::Python || failed.result.verdict != Verdict::WA || !evidence) return {};
  const std::string errors = traced_errors(failed);
  const bool has_unwanted_none =
      has_text(failed.result.message, " returned None,") ||
      (has_text(evidence->output.text, "None") && !has_text(evidence->expected.text, "None"));
  auto slip = has_unwanted_none ? last_report(errors, "none", code) : std::nullopt;
  if (!slip) slip = last_report(errors, "discarded", code);
  if (slip) return {.findings = {*slip}, .replaces = true};
  const auto shown = last_report(errors, "returned", code);
  return shown ? Hint{.findings = {*shown}} : Hint();
}

}  // namespace judge
