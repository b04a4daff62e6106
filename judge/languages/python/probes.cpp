#include "languages/python/probes.hpp"

#include "base/text.hpp"
#include "compare/loose.hpp"
#include "kinds/wording.hpp"
#include "languages/python/assets.hpp"
#include "languages/python/finding_wording.hpp"
#include "languages/python/traceback.hpp"

namespace judge::python {
namespace {

/// Starts a script of the judge's, which then runs the program.
Instrument under_script(std::string_view asset) {
  return {.launcher = {"-c", std::string(python_asset(asset))}, .main_option = "-m"};
}

/// What a call should return, if that is one short text. Otherwise empty.
std::string wanted_value(const FailedRun& failed) {
  constexpr std::string_view mark = "returned\n";
  const Blob answer = failed.data.answer();
  const Comparison& comparison = failed.step().rules->comparison;
  const bool is_exact = !is_loose(comparison) && !comparison.absolute_tolerance &&
                        !comparison.relative_tolerance && !comparison.ignore_case;
  const bool is_short_text = answer.size() < 16 * KiB && !contains(answer.view(), '\0');
  return is_exact && is_short_text && answer.view().starts_with(mark) ? answer.str().substr(mark.size()) : "";
}

/// What the test's call returned in place of the value that it should. Empty for any other failure.
std::string_view wrongly_returned(const FailedRun& failed) {
  const auto& causes = failed.result.causes;
  const bool is_so =
      !causes.empty() && causes[0].is(cause::wrong_return) && !causes[0].value("expected").empty();
  return is_so ? causes[0].value("got") : "";
}

/// Standard error of the test, run again under the tracer. Empty unless it fails in the same way.
std::string traced_errors(const FailedRun& failed) {
  Instrument tracer = under_script("probes/tracer.py");
  if (!wrongly_returned(failed).empty() && failed.data.answer().view().starts_with("returned")) {
    tracer.environment = {"JUDGE_WANTED=" + wanted_value(failed)};
  }
  tracer.cpu = std::min<Duration>(3s, 1s + 10 * failed.result.cpu);
  tracer.more_memory = 32 * MiB;
  const TestRun again = rerun(failed, tracer).test;
  const bool is_same = again.result.verdict == failed.result.verdict &&
                       again.result.output_digest == failed.result.output_digest;
  return is_same ? again.run.errors : "";
}

struct TracerReport {
  CodePlace place;
  std::string fields;
};

/// The last report on that topic about the student's own code. It has no fields if there is none.
TracerReport last_report(std::string_view errors, std::string_view topic, const StudentCode& code) {
  TracerReport last;
  for (const std::string& report : reported_lines(errors, topic)) {
    const std::size_t tab = report.find('\t');
    const auto place = tab == std::string::npos ? std::nullopt : parse_place(report.substr(0, tab));
    if (place && code.owns(*place)) last = {*place, report.substr(tab + 1)};
  }
  return last;
}

std::vector<Finding> traced_findings(std::string_view errors, std::string_view topic,
                                     const StudentCode& code) {
  const TracerReport report = last_report(errors, topic, code);
  const Message message = reworded(advice::traced, report.fields);
  return message ? std::vector{code.finding(message, report.place)} : std::vector<Finding>();
}

}  // namespace

Instrument watcher(WatchFor /*purpose*/) { return under_script("probes/watcher.py"); }

Hint recursion_hint(const FailedRun& failed, const StudentCode& code) {
  if (!code.mentions("setrecursionlimit")) return {};
  const bool is_known = failed.result.cause == Cause::StackOverflow;
  const bool has_no_frames = failed.result.evidence && !traceback_in(failed.result.evidence->errors, code);
  if (is_known ? !has_no_frames : failed.result.verdict != Verdict::MLE) return {};

  const Bytes memory = failed.programs.problem().limits.memory;
  Instrument probe = under_script("probes/recursion.py");
  probe.launcher.push_back(std::to_string(memory));
  // Inspecting the calls needs extra time and memory: their traceback takes over twice as much as they do.
  probe.more_memory = std::max(memory, std::min(3 * memory, 1 * GiB)) + 64 * MiB;
  probe.more_time = 3s;
  const std::string errors = rerun(failed, probe).test.run.errors;
  const auto trace = has_text(errors, "judge: calls-fill-memory") ? traceback_in(errors, code) : std::nullopt;
  if (!trace || trace->frames.empty()) return {};
  return {.findings = {recursion_finding(trace->frames, code)},
          .conclusive = true,
          .replaces = true,
          .is_stack_overflow = !is_known};
}

Hint crash_values_hint(const FailedRun& failed, const StudentCode& code) {
  const TestResult& result = failed.result;
  if (result.verdict != Verdict::RE || !result.evidence || result.cause == Cause::StackOverflow) return {};
  Hint hint = traceback_hint(result.evidence->errors, result.cause, code);
  if (!hint) return {};
  const std::string errors = traced_errors(failed);
  const Finding crash = hint.findings[0];
  const auto [place, values] = last_report(errors, "values", code);
  if (!values.empty() && code.file_of(place) == crash.file && place.line == crash.line) {
    add_values(hint.findings, {values});
  }
  if (has_text(crash.message.value("exception"), "NoneType")) {
    std::ranges::move(traced_findings(errors, "none", code), std::back_inserter(hint.findings));
  }
  return hint;
}

Hint wrong_value_hint(const FailedRun& failed, const StudentCode& code) {
  const auto& evidence = failed.result.evidence;
  if (failed.result.verdict != Verdict::WA || !evidence) return {};
  const std::string errors = traced_errors(failed);
  const bool has_unwanted_none =
      wrongly_returned(failed) == "None" ||
      (has_text(evidence->output.text, "None") && !has_text(evidence->expected.text, "None"));
  auto mistake = has_unwanted_none ? traced_findings(errors, "none", code) : std::vector<Finding>();
  if (mistake.empty()) mistake = traced_findings(errors, "discarded", code);
  if (mistake.empty()) return {.findings = traced_findings(errors, "returned", code)};
  return {.findings = mistake, .replaces = true};
}

}  // namespace judge::python
