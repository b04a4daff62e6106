#include <fmt/format.h>

#include "base/error.hpp"
#include "base/match.hpp"
#include "base/text.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/traces.hpp"
#include "languages/pascal/finding_wording.hpp"
#include "languages/pascal/parts.hpp"

namespace judge::pascal {
namespace {

/// What the number of a runtime error, or the name of an exception, means.
Message runtime_error_in(std::string_view errors) {
  const bool is_exception = has_text(errors, "An unhandled exception occurred");
  for (const auto& [number, exception, wording] : advice::runtime_errors) {
    if (has_text(errors, fmt::format("Runtime error {} at", number))) {
      return Message(wording).within(advice::after_number, {{"number", number}});
    }
    if (is_exception && has_text(errors, fmt::format(": {}\n", exception))) return wording;
  }
  return {};
}

Hint crash_hint(std::string_view errors, Cause /*cause*/, const StudentCode& /*code*/) {
  return remark(runtime_error_in(errors));
}

/// Builds the program with line numbers, to find where its runtime error happens.
Hint crash_line_hint(const FailedRun& failed, const StudentCode& code) {
  if (failed.result.verdict != Verdict::RE || !failed.result.evidence) return {};
  const Message error = runtime_error_in(failed.result.evidence->errors);
  if (!error) return {};
  const Rerun again = rerun(failed, {.flags = "-O- -gl -Xs-", .reads_own_proc = true});
  if (!again.build.executable) throw JudgeError("it does not build with line numbers");
  const std::string& errors = again.test.run.errors;
  if (runtime_error_in(errors) != error) return {};
  std::vector<CodePlace> frames;
  for (const auto line : split_lines(errors)) {
    const auto frame = match(line, " line {} of {}");
    const auto place =
        frame ? parse_place(fmt::format("{}:{}", trim(frame->back()), frame->front())) : std::nullopt;
    if (place && code.owns(*place)) frames.push_back(*place);
  }
  if (frames.empty()) return {};
  return {.findings = trace_findings(error, frames, code), .conclusive = true, .replaces = true};
}

constexpr NamedProbe line_probes[] = {{"find the line in Pascal", crash_line_hint}};

}  // namespace

constexpr DiagnosisSupport diagnosis_support{.crash_hint = crash_hint, .probes = line_probes};

}  // namespace judge::pascal
